package tablewright.campaigns;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.io.IOException;
import java.io.UncheckedIOException;
import tablewright.rules.choices.RuleChoices;

/** Rule choices in the database, as JSON. */
final class StoredRules {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Nearly every request reads its campaign's, and many do so more than once. */
    private static final LoadingCache<String, RuleChoices> READ =
            Caffeine.newBuilder().maximumSize(500).build(StoredRules::parse);

    private StoredRules() {}

    static String write(RuleChoices rules) {
        return JSON.valueToTree(rules).toString();
    }

    static RuleChoices read(String stored) {
        return READ.get(stored);
    }

    private static RuleChoices parse(String stored) {
        try {
            return JSON.readValue(stored, RuleChoices.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
