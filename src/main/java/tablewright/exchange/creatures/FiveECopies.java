package tablewright.exchange.creatures;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tablewright.exchange.text.Nodes;
import tablewright.exchange.text.Problem;
import tablewright.platform.api.Refusal;

/** Works out a 5etools monster that is written as a copy of another in its file, with changes. */
final class FiveECopies {
    private static final int LONGEST_CHAIN = 5;
    private static final int MOST_CHANGES = 50;

    /** In characters. A small file could otherwise copy one long creature until memory ran out. */
    private static final int MOST_COPIED = 20_000_000;

    private final Map<String, JsonNode> byName = new HashMap<>();
    private long copied;

    FiveECopies(JsonNode monsters) {
        Json.items(monsters).forEach(it -> byName.putIfAbsent(Json.text(it), it));
    }

    /** {@code problems} gets what could not be applied. */
    JsonNode resolve(JsonNode monster, List<Problem> problems) {
        return resolve(monster, problems, 0);
    }

    private JsonNode resolve(JsonNode monster, List<Problem> problems, int depth) {
        var copy = monster.path("_copy");
        if (!copy.isObject()) return monster;
        var original = byName.get(Json.text(copy));
        if (original == null || Json.text(copy).equals(Json.text(monster)) || depth == LONGEST_CHAIN) {
            problems.add(new Problem(
                    "Copy",
                    "It copies " + Json.text(copy) + ", which is not in this file, so only its own changes are read."));
            original = Nodes.of();
        }
        copied += original.toString().length();
        if (copied > MOST_COPIED) {
            throw Refusal.badInput("This file's copies of creatures come to more than 20 MB. Import it in parts.");
        }
        var whole = Nodes.of();
        for (var source : List.of(resolve(original, problems, depth + 1), monster)) {
            source.properties().forEach(field -> whole.set(field.getKey(), field.getValue()));
        }
        copy.path("_mod")
                .propertyStream()
                .limit(MOST_CHANGES)
                .forEach(list -> Json.items(list.getValue())
                        .limit(MOST_CHANGES)
                        .filter(change -> !apply(whole, list.getKey(), change))
                        .forEach(change -> problems.add(new Problem(
                                "Copy", "Its change “" + Json.text(change.path("mode")) + "” is not made."))));
        return whole;
    }

    private static boolean apply(ObjectNode monster, String field, JsonNode change) {
        var list = Json.items(monster.path(field)).collect(Collectors.toCollection(ArrayList::new));
        var items = Json.items(change.path("items")).toList();
        var named = Json.items(Json.first(change, "replace", "names", "items"))
                .map(Json::text)
                .collect(Collectors.toSet());
        switch (change.isTextual() ? change.asText() : Json.text(change.path("mode"))) {
            case "remove" -> list.clear();
            case "prependArr" -> list.addAll(0, items);
            case "appendArr", "appendIfNotExistsArr", "insertArr" -> list.addAll(items);
            case "removeArr" -> list.removeIf(it -> named.contains(Json.text(it)));
            case "replaceArr", "replaceOrAppendArr" -> {
                int at = (int) list.stream()
                        .takeWhile(it -> !named.contains(Json.text(it)))
                        .count();
                list.removeIf(it -> named.contains(Json.text(it)));
                list.addAll(at, items);
            }
            default -> {
                // Replacing the creature's name in every sentence changes no figure.
                return field.equals("*") && Json.text(change.path("mode")).equals("replaceTxt");
            }
        }
        monster.set(field, Nodes.list(list.toArray()));
        return true;
    }
}
