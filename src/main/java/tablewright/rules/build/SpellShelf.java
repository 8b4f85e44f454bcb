package tablewright.rules.build;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.sheet.SheetRules;
import tablewright.rules.spellcasting.SpellInForce;

/** A campaign's spells, as a builder offers them. */
public final class SpellShelf {
    private static final Pattern END_OF_SENTENCE = Pattern.compile("(?<=[a-z)]\\.) (?=[A-Z])|\n");

    private final Map<String, Spell> byKey = new LinkedHashMap<>();
    private final Map<String, Decision.Offer> offers = new ConcurrentHashMap<>();
    private final Map<String, List<Spell>> byList = new ConcurrentHashMap<>();
    private final Map<String, SpellInForce> inForce = new HashMap<>();
    private final Map<String, Integer> ranks = new HashMap<>();

    /** {@code favorites} are the keys of those that defaults take, best first. */
    public SpellShelf(List<Spell> spells, List<String> favorites, SheetRules rules) {
        spells.forEach(it -> inForce.put(it.key(), SpellInForce.of(it, rules)));
        spells.stream()
                .sorted(Comparator.comparingInt(this::level).thenComparing(Spell::name))
                .forEach(it -> byKey.put(it.key(), it));

        favorites.forEach(key -> ranks.putIfAbsent(key, ranks.size()));
    }

    /** By its key, or by its name as homebrew may give it. */
    public Optional<Spell> find(String key) {
        return Optional.ofNullable(byKey.get(key))
                .or(() -> all().filter(it -> it.name().equalsIgnoreCase(key)).findFirst());
    }

    List<Spell> spells(Collection<String> keys) {
        return keys.stream().flatMap(key -> find(key).stream()).toList();
    }

    /** By level, then by name. */
    public Stream<Spell> all() {
        return byKey.values().stream();
    }

    /** Those of a class's list and some more, in the order of {@link #all}. */
    List<Spell> on(String list, Collection<String> moreKeys) {
        return moreKeys.isEmpty() ? byList.computeIfAbsent(list, it -> listed(it, moreKeys)) : listed(list, moreKeys);
    }

    private List<Spell> listed(String list, Collection<String> moreKeys) {
        return all().filter(it -> it.classes().contains(list) || moreKeys.contains(it.key()))
                .toList();
    }

    /** Under the rules in force. */
    public int level(Spell spell) {
        return Objects.requireNonNull(inForce.get(spell.key())).spell().level();
    }

    boolean isJinx(Spell spell) {
        return Objects.requireNonNull(inForce.get(spell.key())).jinx();
    }

    Decision.Offer offer(Spell spell) {
        return offers.computeIfAbsent(spell.key(), key -> describe(spell));
    }

    /**
     * The best of each level from the highest down, then the second best of each. From the third best on, the lowest
     * level comes first, as it has the most slots.
     */
    List<String> bestFirst(List<Spell> spells, IntUnaryOperator mostOfLevel) {
        var byLevel = new TreeMap<Integer, List<String>>(Comparator.reverseOrder());
        spells.stream()
                .sorted(Comparator.comparing(it -> ranks.getOrDefault(it.key(), Integer.MAX_VALUE)))
                .forEach(it -> byLevel.computeIfAbsent(level(it), key -> new ArrayList<>())
                        .add(it.key()));
        byLevel.replaceAll((level, keys) -> keys.subList(0, Math.min(keys.size(), mostOfLevel.applyAsInt(level))));
        var order = new ArrayList<String>();
        int longest = byLevel.values().stream().mapToInt(List::size).max().orElse(0);
        for (int rank = 0; rank < longest; rank++) {
            for (var keys : (rank < 2 ? byLevel : byLevel.descendingMap()).values()) {
                if (rank < keys.size()) order.add(keys.get(rank));
            }
        }
        return order;
    }

    private Decision.Offer describe(Spell spell) {
        String text = spell.school().label() + ", " + spell.time().label() + ", "
                + spell.range().toLowerCase(Locale.ROOT) + (spell.concentration() ? ", concentration" : "")
                + (spell.ritual() ? ", ritual" : "") + ". " + END_OF_SENTENCE.split(spell.description(), 2)[0];
        int level = level(spell);
        return new Decision.Offer(
                spell.key(), spell.name(), level == 0 ? "Cantrips" : "Level " + level, text, "", true);
    }
}
