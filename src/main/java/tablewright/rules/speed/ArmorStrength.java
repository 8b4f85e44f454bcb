package tablewright.rules.speed;

import java.util.List;
import tablewright.rules.content.Armor;
import tablewright.rules.content.StatBlock;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.GearRules;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.ArmorTraining;
import tablewright.rules.sheet.Figure;
import tablewright.rules.standard.HeavyArmor;

/** "Armor": anyone can wear any, and too little Strength costs movement alone. */
final class ArmorStrength implements Adjustment, ArmorTraining, GearRules {
    @Override
    public Figure speed(StatBlock creature, Figure soFar) {
        var armor = creature.protection().armor();
        return armor == null ? soFar : HeavyArmor.slowed(creature, armor.strength(), soFar);
    }

    @Override
    public boolean covers(StatBlock wearer, int strength) {
        return !wearer.character() || wearer.abilities().strength() >= strength;
    }

    @Override
    public List<Column> columns(Armor armor) {
        return List.of(Column.unlessZero("STR", armor.strength(), true));
    }
}
