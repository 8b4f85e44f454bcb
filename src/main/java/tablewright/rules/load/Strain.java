package tablewright.rules.load;

import java.util.Optional;
import tablewright.rules.adventuring.Trial;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;

/**
 * 5E Revised: one weight, held against what a carrier manages with no check.
 *
 * @param move what is done with it: {@code carry}, {@code lift}
 */
public record Strain(Combatant carrier, String move, double pounds, double limit, DegreesOfLoad degrees) {
    static final int ROUNDS_A_MINUTE = 10;
    static final String CARRY = "carry";
    private static final String CHECK = "revised.load.brawn-check";
    private static final String FAILED = "revised.load.failed";
    private static final String PERIOD = "revised.load.exhaustion";

    /** The bearer has failed at this degree of a move, and may try only lesser ones until it rests. */
    public record Overstrained(String move, int degree, int pounds) implements Effect {
        @Override
        public String label() {
            return "Cannot " + move + " " + pounds + " lb. before a rest";
        }

        @Override
        public boolean outlastsFight() {
            return true;
        }

        @Override
        public Optional<Effect> after(Rest rest) {
            return Optional.empty();
        }
    }

    /** The bearer has made the check for a load of this degree, and has carried it so many rounds into a period. */
    public record Shouldered(int degree, int rounds) implements Effect {
        @Override
        public String label() {
            return "Load shouldered";
        }

        @Override
        public Audience audience() {
            return Audience.NOBODY;
        }

        @Override
        public boolean outlastsFight() {
            return true;
        }

        @Override
        public Optional<Effect> after(Rest rest) {
            return Optional.empty();
        }
    }

    static Strain ofItsLoad(Combatant carrier, DegreesOfLoad degrees) {
        var creature = carrier.creature();
        return new Strain(carrier, CARRY, Encumbrance.carried(creature), degrees.limit(creature), degrees);
    }

    int degree() {
        return degrees.degreeOf(pounds, limit);
    }

    private boolean isBarred() {
        return carrier.effects().ofType(Overstrained.class).stream()
                .anyMatch(it -> it.move.equals(move) && it.degree <= degree());
    }

    private int wholePounds() {
        return (int) Math.ceil(pounds);
    }

    /** The load's own penalty does not count against it. */
    Check brawn() {
        int hindered = degrees.degreeOf(carrier.creature());
        return Check.of(carrier, Skill.BRAWN)
                .addBonus(hindered == 0 ? 0 : degrees.row(hindered).penalty(), "as the load does not count");
    }

    String outlook() {
        String within = (int) limit + " lb. with no check.";
        if (degree() == 0) {
            return "Can " + move + " " + within;
        } else if (degrees.isPastTheTable(degree())) {
            return wholePounds() + " lb. is more than " + degree() + " times the limit of " + (int) limit + " lb.";
        } else if (isBarred()) {
            return "Has failed at so much, and cannot try again before a rest.";
        }
        var row = degrees.row(degree());
        String saves = move.equals(CARRY)
                ? " A Constitution save at that DC after each " + row.period().replaceFirst("^1 ", "") + "."
                : "";
        return wholePounds() + " lb. is up to " + (degree() + 1) + " times the limit of " + (int) limit + " lb. "
                + Trial.describe(brawn(), row.difficulty()) + saves;
    }

    /** Rolls the check if one is needed, and returns whether the weight moves. */
    boolean isManaged(Check brawn, Fight fight, Table table) {
        if (degree() == 0) {
            return true;
        } else if (degrees.isPastTheTable(degree())) {
            table.tell(CHECK, "{} lb. is more than {} can ever {}.", wholePounds(), carrier, move);
            return false;
        } else if (isBarred()) {
            table.tell(FAILED, "{} cannot try to {} so much again before a rest.", carrier, move);
            return false;
        }
        if (Trial.passes(brawn, degrees.row(degree()).difficulty(), CHECK, fight, table)) {
            return true;
        }
        table.tell(FAILED, "{} cannot {} {} lb., and may try only less before a rest.", carrier, move, wholePounds());
        carrier.effects().add(new Overstrained(move, degree(), wholePounds()), Expiry.NEVER);
        Exhaustion.gain(1, carrier, fight, table);
        return false;
    }

    boolean isTakenUp(boolean wellBalanced, Fight fight, Table table) {
        return isManaged(wellBalanced ? brawn().addAdvantage("well balanced") : brawn(), fight, table);
    }

    /** For its own gear: one check holds until it rests, puts the load down or takes on a further degree. */
    boolean isShouldered(boolean wellBalanced, Fight fight, Table table) {
        var before = carrier.effects().first(Shouldered.class);
        if (degree() == 0 || (before != null && before.degree >= degree())) {
            return true;
        }
        boolean managed = isTakenUp(wellBalanced, fight, table);
        if (managed) {
            shoulder(before == null ? 0 : before.rounds);
        }
        return managed;
    }

    private void shoulder(int rounds) {
        carrier.effects().removeAll(Shouldered.class);
        carrier.effects().add(new Shouldered(degree(), rounds), Expiry.NEVER);
    }

    /** For its own gear: goes on from where the last period stood. */
    boolean isBorneOn(int minutes, Fight fight, Table table) {
        var before = carrier.effects().first(Shouldered.class);
        if (degree() == 0 || before == null) {
            return true;
        }
        int period = degrees.row(degree()).periodInRounds();
        int rounds = Math.min(before.rounds, period - 1) + minutes * ROUNDS_A_MINUTE;
        shoulder(rounds % period);
        boolean borne = isBorne(rounds, fight, table);
        if (!borne) {
            carrier.effects().removeAll(Shouldered.class);
        }
        return borne;
    }

    /** A save for each whole period. False if it has dropped the excess, or can go no farther. */
    boolean isBorne(int rounds, Fight fight, Table table) {
        if (degree() == 0) {
            return true;
        }
        var row = degrees.row(degree());
        boolean cannotFail = carrier.sheet().save(Ability.CON).value() + 1 >= row.difficulty()
                || carrier.creature().conditionImmunities().contains(Condition.EXHAUSTION);
        for (int periods = rounds / row.periodInRounds(); periods > 0 && !cannotFail; periods--) {
            table.tell(PERIOD, "{} has carried the load for {}.", carrier, row.period());
            if (!SavingThrow.againstExhaustion(carrier, "Heavy load", row.difficulty())
                            .succeeds(fight, table)
                    && !bearsUp(fight, table)) {
                return false;
            }
        }
        return true;
    }

    private boolean bearsUp(Fight fight, Table table) {
        int excess = (int) Math.ceil(pounds - limit);
        String prompt = "The load is too much. Drop " + excess + " lb. at once?";
        if (table.agrees(carrier, "drop-load", prompt, "Drop it", "Carry on, and gain exhaustion", true)) {
            table.tell(PERIOD, "{} puts down {} lb., and is spared the exhaustion.", carrier, excess);
            return false;
        }
        Exhaustion.gain(1, carrier, fight, table);
        return carrier.canAct() && carrier.speed() > 0;
    }
}
