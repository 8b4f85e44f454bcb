package tablewright.equipment;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Item;
import tablewright.rules.content.Armor;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.ArmorPiece;
import tablewright.rules.gear.Prices;

/** One figure of an item: a column of import.sql, an entry of a campaign's edits and an input of the editor. */
enum Field implements Keyed {
    NAME("Name", Input.line(120)),
    CATEGORY("Category", Input.choice(Item.Category.class)),
    KIND("Kind", Input.line(40)),
    COST("Cost", Input.MONEY),
    WEIGHT("Weight", Input.POUNDS),
    BUNDLE("Sold in bundles of", Input.number(1, 10_000)),
    DESCRIPTION("Description", Input.paragraphs(4000)),
    BASE("Counts as", Input.KEYS),
    SLOT("Worn or held", Input.choice(Item.Slot.class)),
    USES("Uses", Input.number(0, 1000)),
    CAPACITY("Holds, by weight", Input.POUNDS),
    HOLDS("Holds, by count", Input.COUNTS),
    WEIGHTLESS("What it holds weighs nothing", Input.FLAG),
    CONTENTS("Contents", Input.COUNTS),
    AMMUNITION_FOR("Shot from", Input.KEYS),

    MARTIAL("Martial", Input.FLAG),
    RANGED("Ranged", Input.FLAG),
    DAMAGE_DICE("Damage dice", Input.DICE),
    DAMAGE_TYPE("Damage type", Input.choice(DamageType.class)),
    VERSATILE_DICE("Dice in two hands", Input.DICE),
    DAMAGE_TYPES("Damage types to choose from", Input.choices(DamageType.class)),
    NORMAL_RANGE("Normal range", Input.number(5, 5000)),
    LONG_RANGE("Long range", Input.number(5, 5000)),
    PROPERTIES("Properties", Input.choices(Weapon.Property.class)),
    METAL("Metal", Input.choice(Weapon.Metal.class)),
    PULL("Pull", Input.number(0, Prices.STRONGEST_PULL)),
    SPEED("Speed", Input.number(0, 30)),
    VERSATILE_SPEED("Speed in two hands", Input.number(0, 30)),
    RANGED_SPEED("Speed shot or thrown", Input.number(0, 30)),
    MOUNTED_SPEED("Speed when mounted", Input.number(0, 30)),
    MINIMUM_STRENGTH("Minimum Strength", Input.number(0, 30)),
    OPTIMAL_STRENGTH("Optimal Strength", Input.number(0, 30)),
    LOADING_STRENGTH("Strength to load", Input.number(0, 30)),
    SUPPORTABLE("Supportable", Input.FLAG),

    ARMOR_WEIGHT("Armor type", Input.choice(Armor.Weight.class)),
    ARMOR_CLASS("Armor Class", Input.number(0, 30)),
    STANDARD_STRENGTH("Strength in plain 5e", Input.number(0, 30)),
    STEALTH_DISADVANTAGE("Disadvantage on Stealth", Input.FLAG),
    DAMAGE_REDUCTION("Damage reduction", Input.number(0, 30)),
    PIECE("Piece", Input.choice(ArmorPiece.class)),
    BLOCK_DICE("Block dice", Input.DICE),
    FINESSE("Finesse", Input.FLAG),
    DEPLOY_HIT_POINTS("Hit points when deployed", Input.number(0, 1000)),

    RARITY("Rarity", Input.choice(Item.Rarity.class)),
    LOOKS_LIKE("Name while unidentified", Input.line(120)),
    FITS("Made on", Input.KEYS),
    POWERS("Powers", Input.POWERS);

    private static final Map<String, Field> BY_KEY =
            Stream.of(values()).collect(Collectors.toMap(it -> it.key(), it -> it));

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // An input holds only functions without state.
    private final Input input;

    Field(String label, Input input) {
        this.label = label;
        this.input = input;
    }

    static Field withKey(String key) {
        var field = BY_KEY.get(key);
        return field == null ? Keyed.parse(Field.class, "field of an item", key) : field;
    }

    @Override
    public String label() {
        return label;
    }

    Input input() {
        return input;
    }

    String column() {
        return name().toLowerCase(Locale.ROOT)
                + switch (this) {
                    case COST -> "_copper";
                    case WEIGHT, CAPACITY -> "_pounds";
                    default -> "";
                };
    }

    /** As the editor shows what is stored. */
    String show(String stored) {
        return stored.isEmpty() ? "" : input.writer().apply(stored);
    }

    /** As it is stored: empty if nothing was typed. */
    String read(@Nullable String typed) {
        return typed == null || typed.isBlank() ? "" : input.reader().apply(label, typed);
    }
}
