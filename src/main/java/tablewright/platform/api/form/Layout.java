package tablewright.platform.api.form;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The title of a section, and the names of its fields with spaces between them. */
public record Layout(String title, String fields) {

    /** Fields that no layout names go in a last section. */
    public static List<EditorView.Section> arrange(
            Map<String, List<Control>> byField, List<Layout> layouts, String lastTitle) {
        var left = new LinkedHashMap<>(byField);
        var sections = new ArrayList<EditorView.Section>();
        for (var layout : layouts) {
            sections.add(new EditorView.Section(
                    layout.title(),
                    Arrays.stream(layout.fields().split(" "))
                            .flatMap(field -> Objects.requireNonNull(left.remove(field), field).stream())
                            .toList()));
        }
        if (!left.isEmpty()) {
            sections.add(new EditorView.Section(
                    lastTitle, left.values().stream().flatMap(List::stream).toList()));
        }
        return sections;
    }
}
