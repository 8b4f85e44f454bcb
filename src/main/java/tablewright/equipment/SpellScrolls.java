package tablewright.equipment;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.items.Scrolls;

/** The scroll of each built-in spell. Like a variant, it needs no row: its key says how it is made. */
record SpellScrolls(Supplier<List<Spell>> spells) {
    static final SpellScrolls NONE = new SpellScrolls(List::of);

    private static final String KEY = "scroll-of-";
    private static final String BLANK = "spell-scroll-";

    Optional<Spell> spellOf(String key) {
        return key.startsWith(KEY)
                ? spells.get().stream().filter(it -> key.equals(KEY + it.key())).findFirst()
                : Optional.empty();
    }

    static Figures written(Figures blank, Spell spell) {
        return blank.with(Field.NAME, Scrolls.nameOf(spell)).with(Field.POWERS, PowersFormat.write(Scrolls.of(spell)));
    }

    /** The keys of those that are made from this item, by name. */
    List<String> madeFrom(String blankKey) {
        return blankKey.startsWith(BLANK) ? keys(it -> Scrolls.blankFor(it).equals(blankKey)) : List.of();
    }

    /** The keys of those that a search spells out, such as {@code fireball scroll}. */
    List<String> named(Search search) {
        return search.words().contains("scroll")
                ? keys(it -> search.words().stream().allMatch(Search.fold("spell " + Scrolls.nameOf(it))::contains))
                : List.of();
    }

    private List<String> keys(Predicate<Spell> wanted) {
        return spells.get().stream()
                .filter(wanted)
                .sorted(Comparator.comparing(Spell::name))
                .map(it -> KEY + it.key())
                .toList();
    }
}
