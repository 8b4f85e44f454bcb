package tablewright.rules.revised.adventuring;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.adventuring.Durations;
import tablewright.rules.adventuring.ventures.Dashing;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.content.Ability;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** "Run", outside a fight: so many rounds in a row. */
final class Run extends Dashing {
    private static final String BEFORE = "rounds-before";
    private static final String SPRINT = "sprint";

    @Override
    public List<Field> fields() {
        var fields = new ArrayList<>(super.fields());
        fields.add(Field.number(BEFORE, "Rounds just run", "", 0, 100)
                .usually(0)
                .explained("A minute's pause clears them."));
        fields.add(Field.tick(SPRINT, "Sprint: Athletics DC " + Spurt.DC + " each round"));
        return fields;
    }

    @Override
    public String summary(Particulars given, Fight fight) {
        return "Nobody runs in difficult terrain. Each failed save is a level of exhaustion.";
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        if (LingeringInjury.barsRunning(who)) {
            return "Cannot run on a broken leg.";
        }
        String sprint =
                given.isTicked(SPRINT) ? ", or " + 2 * (who.speed() + Spurt.gain(who, false)) + " at a sprint" : "";
        return 2 * who.speed() + " ft. a round" + sprint + ". A Constitution save "
                + who.sheet().save(Ability.CON).signed() + " each round, from DC "
                + (Running.FIRST_DC + given.number(BEFORE)) + ".";
    }

    @Override
    public void undertake(Combatant who, Particulars given, Fight fight, Table table) {
        int feet = 0;
        int rounds = 0;
        while (rounds < given.number(ROUNDS) && who.speed() > 0 && !LingeringInjury.barsRunning(who)) {
            int faster = given.isTicked(SPRINT)
                    ? Spurt.roll(who, false, 0, fight, table).feet()
                    : 0;
            feet += 2 * (who.speed() + faster);
            Running.tire(who, given.number(BEFORE) + rounds, fight, table);
            rounds++;
        }
        if (rounds == 0) {
            table.tell(Running.RULE, "{} cannot run.", who);
        } else {
            table.tell(Running.RULE, "{} runs {} ft. in {}.", who, feet, Durations.counted(rounds, "round"));
        }
    }
}
