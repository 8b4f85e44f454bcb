package tablewright.equipment;

import jakarta.ws.rs.core.MultivaluedMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Item;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.ArmorPiece;
import tablewright.rules.gear.Prices;
import tablewright.rules.gear.Variant;

/**
 * How a DM wants an item made, as it was typed. Whatever is left out stays as it is.
 *
 * @param base for magic that needs one: what to make it on
 * @param magic the key of magic that needs a base, such as {@code flame-tongue}
 * @param bonus 1 to 3, as a short way to name the magic
 * @param percent of the set's price, for a piece of armor
 */
public record VariantOrder(
        @Nullable String base,
        @Nullable String magic,
        @Nullable String bonus,
        @Nullable String metal,
        @Nullable String pull,
        @Nullable List<@Nullable String> damageTypes,
        @Nullable String piece,
        @Nullable String percent) {

    static VariantOrder of(MultivaluedMap<String, String> form) {
        return new VariantOrder(
                form.getFirst("base"),
                form.getFirst("magic"),
                form.getFirst("bonus"),
                form.getFirst("metal"),
                form.getFirst("pull"),
                new ArrayList<>(form.getOrDefault("damageTypes", List.of())),
                form.getFirst("piece"),
                form.getFirst("percent"));
    }

    /** Refuses what the item or the campaign's rules do not allow. */
    Entry make(Shelf shelf, Item from) {
        var plain = from.needsBase() ? shelf.get(Fields.text("The item to make it on", base, Item.LONGEST_KEY)) : from;
        if (plain.key().contains(".") || plain.needsBase()) {
            throw Refusal.badInput(plain.name() + " cannot be the base of a variant. Start from the plain item.");
        }
        var options = VariantOptions.of(shelf, plain);
        var variant = new Variant(
                plain.key(),
                types(),
                Fields.optionalWholeNumber("The pull", pull, 1, Prices.STRONGEST_PULL)
                        .orElse(0),
                Fields.choice(ArmorPiece.class, "piece", piece).orElse(null),
                Fields.choice(Weapon.Metal.class, "metal", metal).orElse(Weapon.Metal.PLAIN),
                from.needsBase() ? from.key() : magicKey(plain));
        allow(
                variant.damageTypes().isEmpty() || !options.damageTypes().isEmpty(),
                "Only a polearm has damage types to choose, under 5E Revised's weapon properties.");
        allow(
                variant.pull() == 0 || !options.pulls().isEmpty(),
                "Only a longbow has a pull, under 5E Revised's weapon properties.");
        allow(
                variant.piece() == null || !options.pieces().isEmpty(),
                "Only a set of armor comes in pieces, with the add-on for armor pieces.");
        allow(
                variant.metal() == Weapon.Metal.PLAIN || options.metals(),
                "Only weapons and ammunition can be silvered or made of adamantine. Adamantine armor is a magic item.");
        allow(
                options.damageTypes().containsAll(variant.damageTypes()),
                "A polearm deals two of: "
                        + options.damageTypes().stream().map(DamageType::key).collect(Collectors.joining(", ")) + ".");
        if (!variant.magic().isEmpty()) {
            allow(variant.hasItsMagicInPlace(), "The magic of armor is in the piece for the torso.");
            var enchantment = shelf.get(variant.magic());
            allow(Shelf.fits(enchantment, plain), enchantment.name() + " cannot be made on " + plain.name() + ".");
            variant = variant.withMagic(enchantment.key());
        }
        allow(!variant.key().equals(plain.key()), "Choose at least one thing that makes it different.");
        return shelf.entry(variant.key())
                .orElseThrow(() -> Refusal.badInput(plain.name() + " cannot be made that way."));
    }

    /** What the variant costs at the percentage asked for, if one was. */
    Optional<Long> price(Shelf shelf, Item made) {
        var asked = Fields.optionalWholeNumber(
                "The share of the set's price", percent == null ? null : percent.replace("%", ""), 0, 100);
        if (asked.isEmpty()) return Optional.empty();
        var variant = Variant.parse(made.key());
        if (variant.piece() == null) throw Refusal.badInput("A share of the set's price is only for a piece of armor.");
        long plain = Prices.ofPiece(shelf.get(variant.base()).costCopper(), variant.piece(), asked.getAsInt());
        return Optional.of(
                variant.magic().isEmpty()
                        ? plain
                        : Prices.enchanted(plain, 1, shelf.get(variant.magic()).costCopper()));
    }

    private String magicKey(Item plain) {
        String named = Fields.optionalText("The magic", magic, Item.LONGEST_KEY);
        var plus = Fields.optionalWholeNumber("The bonus", bonus, 1, 3);
        if (plus.isEmpty()) return named;
        allow(named.isEmpty(), "Give a bonus or a magic item, not both.");
        allow(plain.category().isForFights(), "Only weapons, ammunition, armor and shields can have a bonus.");
        return plain.category().key() + "-" + plus.getAsInt();
    }

    private List<DamageType> types() {
        var types = Fields.given(damageTypes).stream()
                .flatMap(typed -> Fields.choice(DamageType.class, "damage type", typed).stream())
                .distinct()
                .toList();
        allow(types.isEmpty() || types.size() == 2, "Choose two different damage types.");
        return types;
    }

    private static void allow(boolean allowed, String otherwise) {
        if (!allowed) throw Refusal.badInput(otherwise);
    }
}
