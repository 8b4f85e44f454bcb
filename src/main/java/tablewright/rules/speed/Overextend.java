package tablewright.rules.speed;

import tablewright.rules.content.Skill;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Contest;
import tablewright.rules.fight.Guard;
import tablewright.rules.fight.Table;

/** "Overextend", against a dodge or a dive. */
record Overextend() implements Overpower {

    @Override
    public String key() {
        return "overextend";
    }

    @Override
    public String label() {
        return "Overextend";
    }

    @Override
    public String hint() {
        return "attack against Acrobatics: hit, or fall prone";
    }

    @Override
    public void resolve(Blow blow, Defense defense, Table table) {
        table.tell("speed.overextend.contest", "{} overextends.", blow.attacker());
        if (Drills.evades(blow.target())) {
            blow.addDisadvantage("Evasion");
        }
        var contest = Contest.between(
                table,
                () -> blow.rollAttack(table),
                () -> blow.fight().check(table, blow.target(), "speed.overextend.contest", Skill.ACROBATICS));
        if (contest.lead() > 0) {
            table.tell("speed.overextend.attacker-wins", "{} connects.", blow.attacker());
            blow.land(contest.first(), Guard.NONE, table);
        } else if (contest.lead() < 0) {
            table.tell("speed.overextend.defender-wins", "{} overreaches, and the attack is over.", blow.attacker());
            Dodge.fallProne(blow.attacker(), "speed.overextend.defender-wins", table);
        } else {
            table.tell("speed.overextend.tie", "{} gains nothing, and the dodge stands.", blow.attacker());
            defense.succeed(blow, table);
        }
    }
}
