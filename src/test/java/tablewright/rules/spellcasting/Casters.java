package tablewright.rules.spellcasting;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Damage;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.feature.Use;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.content.spell.Spellcasting.Progression;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Player;
import tablewright.spells.api.SpellList;

/** Figurines with built-in spells. With Intelligence 16 they have a DC of 13 and +5 to hit. */
public final class Casters {
    private Casters() {}

    public static Figurine wizard(Figurine figurine, int level, String... keys) {
        return casting(figurine, "wizard", Progression.FULL, level, keys);
    }

    /** Adds a class to those that it has. */
    public static Figurine casting(
            Figurine figurine, String ofClass, Progression progression, int level, String... keys) {
        var spells = Stream.of(keys).map(SpellList.builtIn()::get).toList();
        var source = new Spellcasting.Source(ofClass, level, progression, Ability.INT, spells);
        return figurine.score(Ability.INT, 16)
                .with(draft -> draft.spellcasting =
                        draft.spellcasting.and(new Spellcasting(List.of(source), List.of(), Map.of())));
    }

    public static Figurine talented(Figurine figurine, String... keys) {
        return figurine.with(draft -> Stream.of(keys).forEach(key -> draft.talents = draft.talents.with(key)));
    }

    public static Feature trait(Quality quality) {
        var has = List.<Modifier>of(new Modifier.Has(quality));
        return new Feature("Gift", Use.PASSIVE, 0, null, null, List.of(), null, List.of(), has, false, null);
    }

    /** AC 10, +0 on every save, 100 hit points, and a Club at +0 for a flat 4. */
    public static Figurine ogre(String name) {
        return Figurine.monster(name).hitPoints(100).attack("Club", 0, Damage.parse("4 bludgeoning"));
    }

    /** The spell, and then the answers to its questions: a level, targets, a square. */
    public static Cue casts(Player caster, String spell, String... answers) {
        return Cue.all(Stream.concat(Stream.of("spell-" + spell), Stream.of(answers))
                .map(caster::picks)
                .toArray(Cue[]::new));
    }

    /** So many dice, which all show one face. */
    public static int[] all(int count, int face) {
        return IntStream.range(0, count).map(i -> face).toArray();
    }

    public static List<Integer> slotsLeft(Combatant caster) {
        return Slots.reserves(caster.sheet()).stream()
                .map(it -> Slots.left(caster, it))
                .toList();
    }

    public static void emptySlots(Combatant caster) {
        Slots.reserves(caster.sheet()).forEach(it -> Slots.set(caster, it, 0));
    }

    /** The chips that its player sees, but for those that count slots. */
    public static List<String> chips(Combatant bearer) {
        return bearer.effects().ofType(Effect.class).stream()
                .filter(it -> it.audience() != Effect.Audience.NOBODY && !(it instanceof SlotsSpent))
                .map(Effect::label)
                .toList();
    }
}
