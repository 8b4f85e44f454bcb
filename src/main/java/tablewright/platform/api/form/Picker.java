package tablewright.platform.api.form;

import io.quarkus.qute.TemplateInstance;
import java.util.List;

/** The dialog that asks what to add to a list. */
public record Picker(String base, String list, Label label, String query, List<RecordForm.Offer> words) {

    public TemplateInstance page() {
        return Editor.Templates.picker(this);
    }
}
