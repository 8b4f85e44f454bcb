package tablewright.characters.building.homebrew;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tablewright.characters.building.BuiltInTalents;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Notation;
import tablewright.rules.build.Build;
import tablewright.rules.build.content.Grant;
import tablewright.rules.build.content.Listing;
import tablewright.rules.build.content.Need;
import tablewright.rules.build.content.ScaledTalent;
import tablewright.rules.build.content.Talent;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.dice.BadInput;

/**
 * A talent as a DM writes it: on one page with the features that it brings.
 *
 * @param of the race of a subrace, the class of a subclass, or the feature of an option
 */
public record Brew(
        String name,
        Talent.Kind kind,
        String of,
        String text,
        List<Grant> gives,
        List<Feature> features,
        List<Part> parts,
        List<Need> needs,
        boolean repeatable) {

    private static final int LONGEST_NAME = 60;
    private static final int MOST_PARTS = 40;

    /** One of its features. {@code uses} is a number or a formula, and empty if there is nothing to count. */
    public record Part(
            String name,
            int level,
            String text,
            String uses,
            boolean shortRest,
            List<Grant> gives,
            List<Feature> features) {
        public Part {
            name = Fields.text("A feature's name", name, LONGEST_NAME);
            if (level < 0 || level > Build.HIGHEST_LEVEL) throw new BadInput("A feature's level is from 1 to 20.");
            level = Math.max(1, level);
        }
    }

    public Brew {
        name = Fields.text("The name", name, LONGEST_NAME);
        if (parts.size() > MOST_PARTS) throw new BadInput("It can have at most " + MOST_PARTS + " features.");
    }

    /** Itself first, then its features, whose keys follow from its own and their names. */
    List<Listing> listings(String key) {
        var whole = written(this, key, "parts");
        var levels = whole.putObject("levels");
        var entries = new ArrayList<>(List.of(whole));
        for (var part : parts) {
            String partKey = key + "-" + BuiltInTalents.keyFor(part.name());
            if (entries.stream().anyMatch(it -> it.path("key").asText().equals(partKey))) {
                throw new BadInput("Two of its features are called " + part.name() + ".");
            }
            levels.withArrayProperty(Integer.toString(part.level())).add(partKey);
            var entry = written(part, partKey, "level", "uses", "shortRest");
            if (part.text().isEmpty()) entry.put("text", "From " + name + ".");
            if (!part.uses().isEmpty()) entry.withArrayProperty("gives").add(counter(part));
            entries.add(entry);
        }
        if (kind == Talent.Kind.STYLE && of.isEmpty())
            whole.putArray("of").add("fighter").add("paladin").add("ranger");
        if (text.isEmpty() && (kind == Talent.Kind.FEAT || kind == Talent.Kind.FEATURE))
            whole.put("text", "The DM's own.");
        return entries.stream().map(BuiltInTalents::listing).toList();
    }

    /** All that its formulas ask about. */
    Stream<String> namesInFormulas() {
        var uses = parts.stream().map(Brew::counter);
        return Stream.concat(Stream.of(Notation.tree(this)), uses).flatMap(it -> ScaledTalent.namesIn(it.toString()));
    }

    private static ObjectNode written(Record value, String key, String... leftOut) {
        return ((ObjectNode) Notation.tree(value)).remove(List.of(leftOut)).put("key", key);
    }

    private static ObjectNode counter(Part part) {
        var grant = JsonNodeFactory.instance.objectNode();
        grant.putObject("counter")
                .put("uses", "$(" + part.uses() + " atleast 1 atmost 100)")
                .put("shortRest", part.shortRest());
        return grant;
    }
}
