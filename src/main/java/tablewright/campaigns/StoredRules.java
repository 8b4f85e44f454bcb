package tablewright.campaigns;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import tablewright.rules.choices.RuleChoices;

/** Rule choices in the database, as JSON. */
final class StoredRules {
    private static final ObjectMapper JSON = new ObjectMapper();

    private StoredRules() {}

    static String write(RuleChoices rules) {
        return JSON.valueToTree(rules).toString();
    }

    static RuleChoices read(String stored) {
        try {
            return JSON.readValue(stored, RuleChoices.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
