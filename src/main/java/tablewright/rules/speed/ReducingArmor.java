package tablewright.rules.speed;

import tablewright.rules.content.DamageType;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.ArmorRules;
import tablewright.rules.sheet.Figure;

/** "Armor": a fixed DR against physical damage, and no Armor Class. */
final class ReducingArmor implements ArmorRules {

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
}
