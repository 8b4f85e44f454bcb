package tablewright.rules.sheet;

import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;

/** The initiative ability topic. */
public interface InitiativeRule {
    Ability ability(StatBlock creature);

    default Figure modifier(StatBlock creature) {
        return Figure.ZERO.plus(ability(creature), creature);
    }
}
