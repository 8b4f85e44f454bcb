package tablewright.platform.api.form;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the template {@code platform/form/editor} shows. The addresses are whole paths.
 *
 * @param base under which {@code choices}, {@code row} and {@code preview} answer
 * @param action where it is posted
 * @param create where "Save as new" posts it; empty if that is not offered
 * @param back where Cancel leads
 * @param version of the record that is edited; null for a new one
 */
public record EditorView(
        String title,
        String base,
        String action,
        String create,
        String back,
        @Nullable Long version,
        Form form) {

    /** A card of the form. */
    public record Section(String title, List<Control> controls) {}

    /** {@code unseen} is posted back as it is. */
    public record Form(List<Section> sections, Map<String, String> unseen) {}

    public boolean isStored() {
        return version != null;
    }
}
