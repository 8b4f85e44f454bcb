package tablewright.spells.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.platform.api.BuiltInYaml;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.SearchWords;
import tablewright.rules.content.spell.Spell;

/**
 * The spells that one campaign can use at one moment, in plain 5e. It is in memory and immutable, and the same object
 * for as long as no spell changes. {@link SpellInForce} puts a spell under a campaign's rules.
 */
public final class SpellList {
    private static final Comparator<Spell> ORDER = Comparator.comparingInt(Spell::level)
            .thenComparing(Spell::name, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(Spell::key);

    private static final SpellList BUILT_IN =
            new SpellList(IntStream.rangeClosed(0, Spell.HIGHEST_LEVEL).boxed().flatMap(SpellList::read));
    private static final Map<String, Spell> BUILT_IN_BY_NAME =
            BUILT_IN.all.stream().collect(Collectors.toMap(it -> slug(it.name()), it -> it));

    private final List<Spell> all;
    private final Map<String, Spell> byKey = new HashMap<>();

    private final Map<String, List<Spell>> byClass = new TreeMap<>();

    private SpellList(Stream<Spell> spells) {
        all = spells.sorted(ORDER).toList();
        for (var spell : all) {
            byKey.put(spell.key(), spell);

            spell.classes()
                    .forEach(it -> byClass.computeIfAbsent(it, key -> new ArrayList<>())
                            .add(spell));
        }
    }

    /** It needs no running application. */
    public static SpellList builtIn() {
        return BUILT_IN;
    }

    public SpellList with(Collection<Spell> own) {
        return new SpellList(Stream.concat(all.stream(), own.stream()));
    }

    public Optional<Spell> find(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    /**
     * As creatures and items name it: by its key, or its name in any case and punctuation. A campaign's own spell also
     * answers to its first name, which its key keeps, and gives way to a built-in one.
     */
    public Optional<Spell> named(String typed) {
        return named(typed, all.stream());
    }

    /** Likewise, for a caller that holds a campaign's spells in a list of its own. */
    public static Optional<Spell> named(String typed, Stream<Spell> spells) {
        var slug = slug(typed);
        return BUILT_IN.find(typed.strip())
                .or(() -> Optional.ofNullable(BUILT_IN_BY_NAME.get(slug)))
                .or(() -> spells.filter(SpellList::isOwn)
                        .filter(it -> Stream.of(it.key(), it.name(), it.key().replaceFirst("-[^-]+$", ""))
                                .anyMatch(name -> slug(name).equals(slug)))
                        .findFirst());
    }

    private static String slug(String name) {
        return String.join("", SearchWords.of(name));
    }

    /** Refuses an unknown key with 404. */
    public Spell get(String typedKey) {
        return find(typedKey.strip().toLowerCase(Locale.ROOT)).orElseThrow(() -> noSuch(typedKey));
    }

    /** By level, and then by name. */
    public List<Spell> all() {
        return all;
    }

    /** In the same order. */
    public List<Spell> ofClass(String classKey) {
        return Collections.unmodifiableList(byClass.getOrDefault(classKey, List.of()));
    }

    /** The keys of the classes that have a list, in order. */
    public List<String> classes() {
        return List.copyOf(byClass.keySet());
    }

    /** Whether a DM wrote it. */
    public static boolean isOwn(Spell spell) {
        return !BUILT_IN.byKey.containsKey(spell.key());
    }

    public static Refusal noSuch(String key) {
        return Refusal.notFound("There is no spell “" + key + "”.");
    }

    private static Stream<Spell> read(int level) {
        return BuiltInYaml.read("spells/level-" + level).propertyStream().map(entry -> {
            try {
                return Notation.read(((ObjectNode) entry.getValue()).put("key", entry.getKey()), Spell.class);
            } catch (Notation.Unreadable fault) {
                throw new IllegalStateException(entry.getKey() + ": " + fault.getMessage(), fault);
            }
        });
    }
}
