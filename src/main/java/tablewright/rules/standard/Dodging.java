package tablewright.rules.standard;

import tablewright.rules.content.Ability;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;

/** The Dodge action. It lapses while its bearer is incapacitated or has no speed. */
public record Dodging() implements Effect {
    public static final Deed ACTION =
            Deed.action("dodge", "Dodge", "attacks on you have disadvantage", (actor, fight, table) -> {
                fight.apply(actor, new Dodging(), Expiry.startOfNextTurn(actor));
                table.tell(Line.Kind.DEED, "5e.dodge", "{} takes the Dodge action.", actor);
            });

    @Override
    public String label() {
        return "Dodging";
    }

    @Override
    public void attacked(Blow blow) {
        if (works(blow.target()) && blow.isPerceived()) {
            blow.addDisadvantage("target dodging");
        }
    }

    @Override
    public void saving(SavingThrow save, Table table) {
        if (works(save.saver()) && save.against().save() == Ability.DEX) {
            save.addAdvantage("dodging");
        }
    }

    private static boolean works(Combatant bearer) {
        return bearer.canAct() && bearer.speed() > 0;
    }
}
