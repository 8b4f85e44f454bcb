package tablewright.rules.downtime;

import java.util.stream.IntStream;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Table;

/** A table whose dice come as near to their mean as they can. */
final class MiddlingDice implements Table {
    @Override
    public int[] roll(Combatant roller, String purpose, int count, int sides) {
        return IntStream.range(0, count).map(die -> (sides + 2 - die % 2) / 2).toArray();
    }

    @Override
    public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
        return question.favored();
    }
}
