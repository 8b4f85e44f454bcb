package tablewright.rules.fight.deeds;

import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Question;
import tablewright.rules.sheet.Strike;

public record TargetQuestion(Strike strike, List<Combatant> options) implements Question<Combatant> {

    @Override
    public String kind() {
        return "target";
    }

    @Override
    public String prompt() {
        return strike.name() + ": attack whom?";
    }
}
