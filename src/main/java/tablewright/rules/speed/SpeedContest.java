package tablewright.rules.speed;

import java.util.List;
import java.util.Optional;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Contest;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;

/** The contest of speed, and what follows from who wins it. Speed rolls are not attacks, checks or saves. */
final class SpeedContest {
    static final String PURPOSE = "speed roll";

    /** Asking after every win would make each defense two taps, so nobody is asked until they say so. */
    static final StandingChoice INVITING = new StandingChoice(
            "invite",
            "After winning a contest",
            List.of(
                    new StandingChoice.Setting("no", "Keep the win"),
                    new StandingChoice.Setting(StandingChoice.ASK, "Offer to make it a tie")),
            "no",
            "no");

    private static final Question<Labeled<Boolean>> INVITE = new Question.Plain<>(
            INVITING.kind(),
            "You are faster. Invite an overpower?",
            List.of(new Labeled<>("no", "Keep the win", false), new Labeled<>("yes", "Make it a tie", true)),
            false);

    private SpeedContest() {}

    static void resolve(Blow blow, Defense defense, Table table) {
        var defender = blow.target();
        if (defense == NoDefense.NONE) {
            table.tell("speed.contest.offer", "{} does not defend.", defender);
            defense.fail(blow, table);
            return;
        }
        if (!defense.isContested()) {
            defense.succeed(blow, table);
            return;
        }
        if (table.listening()) {
            table.tell("speed.contest.offer", "{} defends: {}.", defender, defense.label());
        }
        settle(attackerLead(blow, defender, defense, table), blow, defense, table);
    }

    /** Rolls the contest. The result is above 0 if the attacker wins, and 0 on a tie. */
    static int attackerLead(Blow blow, Combatant defender, Defense defense, Table table) {
        var fight = blow.fight();
        var rolls = Contest.between(
                table,
                () -> fight.roll(
                        table,
                        blow.attacker(),
                        "speed.contest.attacker-weapon",
                        PURPOSE,
                        Speeds.ofAttack(blow),
                        attackersEdge(blow)),
                () -> roll(fight, defender, defense, defendersEdge(blow, defender, defense), table));
        int lead = attackerLead(rolls.first(), rolls.second(), blow.attacker());
        if (lead > 0 && table.listening()) {
            String how =
                    rolls.lead() > 0 ? "" : " on a natural " + rolls.first().natural();
            table.tell("speed.contest.attacker-wins", "{} is faster{}.", blow.attacker(), how);
        }
        return lead;
    }

    static int attackerLead(D20 attack, D20 defense, Combatant attacker) {
        return isCritical(attack, attacker) ? 1 : Integer.compare(attack.total(), defense.total());
    }

    private static boolean isCritical(D20 attack, Combatant attacker) {
        return Readings.of(attacker.sheet()).criticalSpeed()
                && attack.natural() >= Drills.of(attacker).criticalSpeed();
    }

    private static Edge defendersEdge(Blow blow, Combatant defender, Defense defense) {
        var edge = defense.edge(defender);
        var pressed = defender.equals(blow.target()) ? blow.attached(Pressed.class) : Optional.<Pressed>empty();
        return pressed.isPresent() ? edge.withDisadvantage(pressed.get().reason()) : edge;
    }

    static void settle(int attackerLead, Blow blow, Defense defense, Table table) {
        var defender = blow.target();
        if (attackerLead > 0) {
            defense.fail(blow, table);
        } else if (attackerLead == 0
                || (Overpower.isInRange(blow) && table.choose(defender, INVITE).value())) {
            table.tell(
                    "speed.contest.tie",
                    attackerLead == 0 ? "{} and {} tie." : "{} is slower, but {} makes it a tie.",
                    blow.attacker(),
                    defender);
            Overpower.resolveTie(blow, defense, table);
        } else {
            table.tell("speed.contest.defender-wins", "{} is faster.", defender);
            defense.succeed(blow, table);
        }
    }

    private static Edge attackersEdge(Blow blow) {
        var slowed = blow.attached(Slowed.class);
        var edge = slowed.isPresent() ? Edge.NONE.withDisadvantage(slowed.get().reason()) : Edge.NONE;
        boolean reckless = Drills.isReckless(blow.attacker())
                && blow.fight().active().equals(blow.attacker())
                && !blow.strike().isRanged()
                && !blow.strike().attack().isSpell();
        return reckless ? edge.withAdvantage("reckless") : edge;
    }

    static D20 roll(Fight fight, Combatant defender, Defense defense, Edge before, Table table) {
        var edge = Drills.isReckless(defender) ? before.withDisadvantage("reckless") : before;
        return fight.roll(table, defender, "speed.contest.defender-wins", PURPOSE, defense.speed(), edge);
    }
}
