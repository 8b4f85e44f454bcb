package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Armor;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.StatBlock;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.GearRules;
import tablewright.rules.sheet.ArmorRules;
import tablewright.rules.sheet.Figure;

/** "Armor and Shields", and the appendix on creatures: half Dexterity, and DR against critical hits. */
final class CriticalArmor implements ArmorRules, GearRules {
    /** DR by natural Armor Class, from 10 up. */
    private static final int[] NATURAL_REDUCTION = {0, 1, 1, 2, 3, 3, 4, 5, 5, 6, 7, 7, 8, 9, 9, 10};

    @Override
    public Figure armorClass(StatBlock creature) {
        var listed = ArmorRules.super.armorClass(creature);
        var armor = creature.protection().armor();
        if (armor == null) {
            return listed;
        }
        int dexterity = creature.modifier(Ability.DEX);
        int counted = switch (armor.weight()) {
            case LIGHT -> dexterity;
            case MEDIUM -> dexterity < 0 ? dexterity : (dexterity + 1) / 2;
            case HEAVY -> dexterity < 0 ? dexterity : dexterity / 2;
        };
        return listed.plus(
                counted - armor.dexterityBonus(dexterity),
                "for DEX in " + armor.weight().key() + " armor");
    }

    @Override
    public Figure damageReduction(StatBlock creature) {
        var protection = creature.protection();
        if (protection.armor() != null) {
            return ArmorRules.wornReduction(protection.armor(), protection);
        }
        int natural = protection.naturalArmorClass(creature.abilities());
        int row = Math.max(0, Math.min(NATURAL_REDUCTION.length - 1, natural - 10));
        return Figure.ZERO.plus(NATURAL_REDUCTION[row], "natural armor");
    }

    @Override
    public boolean reduces(DamageType type, boolean criticalHit) {
        return criticalHit;
    }

    @Override
    public String reductionName() {
        return "DR on critical hits";
    }

    @Override
    public String reductionScope() {
        return "critical hits";
    }

    @Override
    public List<Column> columns(Armor armor) {
        String dexterity = switch (armor.weight()) {
            case LIGHT -> " + DEX";
            case MEDIUM -> " + half DEX (up)";
            case HEAVY -> " + half DEX (down)";
        };
        return List.of(new Column("AC", armor.baseArmorClass() + dexterity));
    }
}
