package tablewright.exchange.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tablewright.exchange.files.OwnFormat;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;

/** A pack on its way out: what was chosen, with the campaign's own spells, items and creatures that it names. */
public final class Packing {
    /** Our keys, as they stand in an entry. */
    static final Pattern KEY = Pattern.compile("[a-z0-9-]{6,}");

    private final Stock stock;
    private final Map<PackEntry.Kind, Map<String, String>> leftOut = new EnumMap<>(PackEntry.Kind.class);

    /** Refuses a key that the campaign does not have, and an empty pack. */
    public Packing(Stock stock, Map<PackEntry.Kind, ? extends Collection<String>> chosen) {
        this.stock = stock;
        Stream.of(PackEntry.Kind.values()).forEach(kind -> leftOut.put(kind, stock.names(kind)));
        var unread = new EnumMap<PackEntry.Kind, List<String>>(PackEntry.Kind.class);
        chosen.forEach((kind, keys) -> new LinkedHashSet<>(keys).forEach(key -> {
            if (!take(kind, key, unread)) {
                throw Refusal.notFound("The campaign has no " + kind.key() + " “" + key + "” of its own.");
            }
        }));
        if (unread.isEmpty()) {
            throw Refusal.badInput("The pack would be empty. It takes the campaign's own creatures, items and spells.");
        }
        while (!unread.isEmpty() && leftOut.values().stream().anyMatch(it -> !it.isEmpty())) {
            var round = new EnumMap<>(unread);
            unread.clear();
            round.forEach((kind, keys) -> stock.entries(kind, keys).forEach(it -> takeNamedBy(it, unread)));
        }
    }

    private Map<String, String> leftOut(PackEntry.Kind kind) {
        return leftOut.getOrDefault(kind, Map.of());
    }

    private boolean take(PackEntry.Kind kind, String key, Map<PackEntry.Kind, List<String>> unread) {
        return leftOut(kind).remove(key) != null
                && unread.computeIfAbsent(kind, none -> new ArrayList<>()).add(key);
    }

    private void takeNamedBy(PackEntry packed, Map<PackEntry.Kind, List<String>> unread) {
        KEY.matcher(packed.key() + " " + packed.entry())
                .results()
                .forEach(key -> leftOut.keySet().forEach(kind -> take(kind, key.group(), unread)));
        var tree = packed.tree();
        var casting = tree.has("powers") ? Notation.parse(tree.path("powers").asText()) : tree.path("spellcasting");
        var names = new ArrayList<>(casting.findValuesAsText("spell"));
        casting.findValues("spells").forEach(list -> names.addAll(texts(list)));
        names.forEach(name -> stock.spells.named(name).ifPresent(it -> take(PackEntry.Kind.SPELL, it.key(), unread)));
    }

    private static List<String> texts(JsonNode list) {
        return (list.isArray() ? list.valueStream() : Stream.of(list))
                .map(JsonNode::asText)
                .toList();
    }

    /** With one entry on a line, so that two packs can be compared. */
    public void writeTo(OutputStream bytes) throws IOException {
        var file = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
        String start = OwnFormat.start(PackEntry.FORMAT, PackEntry.VERSION).toString();
        file.write(start, 0, start.length() - 1);
        for (var kind : PackEntry.Kind.values()) {
            var keys = stock.names(kind).keySet().stream()
                    .filter(it -> !leftOut(kind).containsKey(it))
                    .sorted()
                    .toList();
            file.write(",\n\"" + kind.plural() + "\":[");
            var entries = stock.entries(kind, keys).iterator();
            for (String joint = "\n"; entries.hasNext(); joint = ",\n")
                file.write(joint + entries.next().written());
            file.write("]");
        }
        file.write("}\n");
        file.flush();
    }
}
