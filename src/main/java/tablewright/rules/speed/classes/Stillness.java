package tablewright.rules.speed.classes;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Use;
import tablewright.rules.feats.Knack;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.deeds.TurnQuestion;

/** "Stillness of Mind": a save to notice a charm or a fear, and then an action to end it. */
record Stillness() implements Knack, Tactics {
    private static final String NAME = "Stillness of Mind";
    private static final String KEY = "stillness-of-mind";
    private static final String RULE = "speed.monk.stillness";
    private static final int UNLIMITED_FROM_LEVEL = 7;
    private static final Set<Condition> TROUBLES = Set.of(Condition.CHARMED, Condition.FRIGHTENED);
    private static final Deed CALM = Deed.action(KEY, NAME, "end one charm or fear", Stillness::calm);
    private static final List<Labeled<Integer>> DIFFICULTIES = IntStream.rangeClosed(10, 25)
            .mapToObj(it -> new Labeled<>(Integer.toString(it), "DC " + it, it))
            .toList();

    /** The bearer knows that it is not in its right mind. */
    public record Lucid() implements Effect {
        @Override
        public String label() {
            return "Aware of the charm or fear";
        }
    }

    private static List<Effect> troubles(Combatant monk) {
        return monk.effects().ofType(Effect.class).stream()
                .filter(it -> !Collections.disjoint(it.imposes(), TROUBLES))
                .toList();
    }

    /** Data cannot say a counter that may have no uses at all, or that goes at a later level. */
    @Override
    public StatBlock refit(StatBlock monk) {
        int uses = monk.modifier(Ability.WIS);
        if (!isLimited(monk)
                || uses < 1
                || monk.features().stream().anyMatch(it -> it.name().equals(NAME))) {
            return monk;
        }
        var counter = new Feature(
                NAME, Use.PASSIVE, 0, null, new Limit.PerDay(uses), List.of(), null, List.of(), List.of(), false, null);
        return monk.changed(draft -> draft.features =
                Stream.concat(monk.features().stream(), Stream.of(counter)).toList());
    }

    private static boolean isLimited(StatBlock monk) {
        return monk.talents().level(Monks.CLASS) < UNLIMITED_FROM_LEVEL;
    }

    private static boolean hasUse(Combatant monk) {
        return !isLimited(monk.creature()) || Counters.left(monk, NAME) > 0;
    }

    @Override
    public void turnStarts(Combatant monk, Fight fight, Table table) {
        if (TROUBLES.stream().noneMatch(monk::has) || !monk.canAct() || !hasUse(monk)) {
            return;
        }
        int difficulty = troubles(monk).stream()
                .mapToInt(Effect::difficulty)
                .filter(it -> it > 0)
                .min()
                .orElseGet(() -> ruledDifficulty(monk, table));
        table.tell(RULE, "{} seeks stillness of mind: Wisdom, DC {}.", monk, difficulty);
        var save = SavingThrow.plain(monk, monk, NAME, Ability.WIS, difficulty);
        save.addAdvantage(NAME);
        if (save.succeeds(fight, table)) {
            fight.apply(monk, new Lucid(), fight.rules().turns().endOfThisTurn(monk));
        }
    }

    /** A condition that was given by hand has no save behind it. */
    private static int ruledDifficulty(Combatant monk, Table table) {
        String prompt = "What is the DC of the charm or fear on " + monk + "?";
        return table.choose(monk, new Question.Plain<>("stillness-dc", prompt, DIFFICULTIES, true))
                .value();
    }

    private static boolean canCalm(Combatant monk) {
        return monk.effects().has(Lucid.class)
                && hasUse(monk)
                && !troubles(monk).isEmpty();
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return canCalm(actor) ? List.of(CALM) : List.of();
    }

    @Override
    public @Nullable String opening(TurnQuestion turn) {
        return canCalm(turn.actor()) ? KEY : null;
    }

    private static void calm(Combatant monk, Fight fight, Table table) {
        var troubles = troubles(monk);
        var options = IntStream.range(0, troubles.size())
                .mapToObj(i -> new Labeled<>("effect-" + i, troubles.get(i).label(), troubles.get(i)))
                .toList();
        var ended = table.pick(monk, "stilled", "End which?", options);
        if (isLimited(monk.creature())) {
            Counters.spend(monk, NAME, 1);
        }
        monk.effects().remove(ended.value());
        monk.effects().removeAll(Lucid.class);
        table.tell(Line.Kind.DEED, RULE, "{} stills the mind: {} ends.", monk, ended.label());
    }
}
