package tablewright.rules.maneuvers;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Skill;
import tablewright.rules.estimates.Mark;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Question;
import tablewright.rules.sheet.AttackSequence;
import tablewright.rules.sheet.Strike;

/** When a bot shoves: the attacks that follow before the target can get up must gain more than the one that it costs. */
final class Toppling {
    /** The share by which advantage raises an attack's damage, and disadvantage lowers it. */
    private static final double ADVANTAGE = 0.35;

    private static final double PLAINLY_BETTER = 1.15;

    private Toppling() {}

    /** Asks whom to shove. */
    record Whom(Combatant shover, List<Combatant> options) implements Question<Combatant> {
        @Override
        public String kind() {
            return "shoved";
        }

        @Override
        public String prompt() {
            return "Shove whom?";
        }

        @Override
        public Combatant favored() {
            return Collections.max(options, Comparator.comparingDouble(it -> gain(shover, it)));
        }
    }

    static boolean paysOff(Strike strike, Combatant shover, Combatant target) {
        double forgone = PLAINLY_BETTER * Mark.of(target.sheet()).expected(strike);
        return !strike.isRanged()
                && target.health().hitPoints() * ADVANTAGE > 2 * forgone
                && gain(shover, target) > forgone
                && Bodies.manageable(shover, shover.fight()).contains(target);
    }

    private static double gain(Combatant shover, Combatant target) {
        if (!target.canAct() || target.has(Condition.PRONE) || !Bodies.canBe(Condition.PRONE, target)) {
            return 0;
        }
        var fight = shover.fight();
        var mark = Mark.of(target.sheet());
        var own = shover.budget().attacks();
        double toCome = own.next().isEmpty() ? 0 : damage(own.after(own.strongest()), mark);
        int size = fight.order().size();
        for (int step = 1;
                step < size
                        && !fight.order()
                                .at((fight.clock().place() + step) % size)
                                .equals(target);
                step++) {
            var next = fight.order().at((fight.clock().place() + step) % size);
            if (next.side() == shover.side()
                    && next.canAct()
                    && !next.creature().spellcasting().castsAnything()) {
                toCome += damage(next.sheet().attackAction(), mark);
            }
        }
        int lead = shover.sheet().skill(Skill.BRAWN).value()
                - Math.max(
                        target.sheet().skill(Skill.BRAWN).value(),
                        target.sheet().skill(Skill.ACROBATICS).value());
        return ADVANTAGE
                * Math.min(toCome, target.health().hitPoints())
                * Math.max(0, Math.min(1, 0.475 + 0.045 * lead));
    }

    /** Below 0 for a shooter, whom a prone target hinders. */
    private static double damage(AttackSequence attacks, Mark mark) {
        if (attacks.damageLeft() <= 0) {
            return 0;
        }
        var strike = attacks.strongest();
        return (strike.isRanged() ? -1 : 1)
                * mark.expected(strike)
                * attacks.damageLeft()
                / Math.max(1, strike.meanDamage());
    }
}
