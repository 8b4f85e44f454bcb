package tablewright.rules.content;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.rules.dice.Dice;

/**
 * A catalog weapon's combat figures.
 *
 * @param key the kind of weapon that it counts as: {@code longsword} for every copy and variant of one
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
        Speeds speeds,
        Demands demands,
        Make make) {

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

    public enum Metal implements Keyed {
        PLAIN,
        SILVERED,
        ADAMANTINE
    }

    /** Its speed ratings: as usually held, versatile in two hands, shot or thrown, and from the saddle. */
    public record Speeds(int usual, int versatile, int ranged, int mounted) {
        public Speeds(int usual, int versatile, int ranged) {
            this(usual, versatile, ranged, usual);
        }
    }

    /** The Strength scores that the Speed Variant asks for, each 0 if none, and whether it can be shot from a rest. */
    public record Demands(int minimum, int optimal, int loading, boolean supportable) {
        public static final Demands NONE = new Demands(0, 0, 0, false);
    }

    /**
     * What was chosen when it was made.
     *
     * @param pull of a modified longbow, or 0
     * @param damageTypes those to choose from with each attack, such as a polearm's two; empty leaves it to the rules
     */
    public record Make(Metal metal, int pull, List<DamageType> damageTypes) {
        public static final Make USUAL = new Make(Metal.PLAIN, 0, List.of());

        public Make {
            damageTypes = List.copyOf(damageTypes);
        }
    }

    public Weapon {
        // Fights ask for these at every attack, and an EnumSet answers soonest.
        properties = properties.isEmpty() ? EnumSet.noneOf(Property.class) : EnumSet.copyOf(properties);
    }

    public Weapon(
            String key,
            String name,
            boolean martial,
            boolean ranged,
            Damage damage,
            @Nullable Dice versatileDamage,
            @Nullable Range range,
            Set<Property> properties,
            Speeds speeds) {
        this(key, name, martial, ranged, damage, versatileDamage, range, properties, speeds, Demands.NONE, Make.USUAL);
    }

    @Override
    public Set<Property> properties() {
        return Collections.unmodifiableSet(properties);
    }

    public boolean is(Property property) {
        return properties.contains(property);
    }
}
