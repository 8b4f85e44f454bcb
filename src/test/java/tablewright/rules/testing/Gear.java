package tablewright.rules.testing;

import static tablewright.rules.content.DamageType.BLUDGEONING;
import static tablewright.rules.content.DamageType.PIERCING;
import static tablewright.rules.content.DamageType.SLASHING;
import static tablewright.rules.content.Weapon.Property.AMMUNITION;
import static tablewright.rules.content.Weapon.Property.FINESSE;
import static tablewright.rules.content.Weapon.Property.HEAVY;
import static tablewright.rules.content.Weapon.Property.LIGHT;
import static tablewright.rules.content.Weapon.Property.LOADING;
import static tablewright.rules.content.Weapon.Property.REACH;
import static tablewright.rules.content.Weapon.Property.THROWN;
import static tablewright.rules.content.Weapon.Property.TWO_HANDED;
import static tablewright.rules.content.Weapon.Property.VERSATILE;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Range;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;
import tablewright.rules.content.Weapon.Property;
import tablewright.rules.dice.Dice;

/** A few items with the catalog's keys and figures, for tests that have no database. */
public final class Gear {
    public static final Weapon DAGGER = simple("Dagger", "1d4", PIERCING, 4, FINESSE, LIGHT, THROWN)
            .range(20, 60)
            .build();
    public static final Weapon MACE = simple("Mace", "1d6", BLUDGEONING, 3).build();
    public static final Weapon JAVELIN =
            simple("Javelin", "1d6", PIERCING, 3, THROWN).range(30, 120).build();
    public static final Weapon SPEAR = simple("Spear", "1d6", PIERCING, 2, THROWN, VERSATILE)
            .range(20, 60)
            .twoHanded("1d8", 3)
            .build();
    public static final Weapon GREATCLUB =
            simple("Greatclub", "1d8", BLUDGEONING, 1, TWO_HANDED).build();
    public static final Weapon SHORTSWORD =
            martial("Shortsword", "1d6", PIERCING, 4, FINESSE, LIGHT).build();
    public static final Weapon RAPIER =
            martial("Rapier", "1d8", PIERCING, 3, FINESSE).build();
    public static final Weapon LONGSWORD = martial("Longsword", "1d8", SLASHING, 2, VERSATILE)
            .twoHanded("1d10", 3)
            .build();
    public static final Weapon GREATSWORD =
            martial("Greatsword", "2d6", SLASHING, 0, HEAVY, TWO_HANDED).build();
    public static final Weapon GLAIVE =
            martial("Glaive", "1d10", SLASHING, 0, HEAVY, REACH, TWO_HANDED).build();
    public static final Weapon LONGBOW = martial("Longbow", "1d8", PIERCING, 4, AMMUNITION, HEAVY, TWO_HANDED)
            .range(150, 600)
            .build();
    public static final Weapon LIGHT_CROSSBOW = simple(
                    "Crossbow, light", "1d8", PIERCING, 4, AMMUNITION, LOADING, TWO_HANDED)
            .range(80, 320)
            .build();
    public static final List<Weapon> WEAPONS = List.of(
            DAGGER,
            MACE,
            JAVELIN,
            SPEAR,
            GREATCLUB,
            SHORTSWORD,
            RAPIER,
            LONGSWORD,
            GREATSWORD,
            GLAIVE,
            LONGBOW,
            LIGHT_CROSSBOW);

    public static final Armor LEATHER = new Armor("leather-armor", "Leather Armor", Armor.Weight.LIGHT, 11, 1);
    public static final Armor CHAIN_SHIRT = new Armor("chain-shirt", "Chain Shirt", Armor.Weight.MEDIUM, 13, 3);
    public static final Armor CHAIN_MAIL = new Armor("chain-mail", "Chain Mail", Armor.Weight.HEAVY, 16, 6);
    public static final Armor PLATE = new Armor("plate-armor", "Plate Armor", Armor.Weight.HEAVY, 18, 8);
    public static final List<Armor> ARMORS = List.of(LEATHER, CHAIN_SHIRT, CHAIN_MAIL, PLATE);

    public static final Shield BUCKLER = new Shield("buckler", "Buckler", 1, 5, Dice.of(1, 6), 0, true);
    public static final Shield SHIELD = new Shield("shield", "Shield", 2, 4, Dice.of(1, 8), 10, false);
    public static final Shield PAVISE = new Shield("pavise", "Pavise", 2, 3, Dice.of(1, 10), 12, false, 20);
    public static final Shield HEAVY_SHIELD =
            new Shield("heavy-shield", "Heavy Shield", 2, 2, Dice.of(1, 12), 14, false);
    public static final Shield TOWER_SHIELD =
            new Shield("tower-shield", "Tower Shield", 2, 1, Dice.of(2, 8), 15, false, 32);
    public static final List<Shield> SHIELDS = List.of(BUCKLER, SHIELD, PAVISE, HEAVY_SHIELD, TOWER_SHIELD);

    private Gear() {}

    public static Weapon demanding(Weapon.Demands demands, Weapon weapon) {
        return varied(weapon, demands, weapon.make());
    }

    public static Weapon made(Weapon.Make make, Weapon weapon) {
        return varied(weapon, weapon.demands(), make);
    }

    private static Weapon varied(Weapon it, Weapon.Demands demands, Weapon.Make make) {
        return new Weapon(
                it.key(),
                it.name(),
                it.martial(),
                it.ranged(),
                it.damage(),
                it.versatileDamage(),
                it.range(),
                it.properties(),
                it.speeds(),
                demands,
                make);
    }

    private static Draft simple(String name, String dice, DamageType type, int speed, Property... properties) {
        return new Draft(name, false, Damage.of(dice, type), speed, Set.of(properties));
    }

    private static Draft martial(String name, String dice, DamageType type, int speed, Property... properties) {
        return new Draft(name, true, Damage.of(dice, type), speed, Set.of(properties));
    }

    private static final class Draft {
        private final String name;
        private final boolean martial;
        private final Damage damage;
        private final int speed;
        private final Set<Property> properties;
        private int twoHandedSpeed;
        private Dice twoHandedDice;
        private Range range;

        Draft(String name, boolean martial, Damage damage, int speed, Set<Property> properties) {
            this.name = name;
            this.martial = martial;
            this.damage = damage;
            this.speed = speed;
            this.twoHandedSpeed = speed;
            this.properties = properties;
        }

        Draft range(int normal, int maximum) {
            range = new Range(normal, maximum);
            return this;
        }

        Draft twoHanded(String dice, int speedInTwoHands) {
            twoHandedDice = Dice.parse(dice);
            twoHandedSpeed = speedInTwoHands;
            return this;
        }

        Weapon build() {
            String key = name.toLowerCase(Locale.ROOT).replace(", ", "-");
            boolean ranged = properties.contains(AMMUNITION);
            var speeds = new Weapon.Speeds(speed, twoHandedSpeed, speed);
            return new Weapon(key, name, martial, ranged, damage, twoHandedDice, range, properties, speeds);
        }
    }
}
