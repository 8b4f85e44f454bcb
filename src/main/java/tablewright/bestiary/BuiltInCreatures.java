package tablewright.bestiary;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tablewright.bestiary.api.Creature;
import tablewright.equipment.api.Catalog;
import tablewright.spells.api.SpellList;

/** The creatures in {@code bestiary/*.yaml}, read once. */
@ApplicationScoped
public class BuiltInCreatures {
    private static final List<String> FILES = List.of(
            "aberration",
            "beast",
            "celestial",
            "construct",
            "dragon",
            "elemental",
            "fey",
            "fiend",
            "giant",
            "humanoid",
            "monstrosity",
            "ooze",
            "plant",
            "undead");

    private final Map<String, CreatureEntry> entries = new LinkedHashMap<>();
    private final List<Creature> listed = new ArrayList<>();

    /** Also by the keys of shapechangers' forms, which lead to their creature's key in {@code ownerOfForm}. */
    private final Map<String, Creature> byKey = new HashMap<>();

    private final Map<String, String> ownerOfForm = new HashMap<>();
    private final Map<String, String> keysByName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final CreatureIndex index;

    BuiltInCreatures(Catalog catalog) {
        for (var file : FILES) {
            for (var written : CreatureFormat.file(file).properties()) {
                try {
                    add(written.getKey(), CreatureFormat.read(written.getValue()), catalog);
                } catch (RuntimeException fault) {
                    throw new IllegalStateException(
                            written.getKey() + " in " + file + ".yaml: " + fault.getMessage(), fault);
                }
            }
        }
        index = new CreatureIndex(listed);
    }

    private void add(String key, CreatureEntry entry, Catalog catalog) {
        var maker = new CreatureMaker(entry, key, catalog, SpellList.builtIn());
        var creature = maker.creature();
        entries.put(key, entry);
        listed.add(creature);
        byKey.put(key, creature);
        keysByName.put(creature.name(), key);
        creature.forms().forEach(form -> keysByName.put(form.name(), form.key()));
        for (var form : maker.startingInEachForm()) {
            keysByName.putIfAbsent(form.name(), key);
            byKey.put(form.key(), form);
            ownerOfForm.put(form.key(), key);
        }
    }

    /** A form's key, such as {@code werewolf-human}, gives its creature starting in that form. */
    public Optional<Creature> find(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    public Optional<String> keyOf(String name) {
        return Optional.ofNullable(keysByName.get(name));
    }

    /** A shapechanger is listed once. */
    public List<Creature> all() {
        return Collections.unmodifiableList(listed);
    }

    /** As it is written, for a DM to copy. A form's key gives the whole creature. */
    public Optional<CreatureEntry> entry(String key) {
        return Optional.ofNullable(entries.get(ownerOfForm.getOrDefault(key, key)));
    }

    public Map<String, CreatureEntry> entries() {
        return Collections.unmodifiableMap(entries);
    }

    public CreatureIndex index() {
        return index;
    }
}
