package tablewright.exchange.imports;

import jakarta.ws.rs.core.MultivaluedMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;

/**
 * Something that was done to a preview.
 *
 * @param target the number of a row, or the index of a table
 * @param fields as the form sent them
 */
record Change(Kind kind, int target, Map<String, String> fields) {
    enum Kind {
        CHOICE,
        CHOICE_FOR_TWINS,
        CORRECTION,
        MAPPING
    }

    static Change of(Kind kind, int target, MultivaluedMap<String, String> form) {
        var fields = new HashMap<String, String>();
        form.keySet().forEach(name -> fields.put(name, Objects.toString(form.getFirst(name), "")));
        return new Change(kind, target, fields);
    }

    String field(String name) {
        return fields.getOrDefault(name, "");
    }

    Row.Choice choice() {
        return Fields.choice(Row.Choice.class, "choice", field("choice"))
                .orElseThrow(() -> Refusal.badInput("Choose what to do with it."));
    }
}
