package tablewright.rules.features;

import java.util.Optional;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;

/**
 * Uses of a feature that are gone. The DM gives them back by lifting it.
 *
 * @param rechargesFrom the least roll of a d6 that brings them back; 0 if none does
 * @param renewedBy the shortest rest that does
 */
record Spent(String feature, int used, int outOf, int rechargesFrom, Rest renewedBy) implements Effect.Bookkeeping {
    static int of(Combatant bearer, String feature) {
        var spent = bearer.effects().first(Spent.class, it -> it.feature.equals(feature));
        return spent == null ? 0 : spent.used;
    }

    static void forget(Combatant bearer, String feature) {
        bearer.effects().removeIf(effect -> effect instanceof Spent it && it.feature.equals(feature));
    }

    void put(Combatant bearer, Expiry expiry) {
        forget(bearer, feature);
        if (used > 0) {
            bearer.effects().add(this, expiry);
        }
    }

    @Override
    public String label() {
        return feature + (rechargesFrom > 0 ? ": recharging" : ": " + (outOf - used) + " of " + outOf + " left");
    }

    @Override
    public Audience audience() {
        return Audience.OWNER;
    }

    @Override
    public void turnStarts(Combatant bearer, Fight fight, Table table) {
        if (rechargesFrom == 0) {
            return;
        }
        int roll = table.roll(bearer, "recharge", 1, 6)[0];
        boolean back = roll >= rechargesFrom;
        if (back) {
            bearer.effects().remove(this);
        }
        table.tell(
                Telling.discreetly(bearer),
                "features.recharge",
                "{}'s {} {} on a {}.",
                bearer,
                feature,
                back ? "recharges" : "does not recharge",
                roll);
    }

    @Override
    public boolean outlastsFight() {
        return rechargesFrom == 0;
    }

    @Override
    public Optional<Effect> after(Rest rest) {
        return rest == Rest.LONG || renewedBy == Rest.SHORT ? Optional.empty() : Optional.of(this);
    }
}
