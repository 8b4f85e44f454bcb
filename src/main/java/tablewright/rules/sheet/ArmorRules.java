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

    /** Where armor gives no Armor Class: the DR of what is worn, or else what natural armor added to the Armor Class. */
    static Figure inPlaceOfArmorClass(StatBlock creature) {
        var protection = creature.protection();
        if (protection.armor() != null) {
            return wornReduction(protection.armor(), protection);
        }
        return Figure.ZERO.plus(Math.max(0, protection.naturalArmorClass(creature.abilities()) - 10), "natural armor");
    }

    /** What the armor makes of a roll to dodge. */
    default DefenseRoll dodging(StatBlock creature, Figure unarmored) {
        return DefenseRoll.of(unarmored);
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
