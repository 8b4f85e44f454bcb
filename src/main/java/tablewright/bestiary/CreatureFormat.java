package tablewright.bestiary;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tablewright.bestiary.api.Creature;
import tablewright.platform.api.BuiltInYaml;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.feature.Feature;

/**
 * Reads and writes creature entries. Reading throws {@link Notation.Unreadable}. In a list of features, a name alone
 * stands for a shared trait; what is written has the whole of it.
 */
public final class CreatureFormat {
    private static final String FEATURES = "features";
    private static final int LONGEST_ENTRY = 50_000;

    /** By name, each with all its parts. */
    private static final Map<String, List<Feature>> SHARED =
            Notation.read(file("traits"), new TypeReference<List<Feature>>() {}).stream()
                    .collect(Collectors.groupingBy(
                            Creature::headingOf,
                            () -> new TreeMap<>(String.CASE_INSENSITIVE_ORDER),
                            Collectors.toUnmodifiableList()));

    private CreatureFormat() {}

    /** The features that many creatures have, such as Pack Tactics, in order of name. */
    public static Map<String, List<Feature>> sharedTraits() {
        return Collections.unmodifiableMap(SHARED);
    }

    public static CreatureEntry read(String yamlOrJson) {
        return read(Notation.parse(yamlOrJson));
    }

    public static CreatureEntry read(JsonNode entry) {
        var whole = entry.deepCopy();
        spellOut(whole);
        whole.path("forms").forEach(CreatureFormat::spellOut);
        return Notation.read(whole, CreatureEntry.class);
    }

    public static ObjectNode tree(CreatureEntry entry) {
        return (ObjectNode) Notation.tree(entry);
    }

    public static String json(CreatureEntry entry) {
        return Notation.json(entry);
    }

    /** As {@link #json}, but refuses an entry that is too long to store. */
    public static String stored(CreatureEntry entry) {
        var json = json(entry);
        if (json.length() > LONGEST_ENTRY) {
            throw Refusal.badInput(String.format(
                    Locale.US, "This creature is too long: the limit is %,d characters in all.", LONGEST_ENTRY));
        }
        return json;
    }

    /** One of {@code bestiary/*.yaml}. */
    static JsonNode file(String name) {
        return BuiltInYaml.read("bestiary/" + name);
    }

    private static void spellOut(JsonNode owner) {
        if (owner instanceof ObjectNode fields && fields.hasNonNull(FEATURES)) {
            var listed = fields.get(FEATURES);
            ArrayNode whole = JsonNodeFactory.instance.arrayNode();
            for (var feature : listed.isArray() ? listed : List.of(listed)) {
                if (feature.isTextual()) {
                    shared(feature.asText().strip()).forEach(it -> whole.add(Notation.tree(it)));
                } else {
                    whole.add(feature);
                }
            }
            fields.set(FEATURES, whole);
        }
    }

    private static List<Feature> shared(String name) {
        var parts = SHARED.get(name);
        if (parts == null) {
            throw Figures.refused(
                    FEATURES,
                    "\"" + name + "\" is not a shared trait. Write it out, or use one of: "
                            + String.join(", ", SHARED.keySet()) + ".");
        }
        return parts;
    }
}
