package tablewright.exchange.characters;

import static tablewright.exchange.items.JsonWares.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The modifiers of a D&amp;D Beyond character that are in force. The file also lists those of unused gear and later levels. */
final class BeyondModifiers {
    private final JsonNode character;
    private final List<JsonNode> own = new ArrayList<>();
    private final List<JsonNode> ofGear = new ArrayList<>();

    /** The class of each class feature, and of each option chosen for one, by its id. */
    private final Map<Long, JsonNode> classOf = new HashMap<>();

    BeyondModifiers(JsonNode character) {
        this.character = character;
        var reached = new HashSet<Long>();
        for (var taken : character.path("classes")) {
            features(taken).forEach(feature -> {
                classOf.put(feature.path("id").asLong(), taken);
                if (feature.path("requiredLevel").asInt() <= taken.path("level").asInt())
                    reached.add(feature.path("id").asLong());
            });
        }
        var lists = character.path("modifiers");
        Stream.of("race", "background", "feat")
                .forEach(source -> lists.path(source).forEach(own::add));
        for (var modifier : lists.path("class")) {
            long giver = modifier.path("componentId").asLong();
            var taken = classOf.get(giver);
            boolean onlyForFirstClass = !modifier.path("availableToMulticlass").asBoolean(true);
            if (taken == null
                    || (reached.contains(giver)
                            && (!onlyForFirstClass
                                    || taken.path("isStartingClass").asBoolean(true)))) {
                own.add(modifier);
            }
        }
        addGear(lists.path("item"));
    }

    /** The definitions of a class's features, at every level. */
    static Stream<JsonNode> features(JsonNode taken) {
        return taken.has("classFeatures")
                ? taken.path("classFeatures").valueStream().map(it -> it.path("definition"))
                : Stream.of("/definition/classFeatures", "/subclassDefinition/classFeatures")
                        .flatMap(it -> taken.at(it).valueStream());
    }

    private void addGear(JsonNode listed) {
        var seen = new HashSet<Long>();
        var byItem = listed.valueStream()
                .collect(Collectors.groupingBy(it -> it.path("componentId").asLong()));
        for (var item : character.path("inventory")) {
            var definition = item.path("definition");
            long id = definition.path("id").asLong();
            boolean inUse = item.path("equipped").asBoolean()
                    || !definition.path("canEquip").asBoolean(true);
            boolean potion = definition.path("isConsumable").asBoolean()
                    || text(definition.path("filterType")).equals("Potion");
            if (!inUse || potion || !seen.add(id)) continue;
            var granted = definition.path("grantedModifiers");
            (granted.isEmpty() ? byItem.getOrDefault(id, List.of()).stream() : granted.valueStream())
                    .filter(it -> item.path("isAttuned").asBoolean()
                            || !it.path("requiresAttunement")
                                    .asBoolean(definition.path("canAttune").asBoolean()))
                    .forEach(ofGear::add);
        }
    }

    /** Those of race, class, background and feats. */
    Stream<JsonNode> own(String type) {
        return own.stream().filter(it -> text(it.path("type")).equals(type));
    }

    Stream<JsonNode> own(String type, String subType) {
        return own(type).filter(it -> text(it.path("subType")).equals(subType));
    }

    Stream<JsonNode> ofGear(String type, String subType) {
        return ofGear.stream()
                .filter(it -> text(it.path("type")).equals(type)
                        && text(it.path("subType")).equals(subType));
    }

    Stream<JsonNode> all(String type, String subType) {
        return Stream.concat(own(type, subType), ofGear(type, subType));
    }

    static int value(JsonNode modifier) {
        return modifier.path("value").asInt(modifier.path("fixedValue").asInt());
    }

    static int sum(Stream<JsonNode> modifiers) {
        return modifiers.mapToInt(BeyondModifiers::value).sum();
    }

    static int highest(Stream<JsonNode> modifiers) {
        return modifiers.mapToInt(BeyondModifiers::value).max().orElse(0);
    }

    /** A class's feature counts that class's levels alone. */
    int levelsFor(JsonNode modifier, int characterLevel) {
        var taken = classOf.get(modifier.path("componentId").asLong());
        boolean ofClass = character.at("/modifiers/class").valueStream().anyMatch(modifier::equals);
        return taken != null && ofClass ? taken.path("level").asInt() : characterLevel;
    }
}
