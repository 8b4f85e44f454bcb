package tablewright.campaigns;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import tablewright.rules.choices.RuleChoices;

/** Rule choices in the database: a JSON object of option keys by topic key. */
final class StoredRules {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final TypeReference<Map<String, String>> OPTIONS = new TypeReference<>() {};

    private StoredRules() {}

    static String write(RuleChoices rules) {
        return JSON.valueToTree(rules.options()).toString();
    }

    static RuleChoices read(String stored) {
        try {
            return new RuleChoices(JSON.readValue(stored, OPTIONS));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
