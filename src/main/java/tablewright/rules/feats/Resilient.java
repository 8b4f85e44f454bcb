package tablewright.rules.feats;

import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.SaveTraining;
import tablewright.rules.sheet.SheetRules;

/** Resilient: training in the save of the chosen ability. Where it {@code stacks}, a trained save has it twice. */
public record Resilient(boolean stacks) implements Knack {
    public static final String KEY = "resilient";

    public static boolean covers(StatBlock creature, Ability ability) {
        return creature.talents().chosenFor(KEY).contains(ability.key());
    }

    /** An item may raise a save a little, which is not proficiency. */
    @Override
    public Figure save(StatBlock creature, Ability ability, SheetRules rules, Figure soFar) {
        boolean trained = creature.save(ability) - creature.modifier(ability) >= creature.proficiencyBonus();
        return covers(creature, ability) && (stacks || !trained)
                ? soFar.plus(SaveTraining.of(creature, rules), "Resilient")
                : soFar;
    }
}
