package tablewright.rules.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.bots.BotTable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Budget;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.effects.Afflicted;
import tablewright.rules.sheet.Strike;

/** What holds in any fight, under any rules, whatever the players and the DM do. */
@Tag("engine-only")
public abstract class FightProperties {
    /** For a longer hunt, run with {@code -Dfights=5000}. */
    private static final int FIGHTS = Integer.getInteger("fights", 40);

    private static final int STEPS = 150;
    private static final Set<Class<? extends Effect>> STORABLE =
            Set.copyOf(RuleBook.effects().values());

    /** The same fight for the same seed. */
    protected abstract Fight fight(long seed);

    @Test
    public void everyStepLeavesASoundState() {
        forEachSeed(seed -> {
            var fight = fight(seed);
            play(fight, seed, STEPS, () -> {
                var saved = fight.save().combatants();
                for (int i = 0; i < saved.size(); i++) {
                    assertSound(fight.combatants().get(i), saved.get(i).budget());
                }
            });
        });
    }

    @Test
    public void theSameSeedPlaysTheSameFight() {
        forEachSeed(seed -> assertThat(play(fight(seed), seed, STEPS, () -> {}))
                .isEqualTo(play(fight(seed), seed, STEPS, () -> {})));
    }

    @Test
    public void aRestoredFightIsEqualAndHasTheSameFuture() {
        forEachSeed(seed -> {
            var original = fight(seed);
            play(original, seed, (int) (seed % 60), () -> {});
            var restored = fight(seed);
            restored.restore(original.save());
            assertThat(restored.save()).isEqualTo(original.save());
            assertThat(play(restored, -seed, STEPS, () -> {})).isEqualTo(play(original, -seed, STEPS, () -> {}));
            assertThat(restored.save()).isEqualTo(original.save());
        });
    }

    @Test
    public void botsFinishAnyFightFromAnyPointAndListeningChangesNothing() {
        forEachSeed(seed -> {
            var fight = fight(seed);
            play(fight, seed, (int) (seed % 40), () -> {});
            var start = fight.save();
            fight.playOut(new Patient(seed, false));
            var end = fight.save();
            fight.restore(start);
            fight.playOut(new Patient(seed, true));
            assertThat(fight.isOver()).isTrue();
            assertThat(fight.save()).isEqualTo(end);
        });
    }

    @Test
    public void goingBackToAnEarlierStateUndoesEverything() {
        forEachSeed(seed -> {
            var fight = fight(seed);
            play(fight, seed, (int) (seed % 50), () -> {});
            var earlier = fight.save();
            var firstTime = play(fight, -seed, STEPS, () -> {});
            fight.restore(earlier);

            assertThat(fight.save()).isEqualTo(earlier);
            assertThat(play(fight, -seed, STEPS, () -> {})).isEqualTo(firstTime);
        });
    }

    /** Bots, at a table that fails the test where an endless round would hang it. */
    private static final class Patient extends BotTable {
        private final boolean listening;
        private int questions;

        Patient(long seed, boolean listening) {
            super(new SplittableRandom(seed));
            this.listening = listening;
        }

        @Override
        public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
            if (++questions > 100_000) {
                throw new AssertionError("The bots never finish.");
            }
            return super.choose(chooser, question);
        }

