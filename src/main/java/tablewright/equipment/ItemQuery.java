package tablewright.equipment;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Predicate;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Item;
import tablewright.platform.api.Fields;
import tablewright.rules.content.Keyed;
import tablewright.rules.gear.Amounts;

/** The catalog's search form, and the same parameters of the JSON call, as they were typed. */
public class ItemQuery {
    /** What the DM can ask for besides the usual list. */
    enum Show implements Keyed {
        OFFERED,
        HIDDEN,
        CHANGED,
        OTHER_RULES,
        REMOVED
    }

    private static final String PLAIN = "plain";
    private static final String MAGIC = "magic";
    private static final int LONGEST = 60;

    @RestQuery
    public @Nullable String q;

    @RestQuery
    public @Nullable String category;

    /** {@code plain}, {@code magic} or a rarity. */
    @RestQuery
    public @Nullable String rarity;

    @RestQuery
    public @Nullable String maxCost;

    @RestQuery
    public @Nullable String show;

    /** A column's heading, with a minus before it for the highest first. */
    @RestQuery
    public @Nullable String sort;

    @RestQuery
    public @Nullable String skip;

    /** All that match, in order. */
    List<Entry> in(Shelf shelf, boolean dm) {
        var search = Search.of(q);
        var wanted = ofCategory().and(ofRarity());
        var found = Fields.choice(Show.class, "list", show)
                .filter(it -> dm)
                .map(it -> shelf.matching(search, shown(it).and(wanted)))
                .orElseGet(() -> shelf.listed(search, dm, wanted));
        return ItemOrder.sorted(affordable(found), Fields.optionalText("The order", sort, LONGEST), shelf);
    }

    int skipped() {
        return Fields.optionalWholeNumber("The number to skip", skip, 0, 1_000_000)
                .orElse(0);
    }

    /** This search as a query string, in another order or from another row. */
    String with(@Nullable String order, int skipped) {
        var parameters = new LinkedHashMap<String, @Nullable String>();
        parameters.put("q", q);
        parameters.put("category", category);
        parameters.put("rarity", rarity);
        parameters.put("maxCost", maxCost);
        parameters.put("show", show);
        parameters.put("sort", order);
        parameters.put("skip", skipped == 0 ? null : Integer.toString(skipped));
        var query = new StringJoiner("&", "?", "");
        parameters.forEach((name, value) -> {
            if (value != null && !value.isEmpty())
                query.add(name + "=" + URLEncoder.encode(value, StandardCharsets.UTF_8));
        });
        return query.toString();
    }

    private static Predicate<Facet> shown(Show asked) {
        return switch (asked) {
            case OFFERED -> Facet::isOffered;
            case HIDDEN -> it -> it.standing() == Entry.Standing.HIDDEN;
            case CHANGED -> it -> it.origin() != Entry.Origin.BUILT_IN && it.standing() != Entry.Standing.UNLISTED;
            case OTHER_RULES -> it -> it.standing() == Entry.Standing.OTHER_RULES;
            case REMOVED -> it -> it.standing() == Entry.Standing.UNLISTED;
        };
    }

    private Predicate<Facet> ofCategory() {
        var asked = Fields.choice(Item.Category.class, "category", category).orElse(null);
        return it -> asked == null || it.category() == asked;
    }

    private Predicate<Facet> ofRarity() {
        String word = Fields.optionalText("The rarity", rarity, LONGEST).toLowerCase(Locale.ROOT);
        if (word.isEmpty()) return it -> true;
        if (word.equals(PLAIN) || word.equals(MAGIC)) return it -> it.isMagic() == word.equals(MAGIC);
        var asked = Keyed.parse(Item.Rarity.class, "rarity", word);
        return it -> it.rarity() == asked;
    }

    /** The field is read while it is being typed, so a bare number is gold here. */
    private List<Entry> affordable(List<Entry> found) {
        String typed = Fields.optionalText("The highest cost", maxCost, LONGEST);
        if (typed.isEmpty()) return found;
        long most = Amounts.copper(
                "The highest cost", typed.matches("[\\d,. ]+") ? typed.replaceFirst("[,. ]+$", "") + " gp" : typed);
        return found.stream().filter(entry -> entry.item().costCopper() <= most).toList();
    }
}
