package tablewright.rules.speed;

import java.util.List;
import tablewright.rules.content.Armor;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.StatBlock;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.GearRules;
import tablewright.rules.sheet.ArmorRules;
import tablewright.rules.sheet.Figure;

/** "Armor": a fixed DR against physical damage, and no Armor Class. */
final class ReducingArmor implements ArmorRules, GearRules {

    @Override
    public Figure damageReduction(StatBlock creature) {
        return ArmorRules.inPlaceOfArmorClass(creature);
    }

    @Override
    public boolean reduces(DamageType type, boolean criticalHit) {
        return type.isPhysical();
    }

    @Override
    public String reductionScope() {
        return "bludgeoning, piercing and slashing";
    }

    @Override
    public List<Column> columns(Armor armor) {
        return List.of(new Column("AC", ""), new Column("DR", Integer.toString(armor.damageReduction()), true));
    }
}
