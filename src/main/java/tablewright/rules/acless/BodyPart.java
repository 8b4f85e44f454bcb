package tablewright.rules.acless;

import java.util.Locale;
import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Hands;

/** What an Aimed Strike can name. The torso includes the hips. */
public enum BodyPart implements Keyed {
    HEAD(Region.HEAD),
    FACE(Region.FACE),
    NECK(Region.NECK),
    RIGHT_UPPER_ARM(Region.UPPER_ARMS),
    RIGHT_LOWER_ARM(Region.LOWER_ARMS),
    RIGHT_HAND(Region.HANDS),
    LEFT_UPPER_ARM(Region.UPPER_ARMS),
    LEFT_LOWER_ARM(Region.LOWER_ARMS),
    LEFT_HAND(Region.HANDS),
    RIGHT_UPPER_LEG(Region.UPPER_LEGS),
    RIGHT_LOWER_LEG(Region.LOWER_LEGS),
    RIGHT_FOOT(Region.FEET),
    LEFT_UPPER_LEG(Region.UPPER_LEGS),
    LEFT_LOWER_LEG(Region.LOWER_LEGS),
    LEFT_FOOT(Region.FEET),
    TORSO(Region.TORSO);

    private final Region region;

    BodyPart(Region region) {
        this.region = region;
    }

    static BodyPart withKey(String key) {
        return valueOf(key.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    Region region() {
        return region;
    }

    boolean isOn(Hands.Hand side) {
        return name().startsWith(side.name());
    }

    /** For the middle of a sentence: {@code left foot}. */
    String words() {
        return key().replace('-', ' ');
    }
}
