package tablewright.rules.fight;

import tablewright.rules.content.Ability;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.sheet.Figure;

/** A saves rule that also changes a save which belongs to no ability, such as a death save. */
public interface SaveDice {
    D20 rollBare(Combatant saver, String rule, String purpose, Edge edge, Fight fight, Table table);

    /** As the rules in force roll it. */
    static D20 roll(Combatant saver, String rule, String purpose, Fight fight, Table table) {
        var own = Qualities.has(saver, Quality.DEATH_SAVE_ADVANTAGE) ? Edge.NONE.withAdvantage("hope") : Edge.NONE;
        var edge = Conditions.onSave(saver, Ability.CON, own);
        var changed = fight.rules().all(SaveDice.class);
        var dice = Luck.of(saver, table);
        return changed.isEmpty()
                ? fight.roll(dice, saver, rule, purpose, Figure.ZERO, edge)
                : changed.get(0).rollBare(saver, rule, purpose, edge, fight, dice);
    }
}
