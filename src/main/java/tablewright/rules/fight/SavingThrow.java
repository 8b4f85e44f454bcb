package tablewright.rules.fight;

import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.sheet.Figure;

/** One save about to be rolled, which effects may still change. */
public final class SavingThrow {
    private final Combatant saver;
    private final Combatant source;
    private final SaveEffect against;
    private final boolean perceived;
    private Figure bonus;
    private Edge edge = Edge.NONE;

    SavingThrow(Combatant saver, Combatant source, SaveEffect against, boolean perceived) {
        this.saver = saver;
        this.source = source;
        this.against = against;
        this.perceived = perceived;
        this.bonus = saver.sheet().save(against.save());
    }

    public Combatant saver() {
        return saver;
    }

    public Combatant source() {
        return source;
    }

    public SaveEffect against() {
        return against;
    }

    public boolean isPerceived() {
        return perceived;
    }

    public void addBonus(int amount, String reason) {
        bonus = bonus.plus(amount, reason);
    }

    public void addAdvantage(String reason) {
        edge = edge.withAdvantage(reason);
    }

    boolean succeeds(Fight fight, Table table) {
        var ability = against.save();
        if ((ability == Ability.STR || ability == Ability.DEX) && Conditions.isHelpless(saver)) {
            table.tell("5e.save", "{} is helpless and fails the save.", saver);
            return false;
        }
        if (ability == Ability.DEX && saver.has(Condition.RESTRAINED)) {
            edge = edge.withDisadvantage("restrained");
        }
        saver.effects().forEach(effect -> effect.saving(this, table));
        int total = fight.roll(table, saver, "5e.save", ability.label() + " save", bonus, edge)
                .total();
        boolean succeeds = total >= against.difficulty();
        table.tell(
                "5e.save",
                "{} {}: {} against DC {}.",
                saver,
                succeeds ? "saves" : "fails",
                total,
                against.difficulty());
        return succeeds;
    }
}
