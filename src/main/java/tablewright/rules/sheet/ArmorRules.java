package tablewright.rules.sheet;

import tablewright.rules.content.Armor;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Protection;
import tablewright.rules.content.StatBlock;

/** The armor topic: what worn and natural armor do. */
public interface ArmorRules {

    /** For the defenses that have an Armor Class. */
    default Figure armorClass(StatBlock creature) {
        return Figure.of(creature.protection().armorClass(), "as listed");
    }

    default Figure damageReduction(StatBlock creature) {
        return Figure.ZERO;
    }

    /** The DR of worn armor, which is the same under every rule that has one. */
    static Figure wornReduction(Armor armor, Protection protection) {
        return Figure.of(armor.damageReduction(), armor.name()).plus(protection.armorMagic(), "magic");
    }

    default boolean reduces(DamageType type, boolean criticalHit) {
        return false;
    }

    default boolean reduces(DamageType type, boolean criticalHit, boolean fromAttack) {
        return reduces(type, criticalHit);
    }

    default String reductionName() {
        return "DR";
    }

    /** When the reduction applies, to follow the word "against". Empty where armor reduces nothing. */
    default String reductionScope() {
        return "";
    }
}
