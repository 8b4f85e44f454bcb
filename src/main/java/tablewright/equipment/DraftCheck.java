package tablewright.equipment;

import static tablewright.equipment.Field.*;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tablewright.equipment.api.Item;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.Weapon;

/** Refuses figures that are each readable but do not fit together, or name items that are not there. */
record DraftCheck(Figures before, Figures after, Shelf shelf) {

    void run(boolean own) {
        require(NAME, "");
        if (before.has(RARITY) && (!own || before.has(FITS))) require(RARITY, " This item stays magic.");
        if (after.has(POWERS)) require(RARITY, " Only a magic item has powers.");
        if (before.has(FITS)) {
            require(FITS, "");
        } else {
            checkCombatFigures();
        }
        checkKeys(
                CONTENTS,
                after.counts(CONTENTS).stream().map(Item.Content::key),
                "an item that is not a pack",
                item -> item.category() != Item.Category.PACK && !item.needsBase());
        checkKeys(HOLDS, after.counts(HOLDS).stream().map(Item.Content::key), "an item", item -> true);
        checkKeys(AMMUNITION_FOR, after.list(AMMUNITION_FOR).stream(), "a weapon", item -> item.weapon() != null);
        checkKeys(
                BASE,
                Stream.of(after.text(BASE)).filter(key -> !key.isEmpty()),
                "a plain built-in item of the same category",
                item -> canCountAs(item, after.category(), shelf));
        checkKeys(
                FITS,
                after.list(FITS).stream()
                        .filter(word -> !List.of(after.category().key(), "light", "medium", "heavy")
                                .contains(word)),
                "an item of the same category",
                item -> item.category() == after.category());
    }

    static boolean canCountAs(Item base, Item.Category category, Shelf shelf) {
        return base.category() == category
                && base.magic() == null
                && shelf.recipes().builtIn().containsKey(base.key());
    }

    private void checkCombatFigures() {
        var properties = after.choices(PROPERTIES, Weapon.Property.class);
        if (after.has(DAMAGE_DICE)) require(DAMAGE_TYPE, " Damage dice need one.");
        if (properties.contains(Weapon.Property.VERSATILE)) require(VERSATILE_DICE, " The weapon is versatile.");
        if (after.has(VERSATILE_DICE) && !properties.contains(Weapon.Property.VERSATILE)) {
            throw Refusal.badInput(
                    "Only a versatile weapon has other dice in two hands. Add the property, or clear the dice.");
        }
        if (after.has(RANGED)
                || after.has(LONG_RANGE)
                || properties.contains(Weapon.Property.THROWN)
                || properties.contains(Weapon.Property.AMMUNITION)) {
            require(NORMAL_RANGE, " The weapon is shot or thrown.");
        }
        atLeast(LONG_RANGE, NORMAL_RANGE);
        atLeast(OPTIMAL_STRENGTH, MINIMUM_STRENGTH);
        if (after.category() == Item.Category.ARMOR) {
            require(ARMOR_WEIGHT, "");
            require(ARMOR_CLASS, "");
        }
        if (after.category() == Item.Category.SHIELD) require(BLOCK_DICE, "");
    }

    private void require(Field field, String why) {
        if (!after.has(field)) throw Refusal.badInput(field.label() + " is required." + why);
    }

    private void atLeast(Field higher, Field lower) {
        if (after.has(higher) && after.number(higher) < after.number(lower)) {
            throw Refusal.badInput(
                    higher.label() + " cannot be below " + lower.label() + ", which is " + after.number(lower) + ".");
        }
    }

    private void checkKeys(Field field, Stream<String> keys, String what, Predicate<Item> suits) {
        if (after.text(field).equals(before.text(field))) return;
        keys.filter(key -> shelf.find(key).filter(suits).isEmpty()).findFirst().ifPresent(key -> {
            var meant = shelf.search(key, true, 20).stream().filter(suits).findFirst();
            throw Refusal.badInput(field.label() + ": “" + key + "” is not the key of " + what + "."
                    + meant.map(item -> " Did you mean " + item.key() + "?").orElse(""));
        });
    }
}
