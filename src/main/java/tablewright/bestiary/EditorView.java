package tablewright.bestiary;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.bestiary.form.Control;

/**
 * The editor's page.
 *
 * @param action where it is posted, below the campaign's pages
 * @param back where Cancel leads, likewise
 * @param version of the creature that is edited; null for a new one
 */
public record EditorView(
        String title,
        String action,
        String back,
        @Nullable Long version,
        Form form,
        CreatureSheet preview,
        List<String> types) {

    public record Section(String title, List<Control> controls) {}

    /** {@code unseen} is posted back as it is. */
    public record Form(List<Section> sections, Map<String, String> unseen) {}

    public boolean isStored() {
        return version != null;
    }
}
