package tablewright.equipment;

import static tablewright.equipment.Field.*;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Item;
import tablewright.platform.api.Refusal;

/**
 * An item in the editor: which of its fields can be changed, and what makes a change wrong.
 *
 * @param own whether all its figures are the campaign's, and not changes to other ones
 */
record ItemDraft(Figures figures, boolean own) {
    static final String HOUSE_RULES = "House rules";

    private static final String OUR_DEFAULTS =
            "Figures marked † are not in the source. They count only under the house rules that use them.";
    private static final Set<Item.Category> HOLDERS = EnumSet.of(
            Item.Category.GEAR,
            Item.Category.CONTAINER,
            Item.Category.MOUNT,
            Item.Category.TACK,
            Item.Category.VEHICLE,
            Item.Category.WONDROUS_ITEM);

    /** @param folded whether it is closed until the DM opens it */
    record Group(String title, String help, boolean folded, List<Field> fields) {}

    static ItemDraft blank(Item.Category category) {
        var figures = Figures.NONE.with(CATEGORY, category.key());
        return new ItemDraft(
                switch (category) {
                    case WEAPON ->
                        figures.with(DAMAGE_DICE, "1d6")
                                .with(DAMAGE_TYPE, "slashing")
                                .with(SPEED, 3);
                    case ARMOR ->
                        figures.with(ARMOR_WEIGHT, "light")
                                .with(ARMOR_CLASS, 11)
                                .with(DAMAGE_REDUCTION, 1);
                    case SHIELD -> figures.with(ARMOR_CLASS, 2).with(SPEED, 4).with(BLOCK_DICE, "1d8");
                    default -> figures;
                },
                true);
    }

    List<Group> groups() {
        var category = figures.category();
        var groups = new ArrayList<Group>();
        groups.add(new Group("", "", false, general()));
        if (!figures.has(FITS)) groups.addAll(forFights());
        if (category == Item.Category.PACK) {
            groups.add(new Group(
                    "Pack",
                    "Items by key, such as: backpack, 10 torch. The pack weighs what they do.",
                    false,
                    List.of(CONTENTS)));
        }
        if (HOLDERS.contains(category)) {
            groups.add(new Group(
                    "What it holds",
                    "A count, such as 20 arrow, is the limit for that item in place of the weight.",
                    !figures.has(CAPACITY) && !figures.has(HOLDS) && category != Item.Category.CONTAINER,
                    List.of(CAPACITY, HOLDS, WEIGHTLESS)));
        }
        if (own || figures.has(RARITY)) {
            groups.add(new Group(
                    "Magic",
                    "An item with a rarity is magic. Once it is saved, give it powers from its page.",
                    !figures.has(RARITY) && category.compareTo(Item.Category.POTION) < 0,
                    figures.has(FITS) ? List.of(RARITY, FITS, POWERS) : List.of(RARITY, LOOKS_LIKE, POWERS)));
        }
        return groups;
    }

    private List<Field> general() {
        var category = figures.category();
        var fields = new ArrayList<>(List.of(NAME, COST));
        if (category != Item.Category.PACK) fields.add(WEIGHT);
        if (category == Item.Category.AMMUNITION || category == Item.Category.GEAR) fields.add(BUNDLE);
        if (!category.isForFights()) fields.addAll(List.of(KIND, SLOT, USES));
        if (category.isForFights() && own && !figures.has(FITS)) fields.add(BASE);
        fields.add(DESCRIPTION);
        return fields;
    }

    private List<Group> forFights() {
        var category = figures.category();
        if (category == Item.Category.WEAPON || category == Item.Category.STAFF || category == Item.Category.ROD) {
            boolean folded = category != Item.Category.WEAPON && !figures.has(DAMAGE_DICE);
            return List.of(
                    new Group(
                            "Weapon",
                            "",
                            folded,
                            List.of(
                                    DAMAGE_DICE,
                                    DAMAGE_TYPE,
                                    NORMAL_RANGE,
                                    LONG_RANGE,
                                    VERSATILE_DICE,
                                    MARTIAL,
                                    RANGED,
                                    PROPERTIES)),
                    new Group(
                            HOUSE_RULES,
                            OUR_DEFAULTS,
                            folded,
                            List.of(
                                    SPEED,
                                    VERSATILE_SPEED,
                                    RANGED_SPEED,
                                    MOUNTED_SPEED,
                                    MINIMUM_STRENGTH,
                                    OPTIMAL_STRENGTH,
                                    LOADING_STRENGTH,
                                    SUPPORTABLE,
                                    DAMAGE_TYPES)));
        }
        return switch (category) {
            case ARMOR ->
                List.of(
                        new Group(
                                "Armor",
                                "",
                                false,
                                List.of(ARMOR_WEIGHT, ARMOR_CLASS, STANDARD_STRENGTH, STEALTH_DISADVANTAGE)),
                        new Group(HOUSE_RULES, OUR_DEFAULTS, false, List.of(DAMAGE_REDUCTION, MINIMUM_STRENGTH)));
            case SHIELD ->
                List.of(new Group(
                        "Shield",
                        OUR_DEFAULTS,
                        false,
                        List.of(ARMOR_CLASS, SPEED, BLOCK_DICE, MINIMUM_STRENGTH, DEPLOY_HIT_POINTS, FINESSE)));
            case AMMUNITION ->
                List.of(new Group(
                        "Ammunition",
                        "Weapons by key, such as: shortbow, crossbow-light.",
                        false,
                        List.of(AMMUNITION_FOR)));
            default -> List.of();
        };
    }

    /** Whether the built-in value is our own default for a figure that the documents need and do not give. */
    boolean isNotInSource(Field field, String key) {
        boolean addedShield = figures.category() == Item.Category.SHIELD
                && !figures.text(BASE, key).equals("shield");
        return switch (field) {
            case MINIMUM_STRENGTH,
                    OPTIMAL_STRENGTH,
                    RANGED_SPEED,
                    MOUNTED_SPEED,
                    SUPPORTABLE,
                    DAMAGE_TYPES,
                    DAMAGE_REDUCTION,
                    BLOCK_DICE,
                    FINESSE,
                    DEPLOY_HIT_POINTS -> true;
            case SPEED -> figures.text(BASE, key).equals("lance");
            case ARMOR_CLASS -> addedShield;
            default -> false;
        };
    }

    /** The figures with the typed fields changed. Refuses what cannot be read or does not fit together. */
    Figures with(Map<String, ? extends @Nullable String> typed, Shelf shelf) {
        var editable =
                groups().stream().flatMap(group -> group.fields().stream()).toList();
        var changed = figures;
        for (var entry : typed.entrySet()) {
            var field = Field.withKey(entry.getKey());
            String value = field.read(entry.getValue());
            if (value.equals(field.read(field.show(figures.text(field))))) continue;
            if (!editable.contains(field)) {
                throw Refusal.badInput(field.label() + " cannot be changed on this item.");
            }
            changed = changed.with(field, value);
        }
        new DraftCheck(figures, changed, shelf).run(own);
        if (changed.has(RARITY) && changed.has(BASE) && !changed.has(LOOKS_LIKE)) {
            var base = shelf.get(changed.text(BASE));
            changed = changed.with(
                    LOOKS_LIKE,
                    base.magic() == null ? base.name() : base.magic().looksLike());
        }
        return changed;
    }
}
