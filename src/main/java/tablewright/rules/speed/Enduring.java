package tablewright.rules.speed;

import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;

/** "Endure": advantage on one save, of the bearer's choosing, against an effect that it perceives. */
public record Enduring() implements Effect {
    static final Deed ACTION = Deed.action("endure", "Endure", "advantage on one save", (actor, fight, table) -> {
        fight.apply(actor, new Enduring(), Expiry.endOfNextTurn(actor));
        table.tell(Line.Kind.DEED, "speed.action.endure", "{} braces to endure.", actor);
    });

    @Override
    public String label() {
        return "Enduring";
    }

    @Override
    public void saving(SavingThrow save, Table table) {
        var saver = save.saver();
        // Endure can be on twice for a moment, from two turns, and one use ends both.
        if (saver.effects().any(this::equals)
                && saver.canAct()
                && save.isPerceived()
                && table.agrees(
                        saver,
                        "endure",
                        "Endure " + save.against().name() + "?",
                        "Take advantage",
                        "Keep it for later",
                        true)) {
            saver.effects().remove(this);
            save.addAdvantage("Endure");
        }
    }
}
