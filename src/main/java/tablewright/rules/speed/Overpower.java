package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Contest;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;

/** "Overpower": what an attacker in melee range may make of a tie. */
sealed interface Overpower extends Choice permits Overpower.LetStand, Overextend, Disarm, Shove {
    StandingChoice GOADING = new StandingChoice(
                    "goad",
                    "On a tie",
                    List.of(
                            new StandingChoice.Setting(StandingChoice.ASK, "Offer to goad"),
                            new StandingChoice.Setting("no", "Never goad"),
                            new StandingChoice.Setting("yes", "Always goad")),
                    StandingChoice.ASK,
                    "no")
            .askedWhenAttacked();

    void resolve(Blow blow, Defense defense, Table table);

    static boolean isInRange(Blow blow) {
        return !blow.strike().isRanged() || blow.isWithinFiveFeet();
    }

    static void resolveTie(Blow blow, Defense defense, Table table) {
        if (!isInRange(blow)) {
            defense.succeed(blow, table);
            return;
        }
        var options = new ArrayList<Overpower>();
        if (!isGoaded(blow, table)) {
            options.add(new LetStand());
        }
        options.addAll(defense.overpowers());
        table.pick(
                        blow.attacker(),
                        "overpower",
                        table.listening() ? "A tie with " + blow.target() + ". Overpower?" : "",
                        options)
                .resolve(blow, defense, table);
    }

    private static boolean isGoaded(Blow blow, Table table) {
        String rule = "speed.overpower.goad";
        var goader = blow.target();
        if (!table.choose(goader, new Goading(blow.attacker())).value()) {
            return false;
        }
        var fight = blow.fight();
        var wits = Contest.between(
                table,
                () -> fight.check(table, goader, rule, Skill.DECEPTION),
                () -> fight.check(table, blow.attacker(), rule, Skill.INSIGHT));
        table.tell(
                rule,
                wits.lead() > 0 ? "{} is goaded, and must overpower." : "{} sees through the goad.",
                blow.attacker());
        return wits.lead() > 0;
    }

    record Goading(Combatant attacker) implements Question<Labeled<Boolean>> {
        private static final List<Labeled<Boolean>> OPTIONS =
                List.of(new Labeled<>("no", "Leave it", false), new Labeled<>("yes", "Goad", true));

        @Override
        public String kind() {
            return GOADING.kind();
        }

        @Override
        public String prompt() {
            return "A tie. Goad " + attacker
                    + " into the risk of an overpower? Your Deception must beat their Insight.";
        }

        @Override
        public List<Labeled<Boolean>> options() {
            return OPTIONS;
        }
    }

    record LetStand() implements Overpower {

        @Override
        public String key() {
            return "let-stand";
        }

        @Override
        public String label() {
            return "Let the defense stand";
        }

        @Override
        public void resolve(Blow blow, Defense defense, Table table) {
            table.tell("speed.contest.tie", "{} lets the defense stand.", blow.attacker());
            defense.succeed(blow, table);
        }
    }
}
