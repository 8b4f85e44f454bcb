package tablewright.rules.speed;

import java.util.List;
import java.util.Map;
import java.util.Set;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Range;
import tablewright.rules.content.Weapon;
import tablewright.rules.supplies.Packed;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;

/** Weapons with the Strength scores of the catalog. */
final class Arms {
    static final Weapon GREATSWORD = Gear.demanding(new Weapon.Demands(13, 15, 0, false), Gear.GREATSWORD);
    static final Weapon GLAIVE = Gear.demanding(new Weapon.Demands(12, 15, 0, false), Gear.GLAIVE);
    static final Weapon LONGBOW = Gear.demanding(new Weapon.Demands(10, 13, 0, false), Gear.LONGBOW);
    static final Weapon LIGHT_CROSSBOW = Gear.demanding(new Weapon.Demands(7, 9, 9, true), Gear.LIGHT_CROSSBOW);
    static final Weapon HEAVY_CROSSBOW = Gear.demanding(
            new Weapon.Demands(11, 13, 13, true),
            new Weapon(
                    "crossbow-heavy",
                    "Heavy crossbow",
                    true,
                    true,
                    Damage.of("1d10", DamageType.PIERCING),
                    null,
                    new Range(100, 400),
                    Set.of(
                            Weapon.Property.AMMUNITION,
                            Weapon.Property.HEAVY,
                            Weapon.Property.LOADING,
                            Weapon.Property.TWO_HANDED),
                    new Weapon.Speeds(4, 4, 4)));
    static final Weapon LANCE = new Weapon(
            "lance",
            "Lance",
            true,
            false,
            Damage.of("1d12", DamageType.PIERCING),
            null,
            null,
            Set.of(Weapon.Property.REACH, Weapon.Property.SPECIAL),
            new Weapon.Speeds(1, 1, 1, 3));

    private Arms() {}

    static Figurine packing(Figurine carrier, String... itemKeys) {
        return carrier.with(draft -> draft.picks = Map.of(Packed.KEY, Packed.write(List.of(itemKeys))));
    }
}
