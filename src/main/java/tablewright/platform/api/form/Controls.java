package tablewright.platform.api.form;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import tablewright.platform.api.form.Control.Kind;
import tablewright.platform.api.form.Input.Part;
import tablewright.platform.api.form.Input.Rows;

/** Draws values, written in the notation's long form, as the controls of a form. */
final class Controls {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private Controls() {}

    /** A record gives one control for each field, and anything else a single one. */
    static List<Control> of(String name, Label label, Input input, JsonNode value) {
        if (!(input instanceof Input.Group group)) return List.of(single(name, label, input, value));
        var parts = group.parts().stream()
                .flatMap(it -> of(name + "." + it.name(), it.label(), it.input(), value.path(it.name())).stream())
                .toList();
        return group.grid() ? List.of(Control.holding(Kind.GRID, name, label, "", "", parts)) : parts;
    }

    private static Control single(String name, Label label, Input input, JsonNode value) {
        if (input instanceof Input.Text text) {
            boolean prose = label.prose() || value.asText().contains("\n");
            return Control.text(prose ? Kind.PROSE : Kind.TEXT, name, label, text.width(), value.asText());
        }
        if (input instanceof Input.Choice choice) {
            return Control.choosing(Kind.CHOICE, name, label, choice.options(), List.of(value.asText(choice.usual())));
        }
        if (input instanceof Input.Ticks ticks) return ticks(name, label, ticks, value);
        if (input instanceof Rows rows) return rows(name, label, rows, value);
        return Control.text(Kind.FLAG, name, label, "", value.asBoolean() ? "true" : "");
    }

    /** The ticked ones come first and in their own order, which is the order that they are posted in. */
    private static Control ticks(String name, Label label, Input.Ticks ticks, JsonNode value) {
        var chosen = value.valueStream().map(JsonNode::asText).toList();
        var options = ticks.options().stream()
                .sorted(Comparator.comparingInt(
                        it -> chosen.contains(it.key()) ? chosen.indexOf(it.key()) : chosen.size()))
                .toList();
        return Control.choosing(Kind.TICKS, name, label, options, chosen);
    }

    private static Control rows(String name, Label label, Rows rows, JsonNode value) {
        List<JsonNode> items = switch (rows.kind()) {
            case LIST -> value.valueStream().toList();
            case AT_MOST_ONE -> value.isMissingNode() ? List.of() : List.of(value);
            case MAP ->
                value.propertyStream()
                        .<JsonNode>map(it ->
                                NODES.objectNode().put(Rows.KEY, it.getKey()).set(Rows.VALUE, it.getValue()))
                        .toList();
        };
        return Control.holding(
                rows.item() instanceof Input.Words || label.picked() ? Kind.PICKED_ROWS : Kind.ROWS,
                name,
                label,
                rows.kind() == Rows.Kind.AT_MOST_ONE ? "single" : "",
                "",
                IntStream.range(0, items.size())
                        .mapToObj(i -> row(name + "." + i, label, rows.item(), items.get(i)))
                        .toList());
    }

    static Control row(String name, Label list, Input item, JsonNode value) {
        if (item instanceof Input.Words words) {
            var word = Input.named(words.words().get(), value.fieldNames().next());
            var parts = of(name + "." + word.name(), word.label(), word.input(), value.path(word.name()));
            return Control.holding(Kind.ROW, name, word.label(), "word", word.name(), parts);
        }
        var parts = of(name, list.ofRow(), item, value);
        var style = list.folded() ? "folded" : parts.size() == 1 ? "lone" : parts.size() == 2 ? "pair" : "box";
        return Control.holding(Kind.ROW, name, list.ofRow(), style, "", parts);
    }

    /** What a new row holds. */
    static JsonNode blank(Label label, Input input) {
        if (input instanceof Input.Group group) {
            var fields = NODES.objectNode();
            for (Part part : group.parts()) {
                fields.set(part.name(), blank(part.label(), part.input()));
            }
            return fields;
        }
        if (label.start().isEmpty()) return MissingNode.getInstance();
        if (!(input instanceof Rows rows)) return NODES.textNode(label.start());
        var first = blank(Label.of("", ""), rows.item());
        return rows.kind() == Rows.Kind.MAP
                ? NODES.objectNode().set("", first.path(Rows.VALUE))
                : NODES.arrayNode().add(first);
    }
}
