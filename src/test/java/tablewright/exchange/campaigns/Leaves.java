package tablewright.exchange.campaigns;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tablewright.platform.api.rows.Zips;

/** Every single value in a campaign file by its place, those of the JSON within its texts included. */
final class Leaves {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** A place is such as {@code stack/3/goods/key}. */
    final Map<String, JsonNode> values = new LinkedHashMap<>();

    /** Each table's own ids or keys, in the order of the rows. */
    final Map<String, List<String>> ids = new TreeMap<>();

    Leaves(byte[] file) {
        Zips.unzip(file).forEach((name, lines) -> {
            if (!name.startsWith("tables/")) return;
            String table = name.replaceAll("tables/|\\.jsonl", "");
            // Random keys give no order, but their fights do.
            var rows = lines.lines()
                    .map(Leaves::parse)
                    .sorted(Comparator.comparing(it ->
                            table.equals("fight_roster") ? it.path("fight_id").asLong() : 0L))
                    .toList();
            ids.put(table, rows.stream().map(it -> it.path("id").asText()).toList());
            for (int i = 0; i < rows.size(); i++) add(table + "/" + i, rows.get(i));
        });
    }

    private void add(String place, JsonNode node) {
        if (node.isTextual() && node.asText().matches("(?s)(\\{\"|\\[[{\"]).*")) {
            add(place, parse(node.asText()));
        } else if (node.isArray()) {
            for (int i = 0; i < node.size(); i++) add(place + "/" + i, node.get(i));
        } else if (node.isObject()) {
            for (var field : node.properties()) {
                boolean namesACharacter =
                        place.endsWith("/starts") && field.getKey().startsWith("c");
                if (namesACharacter)
                    values.put(place + "/character", parse(field.getKey().substring(1)));
                add(place + "/" + (namesACharacter ? "square" : field.getKey()), field.getValue());
            }
        } else {
            values.put(place, node);
        }
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
