package tablewright.rules.load;

import java.util.List;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.PlainDocument;
import tablewright.rules.choices.Topic;

/** The two ways in which 5e itself counts a load. */
public final class LoadRules implements PlainDocument {
    @Override
    public String summary() {
        return "Carrying a load in plain 5e.";
    }

    @Override
    public List<Option> options() {
        return List.of(
                Option.of(
                        this,
                        Topic.ENCUMBRANCE,
                        new CarryingCapacity(),
                        "You carry up to 15 lb. for each point of Strength."),
                Option.of(
                                this,
                                Topic.ENCUMBRANCE,
                                new VariantEncumbrance(),
                                "More than 5 lb. for each point of Strength slows you, and more than 10 lb. hinders your rolls too.")
                        .named("5e-variant", "5e's variant"));
    }
}
