package tablewright.bestiary;

import jakarta.ws.rs.DefaultValue;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jboss.resteasy.reactive.RestQuery;
import tablewright.bestiary.api.Creature;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Size;

/** A search and its filters, as the page and the API take them. */
public class TypedSearch {
    private static final int LONGEST_FILTER = 40;

    @RestQuery
    @DefaultValue("")
    public String q = "";

    @RestQuery
    @DefaultValue("")
    public String minChallenge = "";

    @RestQuery
    @DefaultValue("")
    public String maxChallenge = "";

    @RestQuery
    @DefaultValue("")
    public String type = "";

    @RestQuery
    @DefaultValue("")
    public String size = "";

    @RestQuery
    @DefaultValue("")
    public String source = "";

    @RestQuery
    @DefaultValue("")
    public String sort = "";

    @RestQuery
    @DefaultValue("")
    public String offset = "";

    private enum Order implements Keyed {
        NAME,
        CHALLENGE
    }

    /** Everything that matches, in the order asked for. */
    List<Creature> in(CreatureIndex index) {
        double from = challenge("The lowest challenge", minChallenge, 0);
        double to = challenge("The highest challenge", maxChallenge, Double.MAX_VALUE);
        var filter = new CreatureFilter(
                Math.min(from, to),
                Math.max(from, to),
                index.typeCalled(Fields.optionalText("The type", type, LONGEST_FILTER)),
                Fields.choice(Size.class, "size", size),
                Fields.choice(CreatureFilter.Source.class, "source", source));
        var found = index.matches(q, filter);
        boolean byChallenge = Fields.choice(Order.class, "order", sort).equals(Optional.of(Order.CHALLENGE));
        return (byChallenge ? found.sorted(Comparator.comparingDouble(CreatureIndex.Entry::challenge)) : found)
                .map(CreatureIndex.Entry::creature)
                .toList();
    }

    int skipped() {
        return Fields.optionalWholeNumber("The offset", offset, 0, 1_000_000).orElse(0);
    }

    private static double challenge(String label, String typed, double ifBlank) {
        var text = Fields.optionalText(label, typed, LONGEST_FILTER);
        if (text.isEmpty()) return ifBlank;
        var query = CreatureQuery.parse(text);
        if (!query.words().isEmpty() || query.lowestChallenge() != query.highestChallenge()) {
            throw Refusal.badInput(label + " must be a rating such as 1/4 or 5, not “" + text + "”.");
        }
        return query.lowestChallenge();
    }
}
