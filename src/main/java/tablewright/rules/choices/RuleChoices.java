package tablewright.rules.choices;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** A campaign's option keys by topic key, as they are stored. A topic that is left out is plain 5e. */
public record RuleChoices(Map<String, String> options) {
    public static final String PLAIN = "5e";

    /** Plain choices are dropped, so that equal rules are equal records. */
    public RuleChoices {
        var houseRules = new TreeMap<>(options);
        houseRules.values().removeIf(PLAIN::equals);
        options = Collections.unmodifiableSortedMap(houseRules);
    }

    public String chosen(Topic<?> topic) {
        return options.getOrDefault(topic.key(), PLAIN);
    }

    public RuleChoices with(Topic<?> topic, String option) {
        var changed = new HashMap<>(options);
        changed.put(topic.key(), option);
        return new RuleChoices(changed);
    }
}
