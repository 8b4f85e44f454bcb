package tablewright.rules.speed;

import java.util.List;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Contest;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.maneuvers.Tussle;

/** "Shove", against a parry or a block. Either side can win it, and the attack is over. */
record Shove() implements Overpower {
    private static final String RULE = "speed.shove.winner";
    private static final int TOO_MANY_SIZES = 2;

    /** Moving no feet stands for knocking the loser prone. */
    private record Outcome(String key, String label, int feet, boolean follows) implements Choice {}

    private static final List<Outcome> OUTCOMES = List.of(
            new Outcome("prone", "Knock prone", 0, false),
            new Outcome("push", "Push 5 ft.", 5, false),
            new Outcome("drive-5", "Push 5 ft. and follow", 5, true),
            new Outcome("drive-10", "Push 10 ft. and follow", 10, true));

    @Override
    public String key() {
        return "shove";
    }

    @Override
    public String label() {
        return "Shove";
    }

    @Override
    public String hint() {
        return "a contest of strength: the loser is pushed or prone";
    }

    @Override
    public void resolve(Blow blow, Defense defense, Table table) {
        var fight = blow.fight();
        var attacker = blow.attacker();
        var defender = blow.target();
        table.tell("speed.shove.contest", "{} shoves {}.", attacker, defender);
        int lead = Contest.between(
                        table,
                        () -> fight.check(table, attacker, "speed.shove.contest", Skill.BRAWN),
                        () -> fight.check(
                                table, defender, "speed.shove.contest", Tussle.orAcrobatics(Skill.BRAWN, defender)))
                .lead();
        if (lead == 0) {
            table.tell("speed.shove.tie", "{} and {} hold their ground.", attacker, defender);
        } else {
            prevail(lead > 0 ? attacker : defender, lead > 0 ? defender : attacker, fight, table);
        }
    }

    private static void prevail(Combatant winner, Combatant loser, Fight fight, Table table) {
        if (loser.creature().size().stepsAboveMedium()
                        - winner.creature().size().stepsAboveMedium()
                >= TOO_MANY_SIZES) {
            table.tell(RULE, "{} wins, but {} is too large to move.", winner, loser);
            return;
        }
        boolean topples = !loser.creature().conditionImmunities().contains(Condition.PRONE);
        var outcomes = OUTCOMES.stream().filter(it -> topples || it.feet() > 0).toList();
        var outcome = table.pick(winner, "shove", "You win the shove against " + loser + ".", outcomes);
        if (outcome.feet() == 0) {
            table.tell(RULE, "{} wins the shove.", winner);
            Dodge.fallProne(loser, RULE, table);
        } else {
            int feet = fight.geometry().push(fight, winner, loser, outcome.feet(), outcome.follows());
            loser.effects().removeIf(it -> feet > 0 && it instanceof Stationary);
            table.tell(RULE, "{} pushes {} {} ft.{}", winner, loser, feet, outcome.follows() ? " and follows." : "");
        }
    }
}
