package tablewright.rules.speed;

import java.util.List;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Contest;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Fight;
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

    private SpeedContest() {}

    static void resolve(Blow blow, Defense defense, Table table) {
        var defender = blow.target();
        if (defense == NoDefense.NONE) {
            table.tell("speed.contest.offer", "{} does not defend.", defender);
            defense.fail(blow, table);
            return;
        }
        if (table.listening()) {
            table.tell("speed.contest.offer", "{} defends: {}.", defender, defense.label());
        }
        var fight = blow.fight();
        var rolls = Contest.between(
                table,
                () -> fight.roll(
                        table,
                        blow.attacker(),
                        "speed.contest.attacker-weapon",
                        PURPOSE,
                        Speeds.ofAttack(blow),
                        Edge.NONE),
                () -> roll(fight, defender, defense, table));
        int lead = attackerLead(rolls.first(), rolls.second());
        if (lead > 0) {
            String how = rolls.first().total() > rolls.second().total() ? "" : " on a natural 20";
            table.tell("speed.contest.attacker-wins", "{} is faster{}.", blow.attacker(), how);
            defense.fail(blow, table);
        } else if (lead == 0 || invitesTie(blow, table)) {
            table.tell(
                    "speed.contest.tie",
                    lead == 0 ? "{} and {} tie." : "{} is slower, but {} makes it a tie.",
                    blow.attacker(),
                    defender);
            Overpower.resolveTie(blow, defense, table);
        } else {
            table.tell("speed.contest.defender-wins", "{} is faster.", defender);
            defense.succeed(blow, table);
        }
    }

    static D20 roll(Fight fight, Combatant defender, Defense defense, Table table) {
        return fight.roll(table, defender, "speed.contest.defender-wins", PURPOSE, defense.speed(), defense.edge());
    }

    /** An attacker's natural 20 wins whatever the totals. */
    static int attackerLead(D20 attacker, D20 defender) {
        return attacker.natural() == 20 ? 1 : Integer.compare(attacker.total(), defender.total());
    }

    private static boolean invitesTie(Blow blow, Table table) {
        return Overpower.isInRange(blow)
                && table.agrees(
                        blow.target(),
                        INVITING.kind(),
                        "You are faster. Invite an overpower?",
                        "Make it a tie",
                        "Keep the win",
                        false);
    }
}
