package tablewright.rules.testing;

import static tablewright.rules.content.Weapon.Property.AMMUNITION;
import static tablewright.rules.content.Weapon.Property.FINESSE;
import static tablewright.rules.content.Weapon.Property.HEAVY;
import static tablewright.rules.content.Weapon.Property.LIGHT;
import static tablewright.rules.content.Weapon.Property.LOADING;
import static tablewright.rules.content.Weapon.Property.REACH;
import static tablewright.rules.content.Weapon.Property.SPECIAL;
import static tablewright.rules.content.Weapon.Property.THROWN;
import static tablewright.rules.content.Weapon.Property.TWO_HANDED;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Range;
import tablewright.rules.content.Weapon;

/** The weapons that have rules of their own, with the figures of plain 5e. */
public final class Rack {
    public static final Weapon SHORTBOW = shooting("Shortbow", "1d6", 80, 320, TWO_HANDED);
    public static final Weapon HAND_CROSSBOW = shooting("Crossbow, hand", "1d6", 30, 120, LIGHT, LOADING);
    public static final Weapon HEAVY_CROSSBOW =
            shooting("Crossbow, heavy", "1d10", 100, 400, HEAVY, LOADING, TWO_HANDED);
    public static final Weapon SLING = shooting("Sling", "1d4", 30, 120);
    public static final Weapon BLOWGUN = shooting("Blowgun", "1", 25, 100, LOADING);
    public static final Weapon SPEAR_THROWER = shooting("Spear-thrower", "1d8", 60, 180);
    public static final Weapon NET = make("Net", false, "0 untyped", new Range(5, 15), Set.of(SPECIAL, THROWN));
    public static final Weapon BATTLEAXE = martial("Battleaxe", "1d8 slashing");
    public static final Weapon FLAIL = martial("Flail", "1d8 bludgeoning");
    public static final Weapon LANCE = martial("Lance", "1d12 piercing", REACH, SPECIAL);
    public static final Weapon PIKE = martial("Pike", "1d10 piercing", HEAVY, REACH, TWO_HANDED);
    public static final Weapon POLEARM = martial("Polearm", "1d10 piercing", HEAVY, REACH, TWO_HANDED);
    public static final Weapon WHIP = martial("Whip", "1d4 slashing", FINESSE, REACH);

    public static final List<Weapon> ALL = List.of(
            SHORTBOW,
            HAND_CROSSBOW,
            HEAVY_CROSSBOW,
            SLING,
            BLOWGUN,
            SPEAR_THROWER,
            NET,
            BATTLEAXE,
            FLAIL,
            LANCE,
            PIKE,
            POLEARM,
            WHIP);

    private Rack() {}

    /** A net's attack lists no damage. */
    public static Attack net(int toHit) {
        return new Attack("Net", toHit, Ability.DEX, 0, NET.range(), List.of(), null, null, NET, Potency.MUNDANE, "");
    }

    /** All are simple here, so that a test of shooting rolls its damage once. */
    private static Weapon shooting(String name, String dice, int normal, int maximum, Weapon.Property... more) {
        return make(name, false, dice + " piercing", new Range(normal, maximum), EnumSet.of(AMMUNITION, more));
    }

    private static Weapon martial(String name, String damage, Weapon.Property... properties) {
        return make(name, true, damage, null, Set.of(properties));
    }

    private static Weapon make(
            String name, boolean martial, String damage, Range range, Set<Weapon.Property> properties) {
        String key = name.toLowerCase(Locale.ROOT).replace(", ", "-");
        return new Weapon(
                key,
                name,
                martial,
                range != null,
                Damage.parse(damage),
                null,
                range,
                properties,
                new Weapon.Speeds(3, 3, 3));
    }
}
