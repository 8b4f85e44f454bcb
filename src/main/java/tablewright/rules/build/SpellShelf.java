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
import tablewright.rules.content.Lists;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.sheet.SheetRules;
import tablewright.rules.spellcasting.SpellInForce;

/** A campaign's spells, as a builder offers them. */
public final class SpellShelf {
    private static final Pattern END_OF_SENTENCE = Pattern.compile("(?<=[a-z)]\\.) (?=[A-Z])|\n");

    private final Map<String, Spell> byKey = new LinkedHashMap<>();
    private final Map<String, Decision.Offer> offers = new ConcurrentHashMap<>();
    private final List<List<Spell>> byLevel = new ArrayList<>();
    private final Map<String, Shelved> shelved = new HashMap<>();

    /** {@code rank} is its place among the favorites, or beyond them all. */
    private record Shelved(SpellInForce inForce, int rank) {
        int level() {
            return inForce.spell().level();
        }
    }

    /** {@code favorites} are the keys of those that defaults take, best first. */
    public SpellShelf(List<Spell> spells, List<String> favorites, SheetRules rules) {
        var ranks = new HashMap<String, Integer>();
        favorites.forEach(key -> ranks.putIfAbsent(key, ranks.size()));
        spells.forEach(it -> shelved.put(
                it.key(), new Shelved(SpellInForce.of(it, rules), ranks.getOrDefault(it.key(), Integer.MAX_VALUE))));
        for (int level = 0; level <= Spell.HIGHEST_LEVEL; level++) byLevel.add(new ArrayList<>());
        spells.forEach(it -> byLevel.get(level(it)).add(it));
        for (var ofLevel : byLevel) {
            ofLevel.sort(Comparator.comparing(Spell::name));
            ofLevel.forEach(it -> byKey.put(it.key(), it));
        }
    }

    /** By its key, or by its name as homebrew may give it. */
    public Optional<Spell> find(String key) {
        return Optional.ofNullable(byKey.get(key))
                .or(() -> all().filter(it -> it.name().equalsIgnoreCase(key)).findFirst());
    }

    List<Spell> spells(Collection<String> keys) {
        var found = new ArrayList<Spell>();
        keys.forEach(key -> find(key).ifPresent(found::add));
        return found;
    }

    /** By level, then by name. */
    public Stream<Spell> all() {
        return byKey.values().stream();
    }

    /** In the order of {@link #all}. */
    List<Spell> ofLevels(int lowest, int highest) {
        var spells = new ArrayList<Spell>();
        for (int level = Math.max(0, lowest); level <= Math.min(highest, Spell.HIGHEST_LEVEL); level++) {
            spells.addAll(byLevel.get(level));
        }
        return spells;
    }

    /** Under the rules in force. */
    public int level(Spell spell) {
        return Objects.requireNonNull(shelved.get(spell.key())).level();
    }

    boolean isJinx(Spell spell) {
        return Objects.requireNonNull(shelved.get(spell.key())).inForce().jinx();
    }

    Decision.Offer offer(Spell spell) {
        return offers.computeIfAbsent(spell.key(), key -> describe(spell));
    }

    /**
     * The best of each level from the highest down, then the second best of each. From the third best on, the lowest
     * level comes first, as it has the most slots.
     */
    List<String> bestFirst(List<Spell> spells, IntUnaryOperator mostOfLevel) {
        var levels = new TreeMap<Integer, List<String>>(Comparator.reverseOrder());
        var ranked = Lists.map(spells, it -> Objects.requireNonNull(shelved.get(it.key())));
        ranked.sort(Comparator.comparingInt(Shelved::rank));
        for (var it : ranked) {
            levels.computeIfAbsent(it.level(), key -> new ArrayList<>())
                    .add(it.inForce().plain().key());
        }
        levels.replaceAll((level, keys) -> keys.subList(0, Math.min(keys.size(), mostOfLevel.applyAsInt(level))));
        var order = new ArrayList<String>();
        int longest = levels.values().stream().mapToInt(List::size).max().orElse(0);
        for (int rank = 0; rank < longest; rank++) {
            for (var keys : (rank < 2 ? levels : levels.descendingMap()).values()) {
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
