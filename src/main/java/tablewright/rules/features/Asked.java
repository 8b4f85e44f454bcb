package tablewright.rules.features;

import java.util.List;
import java.util.function.Supplier;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Question;

/** A question whose options keep their order for people, whichever a bot favors. */
public record Asked<T extends Choice>(String kind, Supplier<String> wording, List<T> options, Supplier<T> opinion)
        implements Question<T> {
    @Override
    public String prompt() {
        return wording.get();
    }

    @Override
    public T favored() {
        return opinion.get();
    }
}
