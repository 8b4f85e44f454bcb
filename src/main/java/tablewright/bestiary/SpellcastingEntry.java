package tablewright.bestiary;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.dice.BadInput;
import tablewright.spells.api.SpellList;

/**
 * A creature's spells, as they are written. Each is named as {@link SpellList#named} reads it.
 *
 * @param dc worked out if left out, as {@code attack} is
 * @param level as a spellcaster; 0 if it has only innate spells
 * @param list the class whose spells they are
 * @param slots by level from the 1st; those of a wizard of its level if left out
 * @param spells its cantrips, and those that it casts with slots
 */
public record SpellcastingEntry(
        Ability ability,
        @Nullable Integer dc,
        @Nullable Integer attack,
        int level,
        String list,
        List<Integer> slots,
        List<String> spells,
        List<InnateSpell> innate) {
    private static final int MOST_SPELLS = 60;
    private static final int HIGHEST_CASTER = 20;
    private static final int MOST_SLOTS = 20;

    /** {@code perDay} is 0 if it is cast at will. */
    public record InnateSpell(String spell, int perDay, boolean selfOnly) {
        public InnateSpell {
            spell = Figures.name("spell", spell);
            Figures.between("perDay", perDay, 0, MOST_SLOTS);
        }
    }

    public SpellcastingEntry {
        Figures.between("dc", dc, 1, Figures.LARGEST_BONUS);
        Figures.between("attack", attack, -Figures.LARGEST_BONUS, Figures.LARGEST_BONUS);
        Figures.between("level", level, 0, HIGHEST_CASTER);
        list = Figures.line("list", list).toLowerCase(Locale.ROOT);
        Figures.atMost("slots", slots.size(), Spell.HIGHEST_LEVEL);
        slots.forEach(count -> Figures.between("slots", count, 0, MOST_SLOTS));
        Figures.atMost("spells", spells.size(), MOST_SPELLS);
        Figures.atMost("innate", innate.size(), MOST_SPELLS);
        if (level == 0 && !spells.isEmpty()) {
            throw Figures.refused("level", "Give it a caster level, or make its spells innate.");
        }
    }

    Stream<String> names() {
        return Stream.concat(spells.stream(), innate.stream().map(InnateSpell::spell));
    }

    void checkNames(SpellList known) {
        names().filter(name -> known.named(name).isEmpty()).findFirst().ifPresent(name -> {
            throw new BadInput("There is no spell \"" + name + "\". Write it on the Spells page first.");
        });
    }

    /** A spell that is not on the list is left out. */
    Spellcasting toSpellcasting(SpellList known) {
        var power = new Spellcasting.Power(ability, Objects.requireNonNullElse(dc, 0), attack, 0);
        var prepared = spells.stream()
                .flatMap(name -> known.named(name).stream())
                .distinct()
                .toList();
        var source =
                new Spellcasting.Source(list, level, Spellcasting.Progression.FULL, power, prepared, List.of(), slots);
        var own = innate.stream()
                .flatMap(it -> known.named(it.spell()).stream()
                        .map(spell -> new Spellcasting.Innate(
                                spell,
                                power,
                                0,
                                it.perDay() == 0 ? null : new Limit.PerDay(it.perDay()),
                                it.selfOnly())))
                .toList();
        return new Spellcasting(level == 0 ? List.of() : List.of(source), own, Map.of());
    }
}
