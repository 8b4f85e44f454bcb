package tablewright.exchange.items;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Item.Category;

/** What kind of item a file's words describe. */
final class Categories {
    /** The first that the words match. */
    private static final List<Map.Entry<Pattern, Category>> BY_WORDS = List.of(
            named("ammunition|ammo", Category.AMMUNITION),
            named("shield", Category.SHIELD),
            named("wondrous", Category.WONDROUS_ITEM),
            named("armou?r", Category.ARMOR),
            named("weapon|melee|ranged", Category.WEAPON),
            named("potion", Category.POTION),
            named("scroll", Category.SCROLL),
            named("ring", Category.RING),
            named("rod", Category.ROD),
            named("staff|stave", Category.STAFF),
            named("wand", Category.WAND),
            named("tool|kit|instrument|gaming", Category.TOOL),
            named("container", Category.CONTAINER),
            named("tack|harness", Category.TACK),
            named("vehicle", Category.VEHICLE),
            named("mount|animal", Category.MOUNT),
            named("treasure|gem|gemstone|art|trade|valuable", Category.TREASURE));

    private Categories() {}

    private static Map.Entry<Pattern, Category> named(String words, Category category) {
        return Map.entry(Pattern.compile("-(?:" + words + ")s?-"), category);
    }

    static Category of(Ware ware) {
        String words = Words.keyed(ware.get(Detail.CATEGORY));
        var named = BY_WORDS.stream()
                .filter(it -> it.getKey().matcher(words).find())
                .map(Map.Entry::getValue)
                .findFirst();
        boolean protects = ware.get(Detail.ARMOR_CLASS).matches("(?s).*[1-9].*");
        if (named.isPresent()) return named.get() == Category.ARMOR && !protects ? Category.GEAR : named.get();
        if (protects) return ware.get(Detail.ARMOR_CLASS).matches("\\+.*|[1-5]") ? Category.SHIELD : Category.ARMOR;
        return ware.get(Detail.DAMAGE).matches("(?s).*\\d.*") ? Category.WEAPON : Category.GEAR;
    }

    /** Price lists call every plain thing common, and a rarity would make it magic. */
    static Optional<String> rarity(Ware ware, Category category, boolean knownAsPlain) {
        boolean magicByNature = category.compareTo(Category.POTION) >= 0
                || Words.keyed(ware.get(Detail.RARITY)).contains("-magic-");
        return Words.among(Item.Rarity.class, ware.get(Detail.RARITY).replaceFirst("(?i)veryrare", "very rare"))
                .stream()
                .reduce((lesser, greater) -> greater)
                .filter(it -> !knownAsPlain && (it != Item.Rarity.COMMON || magicByNature))
                .map(Item.Rarity::key);
    }
}
