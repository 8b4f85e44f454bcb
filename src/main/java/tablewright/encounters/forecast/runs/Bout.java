package tablewright.encounters.forecast.runs;

import java.util.List;
import java.util.Map;
import tablewright.encounters.fights.live.Company;
import tablewright.encounters.fights.live.Summons;
import tablewright.rules.features.Conjuring;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Result;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Vitals;
import tablewright.rules.forecast.Outcomes;
import tablewright.rules.forecast.Stake;

/** Plays one leg on the real engine, as often as asked. One thread uses it at a time. */
final class Bout {
    /** A fight that takes more steps than this for each combatant is going round in circles, and is a draw. */
    private static final int MOST_STEPS_EACH = 50 * Fight.MAX_BOT_ROUNDS;

    private static final int STEPS_A_CHECKPOINT = 8;

    private final Scenario scenario;
    private final Leg leg;
    private final Fight own;
    private final Runnable checkpoint;
    private Company company;
    private Fight fight;
    private Outcomes outcomes;

    /** Whether a spell may be waiting for a creature. Looking after every step would slow every fight. */
    private boolean mayHaveConjured;

    /** {@code checkpoint} runs before the first step and every few after it, and throws to give the fight up. */
    Bout(Scenario scenario, Leg leg, Runnable checkpoint) {
        this.scenario = scenario;
        this.leg = leg;
        this.checkpoint = checkpoint;
        this.company = leg.company();
        this.own = company.restore(leg.opening());
        this.fight = own;
        this.outcomes = new Outcomes(leg.party());
        own.observeUses(this::noteUse);
    }

    /** A fight as it ended, until this bout is played again. */
    record Played(Fight fight, boolean anyoneDied) {
        boolean isWon() {
            return fight.result().orElseThrow() == Result.PARTY;
        }
    }

    /** The characters that are in {@code carried} begin with those vitals. */
    Played play(int number, Map<String, Vitals> carried, Table table, Outcomes into) {
        outcomes = into;
        company = leg.company();
        fight = own;
        fight.restore(leg.opening());
        var stakes = carried.isEmpty() ? leg.party() : bring(carried);
        int firstRound = Math.max(1, fight.clock().round());
        int lastRound = firstRound + Fight.MAX_BOT_ROUNDS - 1;
        mayHaveConjured = true;
        for (int steps = MOST_STEPS_EACH * own.combatants().size(); !fight.isOver(); steps--) {
            if (steps % STEPS_A_CHECKPOINT == 0) checkpoint.run();
            if (!mayHaveConjured || !conjure(table)) fight.stepUntil(steps > 0 ? lastRound : -1, table);
        }
        int rounds = Math.max(1, Math.min(lastRound, fight.clock().round()) - firstRound + 1);
        return new Played(fight, into.count(number, fight, stakes, rounds));
    }

    private List<Stake> bring(Map<String, Vitals> carried) {
        for (var member : own.combatants()) {
            var vitals = carried.get(member.id());
            if (vitals == null) continue;
            member.with(vitals);
            if (company.roster().entrant(member.id()).entrance().surprised()) member.surprised();
        }
        // Restoring has the fight count anew who is standing.
        own.restore(own.save());
        return leg.party().stream().map(it -> it.renewed(own)).toList();
    }

    private void noteUse(Combatant user, String ability) {
        outcomes.noteUse(user.id(), ability);
        mayHaveConjured = true;
    }

    /** Completes a spell that waits for the bestiary, if there is one and this is the time. */
    private boolean conjure(Table table) {
        if (fight.clock().round() == 0 || fight.isInterrupted()) return false;
        mayHaveConjured = anyConjures();
        var summons = mayHaveConjured ? Summons.dueIn(fight).orElse(null) : null;
        if (summons == null) return false;
        var kind = scenario.kindFor(summons).orElse(null);
        int known = fight.combatants().size();
        if (kind != null && summons.adds(company.roster())) {
            company = scenario.joinedBy(summons, kind, company);
            fight = company.restore(fight.save());
            fight.observeUses(this::noteUse);
        }
        summons.complete(
                kind, fight.combatants().subList(known, fight.combatants().size()), fight, table);
        return true;
    }

    private boolean anyConjures() {
        var combatants = fight.combatants();
        for (int i = 0; i < combatants.size(); i++) {
            if (combatants.get(i).effects().has(Conjuring.class)) return true;
        }
        return false;
    }
}
