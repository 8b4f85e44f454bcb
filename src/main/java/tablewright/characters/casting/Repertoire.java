package tablewright.characters.casting;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.characters.Hero;
import tablewright.rules.build.Decision;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.spells.api.SpellList;

/** The spells that a character has chosen and could choose. */
public record Repertoire(Hero hero, SpellList spells) {
    private static final String BOOK = ".book";
    private static final String PREPARED = ".prepared";

    /** One choice, with its options under the heading of their level. */
    public record Choice(Decision decision, Map<String, List<Decision.Offer>> groups) {
        public boolean has(Decision.Offer offer) {
            return decision.picked().contains(offer.key());
        }

        public boolean isDaily() {
            return decision.id().endsWith(PREPARED);
        }
    }

    /** A spell from outside its levels. */
    public record Extra(String classKey, Spell spell) {}

    /** What is prepared anew each day comes first. */
    public List<Choice> choices() {
        return decisions()
                .map(it -> new Choice(
                        it,
                        it.options().stream()
                                .collect(Collectors.groupingBy(
                                        Decision.Offer::group, LinkedHashMap::new, Collectors.toList()))))
                .sorted(Comparator.comparing(it -> !it.isDaily()))
                .toList();
    }

    public List<Extra> extras() {
        return hero.facts().build().studied().stream()
                .flatMap(it -> spells.find(it.spell()).stream().map(spell -> new Extra(it.classKey(), spell)))
                .toList();
    }

    /** The keys of its casting classes. */
    public List<String> classes() {
        return hero.loadout().outline().spellcasting().sources().stream()
                .filter(it -> it.progression() != Spellcasting.Progression.NONE)
                .map(Spellcasting.Source::key)
                .toList();
    }

    /** What it could still copy into its spellbook. */
    public List<Decision.Offer> copyable() {
        return book().stream()
                .flatMap(book -> book.options().stream()
                        .filter(it -> it.isLegal() && !book.picked().contains(it.key())))
                .toList();
    }

    Optional<Decision> book() {
        return decisions().filter(it -> it.id().endsWith(BOOK)).findFirst();
    }

    static String classOf(Decision book) {
        return book.id().substring(0, book.id().length() - BOOK.length());
    }

    Stream<Decision> decisions() {
        return hero.loadout().outline().decisions().stream().filter(it -> it.kind() == ChoiceKind.SPELL);
    }
}
