package tablewright.platform.api.form;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tablewright.platform.api.SearchWords;
import tablewright.platform.api.Secrets;
import tablewright.platform.api.form.Input.Part;
import tablewright.platform.api.form.Input.Rows;

/** The form of one type of record. It follows the record's fields and the vocabulary's words as they are. */
public final class RecordForm {
    private static final Pattern NAME = Pattern.compile("[\\w.-]{1,1000}");
    private static final int ID_LENGTH = 6;

    private final Input.Group root;

    /** A word that can be added to a list. */
    public record Offer(String word, Label label) {}

    /** {@code labels} add to the vocabulary's. {@code catalogs} has the options of each catalog that a label names. */
    public RecordForm(Class<? extends Record> record, JsonNode labels, Map<String, List<Option>> catalogs) {
        root = new Inputs(new Labels(labels), catalogs).ofRecord(record);
    }

    /** The controls of each of the record's fields. */
    public Map<String, List<Control>> draw(JsonNode tree) {
        var controls = new LinkedHashMap<String, List<Control>>();
        root.parts()
                .forEach(it ->
                        controls.put(it.name(), Controls.of(it.name(), it.label(), it.input(), tree.path(it.name()))));
        return controls;
    }

    public PostedForm posted(Map<String, List<String>> fields) {
        return new PostedForm(root, fields);
    }

    public Label labelOf(String list) {
        return find(list).label();
    }

    /** The words that fit a search, those whose own name fits first. Empty unless the list's rows are words. */
    public List<Offer> wordsOf(String list, String query) {
        var typed = SearchWords.of(query);
        return itemOf(find(list)) instanceof Input.Words words
                ? words.words().get().stream()
                        .map(word -> new Offer(word.name(), word.label()))
                        .filter(it -> SearchWords.unmatched(
                                        typed,
                                        it.label().text() + " " + it.label().hint())
                                .isEmpty())
                        .sorted(Comparator.comparingInt(it ->
                                SearchWords.unmatched(typed, it.label().text()).size()))
                        .toList()
                : List.of();
    }

    /** {@code word} is read only if the list's rows are words. */
    public Control blankRow(String list, String word) {
        var item = itemOf(find(list));
        if (item instanceof Input.Words words) {
            var chosen = Input.named(words.words().get(), word);
            return row(
                    list,
                    JsonNodeFactory.instance.objectNode().set(word, Controls.blank(chosen.label(), chosen.input())));
        }
        return row(list, Controls.blank(Label.of("", ""), item));
    }

    /** Its id is random, so that rows can be added without knowing which are on the page. */
    public Control row(String list, JsonNode value) {
        var part = find(list);
        return Controls.row(list + ".n" + Secrets.random().substring(0, ID_LENGTH), part.label(), itemOf(part), value);
    }

    private static Input itemOf(Part list) {
        if (list.input() instanceof Rows rows) return rows.item();
        throw Input.outOfDate();
    }

    private Part find(String name) {
        if (!NAME.matcher(name).matches()) throw Input.outOfDate();
        var part = new Part("", Label.of("", ""), root);
        for (var step : name.split("\\.", -1)) {
            if (part.input() instanceof Input.Group group) {
                part = Input.named(group.parts(), step);
            } else if (part.input() instanceof Input.Words words) {
                part = Input.named(words.words().get(), step);
            } else {
                part = new Part(step, part.label().ofRow(), itemOf(part));
            }
        }
        return part;
    }
}
