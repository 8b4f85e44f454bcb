package tablewright.rules.revised;

import tablewright.rules.content.Ability;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Ploy;

/** "Guard": the proficiency bonus against one creature's attacks and the Dexterity saves that it forces. */
public record Guarding(String against, String name) implements Effect {

    @Override
    public String label() {
        return "Guarding against " + name;
    }

    @Override
    public void attacked(Blow blow) {
        if (blow.attacker().id().equals(against)) {
            blow.raiseToBeat(blow.target().creature().proficiencyBonus(), "Guard");
        }
    }

    @Override
    public void saving(SavingThrow save, Table table) {
        if (save.source().id().equals(against) && save.against().save() == Ability.DEX) {
            save.addBonus(save.saver().creature().proficiencyBonus(), "Guard");
        }
    }

    static void take(Combatant actor, Fight fight, Table table) {
        var enemy = table.pick(actor, "guarded-against", "Guard against whom?", Ploy.enemiesBeside(actor, fight));
        fight.apply(actor, new Guarding(enemy.id(), enemy.name()), Expiry.END_OF_ROUND);
        table.tell(Line.Kind.DEED, "revised.turn.guard", "{} guards against {}.", actor, enemy);
    }
}