        @Override
        public boolean listening() {
            return listening;
        }
    }

    private static void forEachSeed(Consumer<Long> check) {
        for (long seed = 1; seed <= FIGHTS; seed++) {
            try {
                check.accept(seed);
            } catch (RuntimeException | AssertionError fault) {
                throw new AssertionError("With seed " + seed, fault);
            }
        }
    }

    /** Random players, and a DM who meddles. */
    public static List<Line> play(Fight fight, long seed, int steps, Runnable afterEach) {
        var random = new SplittableRandom(seed).split();
        var table = new RandomTable(fight, random);
        for (int i = 0; i < steps && !fight.isOver(); i++) {
            if (random.nextInt(6) == 0) {
                meddle(fight, new Referee(fight, table), new RandomCast(random));
            } else {
                fight.step(table);
            }
            afterEach.run();
        }
        return table.log();
    }

    private static void meddle(Fight fight, Referee dm, RandomCast cast) {
        var present = fight.combatants().stream().filter(it -> !it.isRemoved()).toList();
        if (present.isEmpty()) {
            return;
        }
        var one = cast.any(present);
        var other = cast.any(present);
        var labels = one.effects().all().stream().map(it -> it.effect().label()).toList();
        var effect = cast.any(List.of(
                cast.any(List.copyOf(fight.rules().byHand().values())),
                new Afflicted(cast.any(Condition.values()), other.id())));
        var offers = dm.offers(one).stream().map(Choice::key).toList();
        var waiting = fight.combatants().stream().filter(Combatant::isWaiting).toList();
        var expiry = cast.any(
                List.of(Expiry.NEVER, Expiry.END_OF_ROUND, Expiry.startOfNextTurn(other), Expiry.endOfNextTurn(other)));
        var edit = cast.any(List.<Runnable>of(
                () -> dm.damage(one, List.of(cast.damage()), cast.any(Potency.values())),
                () -> dm.heal(one, cast.damage().dice()),
                () -> dm.grantTemporary(one, cast.damage().dice()),
                () -> dm.setHitPoints(one, cast.any(List.of(-1, 0, 1, 20, 40))),
                () -> dm.stabilize(one),
                () -> dm.apply(one, effect, expiry),
                () -> dm.lift(one, labels.isEmpty() ? "Prone" : cast.any(labels)),
                () -> dm.hide(one),
                () -> dm.reveal(one),
                () -> dm.remove(one.equals(other) ? one : dm.combatant("nobody")),
                () -> dm.setInitiative(one, cast.any(List.of(-5, 10, 30))),
                () -> dm.moveUp(one),
                () -> dm.damageNext(one, List.of(cast.damage()), Potency.MUNDANE),
                () -> dm.setExhaustion(one, cast.any(List.of(0, 1, 3, 4, 6, 7, 8))),
                () -> dm.perform(one, offers.isEmpty() ? "nothing" : cast.any(offers)),
                () -> dm.place(one, cast.square()),
                () -> dm.bringIn(waiting),
                () -> dm.surprise(one),
                dm::endTurn,
                () -> dm.react(one),
                () -> dm.forceSave(one, List.of(other, cast.any(present)), cast.saveEffect())));
        var before = fight.save();
        try {
            edit.run();
        } catch (BadInput refusal) {
            assertThat(fight.save()).as(refusal.getMessage()).isEqualTo(before);
        }
    }

    private static void assertSound(Combatant combatant, Budget.State budget) {
        var vitals = combatant.health().save();
        assertThat(vitals.hitPoints()).isBetween(0, combatant.maxHitPoints());
        assertThat(vitals.exhaustion()).isBetween(0, Exhaustion.HIGHEST);
        assertThat(vitals.hitPoints() > 0).isEqualTo(vitals.life() == Life.UP);
        assertThat(vitals.temporaryHitPoints()).isNotNegative();
        assertThat(Math.max(vitals.deathSuccesses(), vitals.deathFailures())).isBetween(0, 2);
        assertThat(combatant.feetLeft()).isBetween(0, (1 + budget.extraMoves()) * combatant.doubledSpeed());
        assertThat(budget.feetSpent()).isNotNegative();
        // Every count that is left, such as block points or uses, is a number in a chip.
        assertThat(combatant.effects().all())
                .noneMatch(it -> it.effect().label().matches("-\\d.*|.*-\\d+ (left|of).*"));
        assertThat(combatant.hands().weapons().stream().mapToInt(Strike::hands).sum())
                .isLessThanOrEqualTo(2);
        assertThat(combatant.effects().all())
                .allMatch(it -> STORABLE.contains(it.effect().getClass()));
    }
}
