package tablewright.rules.choices;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A campaign's rules as they are stored. Only what differs from plain 5e and the usual readings is kept, so that
 * equal rules are equal records.
 *
 * @param options option keys by topic key
 * @param settings by the key of a {@link Ruling} or of a {@link RuleTable.Cell}
 */
public record RuleChoices(Map<String, String> options, Set<String> addOns, Map<String, String> settings) {
    public static final String PLAIN = "5e";

    public RuleChoices {
        var houseRules = new TreeMap<>(options);
        houseRules.values().removeIf(PLAIN::equals);
        options = Collections.unmodifiableSortedMap(houseRules);
        addOns = Collections.unmodifiableSortedSet(new TreeSet<>(addOns));
        settings = Collections.unmodifiableSortedMap(new TreeMap<>(settings));
    }

    public RuleChoices(Map<String, String> options) {
        this(options, Set.of(), Map.of());
    }

    public String chosen(Topic<?> topic) {
        return options.getOrDefault(topic.key(), PLAIN);
    }

    public RuleChoices with(Topic<?> topic, String option) {
        var changed = new HashMap<>(options);
        changed.put(topic.key(), option);
        return new RuleChoices(changed, addOns, settings);
    }

    public RuleChoices withAddOn(String key) {
        return withAddOn(key, true);
    }

    public RuleChoices withAddOn(String key, boolean on) {
        var changed = new HashSet<>(addOns);
        changed.remove(key);
        if (on) {
            changed.add(key);
        }
        return new RuleChoices(options, changed, settings);
    }

    public RuleChoices withAlternative(Ruling ruling) {
        return with(ruling, true);
    }

    public RuleChoices with(Ruling ruling, boolean alternative) {
        return withSetting(ruling.key(), alternative ? Ruling.ALTERNATIVE : "", "");
    }

    public RuleChoices with(RuleTable table, String row, String column, Object value) {
        return with(table.cell(row, column), value.toString());
    }

    public RuleChoices with(RuleTable.Cell cell, String value) {
        return withSetting(cell.key(), value, cell.usual());
    }

    public RuleChoices withSettings(Map<String, String> all) {
        return new RuleChoices(options, addOns, all);
    }

    private RuleChoices withSetting(String key, String value, String usual) {
        var changed = new HashMap<>(settings);
        changed.put(key, value);
        changed.remove(key, usual);
        return withSettings(changed);
    }
}
