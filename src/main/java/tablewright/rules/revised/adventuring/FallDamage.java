package tablewright.rules.revised.adventuring;

import tablewright.rules.adventuring.Ailment;
import tablewright.rules.adventuring.Resting;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;

/** "Falling": so much has come off the bearer's hit point maximum. */
public record FallDamage(int amount) implements Resting.UntilHealed, Ailment {
    static final String RULE = "revised.environment.fall-maximum";

    static void inflict(int damage, Combatant faller, Fight fight, Table table) {
        var before = faller.effects().first(FallDamage.class);
        faller.effects().removeAll(FallDamage.class);
        faller.effects().add(new FallDamage(damage + (before == null ? 0 : before.amount)), Expiry.NEVER);
        table.tell(RULE, "The hit point maximum of {} falls by {}.", faller, damage);
        Wounds.capAtMaximum(faller, fight, table);
    }

    @Override
    public String label() {
        return "Hit point maximum -" + amount + " from falling";
    }

    @Override
    public int drainedHitPoints() {
        return amount;
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }

    @Override
    public boolean yieldsTo(Cure cure) {
        return cure == Cure.GREATER_RESTORATION;
    }
}
