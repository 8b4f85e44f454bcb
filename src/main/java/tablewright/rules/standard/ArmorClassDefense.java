package tablewright.rules.standard;

import java.util.List;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.DefenseRules;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Guard;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.sheet.ArmorRules;
import tablewright.rules.sheet.Figure;

/** The attacker rolls against Armor Class, and the defender does nothing. */
final class ArmorClassDefense implements DefenseRules {
    @Override
    public String toBeatName() {
        return "AC";
    }

    @Override
    public Figure toBeat(StatBlock creature, ArmorRules armor) {
        return armor.armorClass(creature);
    }

    @Override
    public void resolve(Blow blow, Table table) {
        blow.strikeThrough(Guard.NONE, table);
    }

    @Override
    public List<Deed> defensiveDeeds(Combatant actor, Fight fight) {
        return List.of(Dodging.ACTION);
    }
}
