package tablewright.equipment;

import static tablewright.equipment.Field.*;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tablewright.equipment.api.Item;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.Amounts;
import tablewright.rules.gear.ArmorPiece;
import tablewright.rules.gear.Prices;
import tablewright.rules.gear.Variant;
import tablewright.rules.items.Scrolls;

/** Works out the figures behind any key from the built-in rows, a campaign's edits and the rules in force. */
record Recipes(
        Map<String, BuiltInItems.Row> builtIn,
        Map<String, CampaignItem.Edit> edits,
        Prices prices,
        SpellScrolls scrolls) {
    /** The keys of a campaign's own items start with this, so that no upgrade can bring an item with the same key. */
    static final String OWN = "own-";

    private static final Pattern PLAIN_BONUS = Pattern.compile("\\w+, (\\+\\d)");

    Optional<Figures> figures(String key) {
        return usual(key).map(usual -> usual.with(edit(key).figures()));
    }

    CampaignItem.Edit edit(String key) {
        return edits.getOrDefault(key, CampaignItem.Edit.NONE);
    }

    /** Before the campaign's edits of this very item. Those of what it is made from count. */
    Optional<Figures> usual(String key) {
        if (key.contains(".")) {
            var variant = Variant.parse(key);
            return variant.key().equals(key)
                    ? figures(variant.base()).flatMap(base -> made(variant, base))
                    : Optional.empty();
        }
        var spell = scrolls.spellOf(key).orElse(null);
        if (spell != null) return figures(Scrolls.blankFor(spell)).map(blank -> SpellScrolls.written(blank, spell));
        var row = builtIn.get(key);
        if (row == null && !edits.containsKey(key)) return Optional.empty();
        var own = row == null ? Figures.NONE : row.figures();
        if (own.has(BASE) && own.has(RARITY)) {
            return figures(own.text(BASE)).map(base -> enchanted(countingAs(own.text(BASE), base), own));
        }
        var contents = own.with(edit(key).figures()).counts(CONTENTS);
        return Optional.of(contents.isEmpty() ? own : own.with(WEIGHT, weightOf(contents)));
    }

    /** Whether {@link #usual} looks at other items for this one. */
    boolean followsOthers(String key) {
        var row = builtIn.get(key);
        return key.contains(".")
                || scrolls.spellOf(key).isPresent()
                || edit(key).figures().has(CONTENTS)
                || (row != null
                        && (row.figures().has(CONTENTS)
                                || (row.figures().has(BASE) && row.figures().has(RARITY))));
    }

    /** A pack holds no other pack, so this ends. */
    private BigDecimal weightOf(List<Item.Content> contents) {
        return Amounts.exact(contents.stream()
                .flatMap(content -> figures(content.key())
                        .map(it -> Prices.poundsOf(content.quantity(), it.pounds(WEIGHT), it.number(BUNDLE, 1)))
                        .stream())
                .reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    private Optional<Figures> made(Variant variant, Figures base) {
        var category = base.category();
        boolean weapon = category == Item.Category.WEAPON;
        if (base.has(FITS)
                || (!weapon && (variant.pull() > 0 || !variant.damageTypes().isEmpty()))
                || (variant.piece() != null && category != Item.Category.ARMOR)
                || (variant.metal() != Weapon.Metal.PLAIN && !weapon && category != Item.Category.AMMUNITION)) {
            return Optional.empty();
        }
        var plain = crafted(variant, countingAs(variant.base(), base));
        if (variant.magic().isEmpty()) return Optional.of(plain);
        return figures(variant.magic())
                .filter(magic -> magic.has(FITS) && magic.category() == category)
                .map(magic -> enchanted(plain, magic).with(FITS, "").with(NAME, nameOn(plain, magic)));
    }

    private static Figures countingAs(String key, Figures base) {
        return base.with(BASE, base.text(BASE, key));
    }

    private Figures crafted(Variant variant, Figures base) {
        var made = base;
        var types = variant.damageTypes().stream().map(DamageType::key).toList();
        if (!types.isEmpty()) {
            made = noted(made, String.join(" and ", types))
                    .with(DAMAGE_TYPES, String.join(", ", types))
                    .with(DAMAGE_TYPE, types.get(0));
        }
        if (variant.pull() > 0) {
            made = noted(made, "pull " + variant.pull())
                    .with(PULL, variant.pull())
                    .with(COST, Prices.withPull(made.copper(), variant.pull()));
        }
        var piece = variant.piece();
        if (piece != null) {
            made = noted(made, piece == ArmorPiece.TORSO ? "torso and hips" : piece.key())
                    .with(PIECE, piece.key())
                    .with(COST, Prices.ofPiece(made.copper(), piece))
                    .with(WEIGHT, Prices.poundsOfPiece(made.pounds(WEIGHT), piece));
        }
        var metal = variant.metal();
        if (metal != Weapon.Metal.PLAIN) {
            long cost = made.category() == Item.Category.WEAPON
                    ? prices.ofWeapon(metal, made.copper())
                    : prices.ofAmmunition(metal, made.copper(), made.number(BUNDLE, 1));
            made = noted(made, metal.key()).with(METAL, metal.key()).with(COST, cost);
        }
        return made;
    }

    private static Figures noted(Figures figures, String note) {
        var named = figures.with(NAME, figures.text(NAME) + ", " + note);
        return figures.has(LOOKS_LIKE) ? named.with(LOOKS_LIKE, figures.text(LOOKS_LIKE) + ", " + note) : named;
    }

    /** The magic item's own figures go over those of the plain one. Magic ammunition comes one piece at a time. */
    private Figures enchanted(Figures plain, Figures magic) {
        var category = plain.category();
        int bundle = plain.number(BUNDLE, 1);
        var pounds = Prices.poundsOf(1, plain.pounds(WEIGHT), bundle);
        if (magic.pounds(WEIGHT).signum() > 0) pounds = magic.pounds(WEIGHT);
        if (category == Item.Category.WEAPON || category == Item.Category.SHIELD) pounds = prices.poundsIfMagic(pounds);
        return plain.with(LOOKS_LIKE, plain.text(NAME))
                .with(magic)
                .with(BASE, plain.text(BASE))
                .with(BUNDLE, "")
                .with(COST, Prices.enchanted(plain.copper(), bundle, magic.copper()))
                .with(WEIGHT, pounds);
    }

    private static String nameOn(Figures plain, Figures magic) {
        var bonus = PLAIN_BONUS.matcher(magic.text(NAME));
        return bonus.matches()
                ? plain.text(NAME) + " " + bonus.group(1)
                : magic.text(NAME) + " (" + plain.text(NAME).toLowerCase(Locale.ROOT) + ")";
    }
}
