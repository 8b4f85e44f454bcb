package tablewright.rules.features;

import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;

/** On a target while it saves against one feature. */
public record Swayed(Sway sway, String reason) implements Effect {
    public enum Sway {
        ADVANTAGE,
        DISADVANTAGE,
        SUCCESS
    }

    @Override
    public String label() {
        return reason;
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }

    @Override
    public void saving(SavingThrow save, Table table) {
        if (sway == Sway.ADVANTAGE) {
            save.addAdvantage(reason);
        } else if (sway == Sway.DISADVANTAGE) {
            save.addDisadvantage(reason);
        }
        if (sway != Sway.SUCCESS) {
            save.saver().effects().remove(this);
        }
    }

    @Override
    public void failedSave(SavingThrow save, Table table) {
        if (sway == Sway.SUCCESS && !Concentration.isAtStake(save)) {
            save.succeedAnyway();
            table.tell(Spells.OUTCOME, "{} succeeds all the same: {}.", save.saver(), reason);
        }
    }
}
