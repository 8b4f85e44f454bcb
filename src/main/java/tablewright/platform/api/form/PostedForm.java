package tablewright.platform.api.form;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.form.Input.Part;
import tablewright.platform.api.form.Input.Rows;
import tablewright.rules.dice.BadInput;

/** Turns posted fields into a tree of what was typed, and remembers which control each branch came from. */
public final class PostedForm {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonNode BLANK = MissingNode.getInstance();
    private static final int LONGEST_NAME = 1000;
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]+)\"");

    private final Map<String, List<String>> fields;
    private final Input.Group root;
    private final Map<List<String>, Place> places = new HashMap<>();

    /**
     * @param path in the tree
     * @param trail the labels that lead a DM there
     */
    private record Place(String name, List<String> path, List<String> trail) {

        Place into(String namePart, @Nullable String pathPart, @Nullable String label) {
            return new Place(
                    name.isEmpty() ? namePart : name + "." + namePart, with(path, pathPart), with(trail, label));
        }

        private static List<String> with(List<String> steps, @Nullable String step) {
            return step == null
                    ? steps
                    : Stream.concat(steps.stream(), Stream.of(step)).toList();
        }
    }

    PostedForm(Input.Group root, Map<String, List<String>> fields) {
        this.root = root;
        this.fields = fields;
    }

    /** Throws {@link Notation.Unreadable} where a row of a map has no key, or another's. */
    public ObjectNode tree() {
        return group(new Place("", List.of(), List.of()), root);
    }

    /** Points at the control, or else the nearest row, in which the tree could not be read. */
    public Fault faultOf(Notation.Unreadable unreadable) {
        for (int length = unreadable.path().size(); length > 0; length--) {
            var place = places.get(unreadable.path().subList(0, length));
            if (place != null) {
                return new Fault(place.name(), String.join(" › ", place.trail()) + ": " + unreadable.reason());
            }
        }
        return new Fault("", String.valueOf(unreadable.getMessage()));
    }

    /** Points at a control that holds the name that the message quotes first, if there is one. */
    public Fault faultOf(BadInput misfit) {
        var message = String.valueOf(misfit.getMessage());
        var quoted = QUOTED.matcher(message);
        var holders = quoted.find()
                ? fields.keySet().stream().filter(name -> typed(name).equals(quoted.group(1)))
                : Stream.<String>empty();
        var words = message.toLowerCase(Locale.ROOT);
        Comparator<String> inListNamedFirst =
                Comparator.comparing(name -> !words.contains(name.split("\\.", 2)[0] + " "));
        return new Fault(holders.sorted().min(inListNamedFirst).orElse(""), message);
    }

    private JsonNode read(Place place, Input input) {
        if (place.name().length() > LONGEST_NAME) throw Refusal.badInput("This form is nested too deeply.");
        places.put(place.path(), place);
        if (input instanceof Input.Group group) return group(place, group);
        if (input instanceof Rows rows) return rows(place, rows);
        if (input instanceof Input.Ticks) {
            var ticked = NODES.arrayNode();
            all(place.name()).forEach(ticked::add);
            return ticked;
        }
        var typed = typed(place.name());
        if (input instanceof Input.Words words) {
            var word = Input.named(words.words().get(), typed);
            var inside = place.into(word.name(), word.name(), word.label().text());
            var value = read(inside, word.input());
            places.put(inside.path(), new Place(place.name(), inside.path(), inside.trail()));
            return NODES.objectNode().set(word.name(), value);
        }
        if (typed.isEmpty()) return BLANK;
        return input instanceof Input.Flag ? NODES.booleanNode(true) : NODES.textNode(typed);
    }

    private ObjectNode group(Place place, Input.Group group) {
        var values = NODES.objectNode();
        for (var part : group.parts()) {
            boolean unlabeled = part.input() instanceof Input.Group inner && !inner.grid();
            var value = read(
                    place.into(
                            part.name(),
                            part.name(),
                            unlabeled ? null : part.label().text()),
                    part.input());
            if (!value.isMissingNode()) values.set(part.name(), value);
        }
        return values;
    }

    private JsonNode rows(Place place, Rows rows) {
        var ids = all(place.name());
        if (rows.kind() == Rows.Kind.AT_MOST_ONE) {
            return ids.isEmpty() ? BLANK : read(place.into(ids.get(0), null, null), rows.item());
        }
        if (rows.kind() == Rows.Kind.MAP && rows.item() instanceof Input.Group pair) {
            return map(place, ids, Input.named(pair.parts(), Rows.KEY), Input.named(pair.parts(), Rows.VALUE));
        }
        var items = NODES.arrayNode();
        for (var id : ids) {
            var name = typed(place.name() + "." + id + ".name");
            var item = read(place.into(id, Integer.toString(items.size()), name.isEmpty() ? null : name), rows.item());
            if (!item.isMissingNode()) items.add(item);
        }
        return items;
    }

    private JsonNode map(Place place, List<String> ids, Part keyPart, Part valuePart) {
        var pairs = NODES.objectNode();
        for (var id : ids) {
            var key = typed(place.name() + "." + id + "." + Rows.KEY);
            var value = read(place.into(id + "." + Rows.VALUE, key, key), valuePart.input());
            if (key.isEmpty() || pairs.has(key) || value.isMissingNode()) {
                var wrong = key.isEmpty() || pairs.has(key) ? keyPart : valuePart;
                var at = place.into(id + "." + wrong.name(), id, wrong.label().text());
                places.put(at.path(), at);
                throw new Notation.Unreadable(
                        at.path(), pairs.has(key) ? "“" + key + "” is there twice." : "This is required.");
            }
            pairs.set(key, value);
        }
        return pairs;
    }

    private String typed(String name) {
        return all(name).stream().findFirst().orElse("").strip();
    }

    private List<String> all(String name) {
        return fields.getOrDefault(name, List.of()).stream().distinct().toList();
    }
}
