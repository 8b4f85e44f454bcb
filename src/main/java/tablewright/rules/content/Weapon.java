package tablewright.rules.content;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.rules.dice.Dice;

/**
 * A catalog weapon's combat figures.
 *
 * @param damage without any ability modifier; a flat 0 for a net
 * @param versatileDamage its dice in two hands, if it is versatile
 * @param range if it is thrown or fires ammunition
 */
public record Weapon(
        String key,
        String name,
        boolean martial,
        boolean ranged,
        Damage damage,
        @Nullable Dice versatileDamage,
        @Nullable Range range,
        Set<Property> properties,
        Speeds speeds) {

    public enum Property implements Keyed {
        AMMUNITION,
        FINESSE,
        HEAVY,
        LIGHT,
        LOADING,
        REACH,
        SPECIAL,
        THROWN,
        TWO_HANDED,
        VERSATILE
    }

    /** Its speed ratings: as usually held, versatile in two hands, and shot or thrown. */
    public record Speeds(int usual, int versatile, int ranged) {}

    public Weapon {
        properties = Set.copyOf(properties);
    }

    public Weapon withSpeeds(Speeds other) {
        return new Weapon(key, name, martial, ranged, damage, versatileDamage, range, properties, other);
    }

    public boolean is(Property property) {
        return properties.contains(property);
    }
}
