package tablewright.rules.adventuring.ventures;

import java.util.List;
import tablewright.rules.adventuring.Durations;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** Running in plain 5e: the Dash action, round after round. */
public class Dashing implements Venture.Solo {
    protected static final String ROUNDS = "rounds";
    private static final int MOST_ROUNDS = 30;

    @Override
    public String key() {
        return "run";
    }

    @Override
    public String title() {
        return "Run";
    }

    @Override
    public Group group() {
        return Group.MOVEMENT;
    }

    @Override
    public List<Field> fields() {
        return List.of(Field.number(ROUNDS, "Rounds", "", 1, MOST_ROUNDS).usually(1));
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        return 2 * who.speed() + " ft. a round.";
    }

    @Override
    public void undertake(Combatant who, Particulars given, Fight fight, Table table) {
        int rounds = given.number(ROUNDS);
        table.tell(
                "5e.crossing",
                "{} dashes {} ft. in {}.",
                who,
                2 * who.speed() * rounds,
                Durations.counted(rounds, "round"));
    }
}
