package tablewright.characters.building;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.BuiltInYaml;
import tablewright.platform.api.Notation;
import tablewright.rules.build.Proficiency;
import tablewright.rules.build.content.Listing;
import tablewright.rules.build.content.ScaledTalent;
import tablewright.rules.build.content.Talent;
import tablewright.rules.dice.BadInput;

/** The races, classes, backgrounds and feats that come with the product, read once. */
public final class BuiltInTalents {
    /** A later file may change the entries of an earlier one. */
    private static final List<String> FILES = List.of(
            "races",
            "backgrounds",
            "classes/shared",
            "classes/barbarian",
            "classes/bard",
            "classes/cleric",
            "classes/druid",
            "classes/fighter",
            "classes/monk",
            "classes/paladin",
            "classes/ranger",
            "classes/rogue",
            "classes/sorcerer",
            "classes/warlock",
            "classes/wizard",
            "feats/styles",
            "feats/feats",
            "feats/revised",
            "feats/speed",
            "house-rules");

    private static final List<Listing> ALL =
            FILES.stream().flatMap(BuiltInTalents::file).toList();

    /** The parts of an entry that say when and how it counts. */
    public record Terms(List<String> under, Listing.@Nullable Mode mode, Map<String, Map<Integer, String>> columns) {}

    private BuiltInTalents() {}

    public static List<Listing> all() {
        return ALL;
    }

    /** One entry as it is written. Its key follows from its name unless it has its own, and the other way round. */
    public static Listing listing(JsonNode written) {
        if (!(written.deepCopy() instanceof ObjectNode entry)) {
            throw new Notation.Unreadable(List.of(), "An entry is a group of fields, such as a name and a kind.");
        }
        var terms = Notation.read(entry.deepCopy().retain("under", "mode", "columns"), Terms.class);
        entry.remove(List.of("under", "mode", "columns"));
        if (!entry.has("key")) entry.put("key", keyFor(entry.path("name").asText()));
        if (!entry.has("name"))
            entry.put("name", Proficiency.words(entry.path("key").asText()));
        if (!entry.has("kind")) entry.put("kind", Talent.Kind.FEATURE.key());
        return Listing.of(
                terms.under(),
                Objects.requireNonNullElse(terms.mode(), Listing.Mode.REPLACES),
                new ScaledTalent(
                        entry.toString(), terms.columns(), text -> Notation.read(Notation.parse(text), Talent.class)));
    }

    public static String keyFor(String name) {
        return name.toLowerCase(Locale.ROOT)
                .replaceAll("['’]", "")
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
    }

    private static Stream<Listing> file(String name) {
        var listings = new ArrayList<Listing>();
        for (var entry : BuiltInYaml.read("characters/" + name)) {
            try {
                listings.add(listing(entry));
            } catch (Notation.Unreadable | BadInput e) {
                throw new IllegalStateException(
                        name + ".yaml, "
                                + entry.path("name").asText(entry.path("key").asText()) + ": " + e.getMessage(),
                        e);
            }
        }
        return listings.stream();
    }
}
