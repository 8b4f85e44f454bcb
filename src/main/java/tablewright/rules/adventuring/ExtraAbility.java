package tablewright.rules.adventuring;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.SheetRules;

/**
 * An ability beyond the usual six. Its score is kept in {@link StatBlock#picks}, as a number under {@code key}.
 *
 * @param startsAs the ability whose score it has until it is given one, or null for 10
 */
public record ExtraAbility(
        String key, String name, @Nullable Ability startsAs) {
    /** Each extra ability adds this score to the standard array. */
    public static final int IN_THE_ARRAY = 12;

    /** Each extra ability adds this many points to a point buy. */
    public static final int POINTS_TO_BUY = 4;

    private static final String UNSET = "unset";
    private static final String UNTRAINED = "no save proficiencies";
    private static final int AVERAGE = 10;
    private static final int HIGHEST = 30;

    /** A rule that adds abilities. */
    public interface Source {
        List<ExtraAbility> extraAbilities();
    }

    public static List<ExtraAbility> inForce(SheetRules rules) {
        return rules.all(Source.class).stream()
                .flatMap(it -> it.extraAbilities().stream())
                .toList();
    }

    public int score(StatBlock creature) {
        String given = creature.picks().getOrDefault(key, UNSET);
        if (!given.equals(UNSET)) {
            return Integer.parseInt(given);
        }
        return startsAs == null ? AVERAGE : creature.abilities().score(startsAs);
    }

    public Figure modifier(StatBlock creature) {
        return Figure.of(Abilities.modifierOf(score(creature)), name);
    }

    /** Whatever helps or hinders the ability that it is split from, or else Charisma, applies to its rolls too. */
    private Ability kin() {
        return startsAs == null ? Ability.CHA : startsAs;
    }

    /** A figure of the kin ability, with this one's modifier in place of what the stat block lists. */
    private Figure inPlaceOf(int listed, Figure kins, StatBlock creature) {
        return modifier(creature).plus(kins.value() - listed, "from other rules");
    }

    public Check check(Combatant roller) {
        var creature = roller.creature();
        return Check.of(
                roller,
                kin(),
                name + " check",
                inPlaceOf(creature.modifier(kin()), roller.sheet().check(kin()), creature));
    }

    /** Nobody is proficient in it, unless the rules make everyone so. */
    public Figure save(Combatant saver) {
        var untrained = saver.sheet().variant(UNTRAINED, block -> block.changed(draft -> draft.saves = Map.of()));
        return inPlaceOf(saver.creature().modifier(kin()), untrained.save(kin()), saver.creature());
    }

    public SavingThrow savingThrow(Combatant saver, int difficulty) {
        var throwing = SavingThrow.plain(saver, saver, name, kin(), difficulty);
        throwing.addBonus(save(saver).value() - saver.sheet().save(kin()).value(), "for " + name + " in its place");
        return throwing;
    }

    /** How forms ask for its score. */
    public Pick pick() {
        var unset = new Pick.Value(UNSET, startsAs == null ? "Average: " + AVERAGE : "The same as " + startsAs.label());
        var scores =
                IntStream.rangeClosed(1, HIGHEST).mapToObj(Integer::toString).map(it -> new Pick.Value(it, it));
        return new Pick(
                key,
                name + " score",
                "Rolled or bought like the other abilities.",
                Stream.concat(Stream.of(unset), scores).toList(),
                Pick.Whose.CHARACTERS);
    }
}
