package tablewright.exchange.items;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Item.Category;
import tablewright.equipment.api.ItemImports.Checked;
import tablewright.equipment.api.ItemImports.Described;
import tablewright.exchange.text.Problem;
import tablewright.rules.content.Keyed;

/** Turns an item's words into the catalog's fields. What cannot be read is listed, and kept in the description. */
public final class WareReader {
    private static final int LONGEST_NAME = 120;
    private static final int LONGEST_DESCRIPTION = 4000;
    private static final int LONGEST_FIGURE = 300;
    private static final int LONGEST_KIND = 40;
    private static final BigDecimal POUNDS_IN_A_KILO = new BigDecimal("2.20462");
    private static final Pattern COUNTED = Pattern.compile("\\((\\d{1,4})\\)$");
    private static final Pattern KILOS = Pattern.compile("(?i)(\\d{1,9}(?:\\.\\d{1,9})?) ?kg\\.?");
    private static final Pattern NOTHING = Pattern.compile("(?i)[-–—?]+|n/?a|null|none");

    private static final Pattern BONUS = Pattern.compile("\\+ ?([1-3])(?=$|[ ,)])");
    private static final Pattern ATTUNES =
            Pattern.compile("(?i)(?!(?:no|n|none|false|0|optional|not .*)$)[\\p{L}1✓✔].*");

    private static final Pattern BRACKETS = Pattern.compile("\\(([^()]*)\\)");
    private static final Pattern ANY_BASE = Pattern.compile("(?i)(?:melee |ranged )?(weapon|armor)\\b");

    private final ItemNames names;
    private final Function<Described, Checked> checker;

    /**
     * An item, and what was not understood of it.
     *
     * @param fullText its description, if that is too long for the catalog; otherwise empty
     */
    public record Read(Checked checked, String fullText, List<Problem> problems) {}

    public WareReader(ItemNames names, Function<Described, Checked> checker) {
        this.names = names;
        this.checker = checker;
    }

    /** The catalog's item that it would update. */
    public Optional<Item> twinOf(String name) {
        return names.exactly(name)
                .or(() -> names.like(name)
                        .filter(it -> it.magic() == null
                                && !COUNTED.matcher(it.name()).find()));
    }

    public Read read(Ware ware) {
        String name = Words.line(ware.name(), LONGEST_NAME, "Unnamed item");
        var plain = twinOf(name).filter(it -> it.magic() == null && it.category() != Category.PACK);
        var base = plain.or(() -> madeOn(ware));
        var category = base.map(Item::category).orElseGet(() -> Categories.of(ware));
        var fields = new LinkedHashMap<String, String>();
        var unread = new LinkedHashMap<String, String>();
        fields.put("name", name);
        if (plain.isEmpty() && base.isPresent()) List.of("cost", "description").forEach(it -> fields.put(it, ""));
        cost(ware).ifPresent(it -> fields.put("cost", it));
        figure(ware, Detail.WEIGHT).ifPresent(it -> fields.put("weight", pounds(it)));
        var counted = COUNTED.matcher(name);
        figure(ware, Detail.BUNDLE)
                .or(() -> counted.find() ? Optional.of(counted.group(1)) : Optional.empty())
                .ifPresent(it -> fields.put("bundle", it));
        Categories.rarity(ware, category, plain.isPresent()).ifPresent(it -> fields.put("rarity", it));
        if (fields.containsKey("rarity")) powers(ware, category, fields);
        if (category.isForFights()) new CombatFigures(ware, fields, unread).read(category, base.isPresent());
        else if (base.isEmpty() && !kind(ware).isEmpty()) fields.put("kind", kind(ware));

        String baseKey = base.map(Item::key).orElse(null);
        var first = checker.apply(new Described(category, baseKey, fields));
        String where = ware.place().isEmpty() ? name : ware.place() + " › " + name;
        var problems = new ArrayList<Problem>();
        first.refused().values().stream().distinct().forEach(it -> problems.add(new Problem(where, it)));
        unread.forEach(
                (label, text) -> problems.add(new Problem(where + " › " + label, "“" + text + "” is kept as text.")));
        if (category == Category.WEAPON && first.item().weapon() != null && "".equals(fields.get("damage-dice"))) {
            problems.add(new Problem(where, "The file gives no damage for this weapon."));
        }
        first.refused()
                .keySet()
                .forEach(key -> unread.put(Words.capitalized(key.replace('-', ' ')), fields.getOrDefault(key, "")));

        var text = new StringJoiner("\n\n").add(ware.get(Detail.DESCRIPTION));
        unread.forEach((label, value) -> text.add(label + ": " + value));
        String description = Words.paragraphs(text.toString(), Words.LONGEST_TEXT);
        if (description.isEmpty()) return new Read(first, "", problems);
        var accepted = new LinkedHashMap<>(first.accepted().fields());
        accepted.put("description", Words.paragraphs(description, LONGEST_DESCRIPTION));
        return new Read(
                checker.apply(new Described(category, baseKey, accepted)),
                description.length() > LONGEST_DESCRIPTION ? description : "",
                problems);
    }

