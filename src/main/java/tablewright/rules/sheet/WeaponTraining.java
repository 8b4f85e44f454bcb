package tablewright.rules.sheet;

import java.util.List;
import java.util.TreeSet;
import tablewright.rules.content.Lists;
import tablewright.rules.content.StatBlock;

/**
 * The weapons that a character has learned, kept the same under every rule of proficiency. Each rule reads the part
 * that it goes by.
 *
 * @param entries {@link #SIMPLE}, {@link #MARTIAL}, weapons' keys, and the keys of groups after {@link #GROUP}; none
 *     at all where nothing is recorded, which counts as having learned everything
 */
public record WeaponTraining(List<String> entries) {
    /** Its key in {@link StatBlock#picks}. */
    public static final String KEY = "weapon-training";

    public static final String SIMPLE = "simple";
    public static final String MARTIAL = "martial";
    public static final String GROUP = "group:";

    public WeaponTraining {
        var distinct = new TreeSet<>(entries);
        distinct.remove("");
        entries = List.copyOf(distinct);
    }

    public static WeaponTraining of(StatBlock creature) {
        return read(creature.picks().getOrDefault(KEY, ""));
    }

    public static WeaponTraining read(String stored) {
        return new WeaponTraining(List.of(stored.split(",", -1)));
    }

    public String write() {
        return String.join(",", entries);
    }

    /** As plain 5e has it: by the weapon's category or its name. Groups alone say nothing about that. */
    public boolean covers(String weaponKey, boolean martial) {
        return Lists.all(entries, it -> it.startsWith(GROUP))
                || entries.contains(weaponKey)
                || entries.contains(martial ? MARTIAL : SIMPLE);
    }

    /** The keys of the weapons that were learned one by one. */
    public List<String> weapons() {
        return entries.stream()
                .filter(it -> !it.equals(SIMPLE) && !it.equals(MARTIAL) && !it.startsWith(GROUP))
                .toList();
    }

    public List<String> groups() {
        return entries.stream()
                .filter(it -> it.startsWith(GROUP))
                .map(it -> it.substring(GROUP.length()))
                .toList();
    }
}
