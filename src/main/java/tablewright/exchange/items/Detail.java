package tablewright.exchange.items;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.platform.api.SearchWords;
import tablewright.rules.content.Keyed;

/** Something that a file may say about an item: what a spreadsheet's column can be mapped to. */
public enum Detail implements Keyed {
    NAME(
            "(item|weapon|armou?r|gear|equipment|product|object|tool)?s?(name)?|title|article|goods|nom|nombre|nome|gegenstand|objet|objeto"),
    COST(
            "(item|base|unit|buy|list|sane|market)?(cost|price|value|worth)|preis|kosten|prix|cout|precio|coste|costo|preco|prijs"),
    COIN("(cost|price)?(unit|currency|denomination|coin)"),
    WEIGHT("(item|unit)?(weight|wt|wgt|mass)|gewicht|poids|peso"),
    BUNDLE("bundle(size)?|packsize|soldin"),
    CATEGORY(
            "(item|weapon|armou?r|equipment|gear)?(category|type|class|kind|group)|kategorie|typ|categorie|categoria|tipo"),
    SUBTYPE("sub(type|category)"),
    RARITY("rarity|seltenheit|rarete|rareza"),
    ATTUNEMENT("(requires?|req|needs)?attune(ment|d)?(required)?"),
    BONUS("(magic|magical|enhancement)bonus"),
    DAMAGE("(damage|dmg)(dice|die|roll|1)?|dice|schaden|degats|dano"),
    DAMAGE_TYPE("(damage|dmg)type"),
    PROPERTIES("(weapon)?propert(y|ies)|traits|tags|eigenschaften|proprietes|propiedades"),
    RANGE("(weapon)?range|reichweite|portee|alcance"),
    ARMOR_CLASS("(base)?(ac|armou?rclass)(ac|string)?"),
    STRENGTH("(min|minimum|required)?(str|strength)(req|required|requirement|minimum)?|requirements?"),
    STEALTH("stealth(disadvantage)?"),
    DESCRIPTION("(item)?(desc|description)|notes?|text|details|effects?|special|comments?|beschreibung|descripcion");

    private static final Set<String> COINS =
            Set.of("cp", "sp", "ep", "gp", "pp", "copper", "silver", "electrum", "gold", "platinum");
    private static final Set<String> WEIGHTS = Set.of("lb", "lbs", "pounds", "kg", "oz");
    private static final Set<String> FILLERS = Set.of("in", "each", "per", "piece", "pieces", "ft", "feet");
    private static final Pattern HUMP = Pattern.compile("(?<=[a-z])(?=[A-Z])");
    private static final int LONGEST_HEADING = 60;

    private final Pattern headings;

    Detail(String headings) {
        this.headings = Pattern.compile(headings);
    }

    /** What a column of this heading holds: {@code Cost (gp)}, {@code weightLb}, {@code item_name}. */
    public static Optional<Detail> headed(String heading) {
        var words = words(heading);
        String bare = words.stream()
                .filter(it -> !COINS.contains(it) && !WEIGHTS.contains(it) && !FILLERS.contains(it))
                .collect(Collectors.joining());
        if (bare.isEmpty()) return unitIn(heading).map(unit -> COINS.contains(unit) ? COST : WEIGHT);
        return Stream.of(values())
                .filter(it -> it.headings.matcher(bare).matches())
                .findFirst();
    }

    /** The coin or weight that a heading names. */
    static Optional<String> unitIn(String heading) {
        return words(heading).stream()
                .filter(it -> COINS.contains(it) || WEIGHTS.contains(it))
                .findFirst();
    }

    private static List<String> words(String heading) {
        return heading.length() > LONGEST_HEADING
                ? List.of()
                : SearchWords.of(HUMP.matcher(heading).replaceAll(" "));
    }

    /** Whether several columns can add to it. */
    boolean gathers() {
        return this == CATEGORY || this == PROPERTIES || this == DESCRIPTION || this == COST;
    }

    @Override
    public String label() {
        return switch (this) {
            case COIN -> "Coin of the cost";
            case BUNDLE -> "Sold in bundles of";
            case ARMOR_CLASS -> "Armor Class";
            case BONUS -> "Magic bonus";
            default -> Keyed.super.label();
        };
    }
}