    /** For magic such as {@code Weapon (longsword)}. With no figures and no one base, it can be made on any. */
    private Optional<Item> madeOn(Ware ware) {
        if (Categories.rarity(ware, Category.WEAPON, false).isEmpty()) return Optional.empty();
        String kind = Words.line(ware.get(Detail.CATEGORY), LONGEST_FIGURE, "");
        var named = BRACKETS.matcher(kind + Words.line(ware.name(), LONGEST_NAME, ""))
                .results()
                .flatMap(it -> names.like(it.group(1)).stream())
                .filter(it -> it.magic() == null && it.category().isForFights())
                .findFirst();
        var any = ANY_BASE.matcher(kind);
        boolean hasFigures = !(ware.get(Detail.DAMAGE) + ware.get(Detail.ARMOR_CLASS)).isEmpty();
        return named.isPresent() || hasFigures || !any.lookingAt()
                ? named
                : names.madeOnAny(Keyed.parse(Category.class, "category", any.group(1)));
    }

    /** What a file says of magic in figures. The rest is in the description, for the DM to apply. */
    private static void powers(Ware ware, Category category, Map<String, String> fields) {
        var plus = BONUS.matcher(Words.line("+" + ware.get(Detail.BONUS) + ", " + ware.name(), LONGEST_FIGURE, ""));
        boolean hasBonus = category.isForFights() && plus.find();
        boolean attunes = ATTUNES.matcher(Words.line(ware.get(Detail.ATTUNEMENT), LONGEST_FIGURE, ""))
                        .matches()
                || Words.keyed(ware.get(Detail.RARITY) + " " + ware.get(Detail.CATEGORY))
                        .contains("-requires-attunement-");
        String figures = "{bonus: " + (hasBonus ? plus.group(1) : "0") + ", attunement: " + attunes + "}";
        fields.put("powers", hasBonus || attunes ? figures : "");
    }

    /** The file's own word for its category, where that says more than ours. */
    private static String kind(Ware ware) {
        String finer =
                Stream.of(Category.values()).anyMatch(it -> it.label().equalsIgnoreCase(ware.get(Detail.CATEGORY)))
                        ? ""
                        : ware.get(Detail.CATEGORY);
        return Words.line(ware.get(Detail.SUBTYPE), LONGEST_KIND, Words.line(finer, LONGEST_KIND, ""));
    }

    private static Optional<String> cost(Ware ware) {
        String coin = ware.get(Detail.COIN).isEmpty() ? "gp" : ware.get(Detail.COIN);
        return figure(ware, Detail.COST)
                .map(it -> it.replaceFirst("(?i)^([cspeg]p) ?([\\d.,]+)$", "$2 $1"))
                .map(it -> it.matches("[\\d.,/ ¼-¾]+") ? it + " " + coin : it);
    }

    private static String pounds(String weight) {
        var kilos = KILOS.matcher(weight);
        return kilos.matches()
                ? new BigDecimal(kilos.group(1)).multiply(POUNDS_IN_A_KILO).toPlainString()
                : weight;
    }

    /** Without remarks such as {@code (full)}. A dash is nothing. */
    private static Optional<String> figure(Ware ware, Detail detail) {
        String text = Words.line(ware.get(detail), LONGEST_FIGURE, "")
                .replaceAll("(?i) ?(?:\\([^()]*\\)|\\*+|\\beach\\b)", "")
                .strip();
        if (NOTHING.matcher(text).matches()) return detail == Detail.BUNDLE ? Optional.empty() : Optional.of("0");
        return Optional.of(text).filter(it -> !it.isEmpty());
    }
}
