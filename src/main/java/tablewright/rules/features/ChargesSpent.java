package tablewright.rules.features;

import tablewright.rules.content.feature.Limit;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;

/** The charges of one item that are gone in this fight. Afterward the inventory keeps the count. */
public record ChargesSpent(String item, int used, int outOf) implements Effect {

    static int left(Limit.Charges charges, Combatant bearer) {
        return charges.held() - used(charges, bearer);
    }

    static void spend(int count, Limit.Charges charges, Combatant bearer) {
        var spent = new ChargesSpent(charges.item(), used(charges, bearer) + count, charges.held());
        bearer.effects().removeIf(effect -> effect instanceof ChargesSpent it && it.item.equals(charges.item()));
        bearer.effects().add(spent, Expiry.NEVER);
    }

    private static int used(Limit.Charges charges, Combatant bearer) {
        for (var spent : bearer.effects().ofType(ChargesSpent.class)) {
            if (spent.item.equals(charges.item())) {
                return spent.used;
            }
        }
        return 0;
    }

    @Override
    public String label() {
        return (item.isEmpty() ? "Charges" : item) + ": " + (outOf - used) + " of " + outOf + " left";
    }

    @Override
    public Audience audience() {
        return item.startsWith("material:") ? Audience.NOBODY : Audience.OWNER;
    }
}
