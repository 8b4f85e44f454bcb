package tablewright.rules.classes;

import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.spellcasting.Slots;

/** A ranger spends a slot to learn what kinds of creature are about. */
final class PrimevalAwareness implements AtLeisure.Source {
    private static final String NAME = "Primeval Awareness";

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return Slots.payments(actor).isEmpty()
                ? List.of()
                : List.of(Deed.action("primeval-awareness", NAME, "takes a spell slot", PrimevalAwareness::sense));
    }

    private static void sense(Combatant ranger, Fight fight, Table table) {
        var payment = table.pick(ranger, "slot", "With which slot?", Slots.payments(ranger));
        Using.announce(ranger, NAME, table);
        payment.spend(ranger, table);
        table.tell(
                Line.Kind.RULING,
                "fight.ruling",
                "Tell {} which of these are within a mile, or six in favored terrain: aberrations, celestials,"
                        + " dragons, elementals, fey, fiends, undead.",
                ranger);
    }
}
