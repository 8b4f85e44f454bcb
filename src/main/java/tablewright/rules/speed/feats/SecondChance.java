package tablewright.rules.speed.feats;

import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.feats.Knack;
import tablewright.rules.feats.Reacting;
import tablewright.rules.feats.Resilient;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.SheetRules;

/** "Resilient": the save's bonus whether or not it is trained already, and one reroll between long rests. */
record SecondChance() implements Knack, Reacting.Asks {
    private static final String COUNTER = "Resilient Reroll";

    @Override
    public Figure save(StatBlock creature, Ability ability, SheetRules rules, Figure soFar) {
        return new Resilient(true).save(creature, ability, rules, soFar);
    }

    /** Either roll may be kept, so it is offered for a failure and the higher one stands. */
    @Override
    public void failedSave(SavingThrow save, Table table) {
        var saver = save.saver();
        if (!save.isRolled()
                || !Resilient.covers(saver.creature(), save.against().save())
                || Counters.left(saver, COUNTER) == 0
                || !table.agrees(
                        saver,
                        Reacting.KIND,
                        "Resilient: roll the failed save again?",
                        "Reroll",
                        "Keep it for later",
                        true)) {
            return;
        }
        Counters.spend(saver, COUNTER, 1);
        table.tell("speed.feat.resilient", "{} is resilient, and rolls again.", saver);
        int first = save.margin();
        save.reroll(table);
        if (save.margin() < first) {
            save.addToTotal(first - save.margin(), table);
        }
    }
}
