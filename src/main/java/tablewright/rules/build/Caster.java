package tablewright.rules.build;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.build.content.Grant;
import tablewright.rules.content.Ability;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.spellcasting.Slots;

/** The spells of one class by their keys, while they are being gathered. */
final class Caster {
    final Set<String> extraList = new HashSet<>();
    final Set<String> ready = new LinkedHashSet<>();
    final Set<String> prepared = new LinkedHashSet<>();
    final Set<String> book = new LinkedHashSet<>();

    Walk.@Nullable Taking taking;
    Grant.@Nullable Casting casting;

    @Nullable
    Ability insteadWith;

    boolean rituals;

    Ability ability() {
        return insteadWith != null ? insteadWith : casting == null ? Ability.CHA : casting.ability();
    }

    /** Of the spells that the class can learn at this level of its own. */
    int highestSpellLevel(int classLevel) {
        return casting == null
                ? 0
                : Slots.highestLevel(
                        new Spellcasting.Source("", classLevel, casting.progression(), ability(), List.of()));
    }

    /** A class that learns its spells has gained two at most with each level since it could learn these. */
    int mostLearned(int spellLevel, int classLevel) {
        if (spellLevel <= 1) return Integer.MAX_VALUE;
        int since = 0;
        while (since < classLevel && highestSpellLevel(classLevel - since) >= spellLevel) since++;
        return 2 * since;
    }

    Spellcasting.Source source(String key, int level, Spellcasting.Progression progression, SpellShelf shelf) {
        var castable = shelf.spells(
                Stream.concat(ready.stream(), prepared.stream()).distinct().toList());
        var asRituals =
                (book.isEmpty() ? castable : shelf.spells(book)).stream().filter(it -> rituals && it.ritual());
        return new Spellcasting.Source(
                key, level, progression, Spellcasting.Power.of(ability()), castable, asRituals.toList(), List.of());
    }
}
