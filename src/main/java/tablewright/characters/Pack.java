package tablewright.characters;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Vitals;
import tablewright.rules.gear.Breakage;

/**
 * What a character brought to a fight and, once it is over, what was used and what remained.
 *
 * @param weapons the id of the lot behind each attack, by the attack's name
 * @param lineId the line of the ledger that took what was used; 0 if there is none
 */
record Pack(List<Lot> brought, Map<String, Long> weapons, List<Use> used, List<Lot> left, long lineId) {
    /** So many pieces of a lot, or else so many charges of one piece. */
    record Use(Lot lot, int amount, boolean charges) {}

    List<Use> usesOf(Combatant ended) {
        var amounts = Provisions.used(ended);
        var destroyed = ended.vitals().lasting().stream()
                .flatMap(it -> lotDestroyedBy(it).stream())
                .toList();
        var uses = new ArrayList<Use>();
        for (var lot : brought) {
            int amount = amounts.getOrDefault(lot.key(), 0);
            if (destroyed.contains(lot)) {
                uses.add(new Use(lot, Collections.frequency(destroyed, lot), false));
            } else if (amount > 0) {
                uses.add(new Use(lot, amount, lot.charges() > 0));
            }
        }
        return uses;
    }

    /** Without the marks of the destroyed weapons that leave the inventory. */
    Vitals unmarked(Vitals vitals) {
        return vitals.with(
                vitals.exhaustion(),
                vitals.lasting().stream()
                        .filter(it -> lotDestroyedBy(it).isEmpty())
                        .toList());
    }

    /** An attuned weapon stays, marked as destroyed, so that the DM decides what becomes of it. */
    private Optional<Lot> lotDestroyedBy(Effect effect) {
        return effect instanceof Breakage it && it.destroyed()
                ? brought.stream()
                        .filter(lot -> Objects.equals(weapons.get(it.weapon()), lot.id()) && !lot.attuned())
                        .findFirst()
                : Optional.empty();
    }
}
