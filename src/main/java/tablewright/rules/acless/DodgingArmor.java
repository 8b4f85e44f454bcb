package tablewright.rules.acless;

import java.util.List;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Armor;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.StatBlock;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.GearRules;
import tablewright.rules.sheet.ArmorRules;
import tablewright.rules.sheet.DefenseRoll;
import tablewright.rules.sheet.Figure;

/** "Armour": DR against attacks in place of Armor Class, and a Dodging modifier by its weight. */
final class DodgingArmor implements ArmorRules, GearRules {
    static final Ruling SCOPE = new Ruling(
            "acless.reduction-scope",
            "What AC-less armor reduces",
            "The damage of any attack, whatever its type.",
            "Only an attack's bludgeoning, piercing and slashing damage.");

    static final RuleTable NATURAL = new RuleTable(
            "acless.natural-armor",
            "Dodging in natural armor",
            List.of(RuleTable.Column.number("reduction", "Up to DR", 0, 30)),
            List.of(
                    RuleTable.Row.of("light", "+2, like light armor", 2),
                    RuleTable.Row.of("medium", "+0; any more gives disadvantage", 5)));

    private static final int LIGHT_BONUS = 2;

    private final boolean physicalOnly;
    private final int mostForLight;
    private final int mostForMedium;

    DodgingArmor(Settings settings) {
        physicalOnly = settings.isAlternative(SCOPE);
        mostForLight = settings.number(NATURAL, "light", "reduction");
        mostForMedium = settings.number(NATURAL, "medium", "reduction");
    }

    @Override
    public Figure damageReduction(StatBlock creature) {
        return ArmorRules.inPlaceOfArmorClass(creature);
    }

    @Override
    public boolean reduces(DamageType type, boolean criticalHit, boolean fromAttack) {
        return fromAttack && reduces(type, criticalHit);
    }

    @Override
    public boolean reduces(DamageType type, boolean criticalHit) {
        return !physicalOnly || type.isPhysical();
    }

    @Override
    public String reductionScope() {
        return physicalOnly ? "bludgeoning, piercing and slashing attacks" : "attacks";
    }

    @Override
    public DefenseRoll dodging(StatBlock creature, Figure unarmored) {
        var worn = creature.protection().armor();
        int natural = damageReduction(creature).value();
        var weight = worn != null ? worn.weight() : weightOfNaturalArmor(natural);
        String name = worn != null ? weight.key() + " armor" : natural == 0 ? "no armor" : "natural armor";
        return switch (weight) {
            case LIGHT -> DefenseRoll.of(unarmored.plus(LIGHT_BONUS, name));
            case MEDIUM -> DefenseRoll.of(unarmored);
            case HEAVY -> new DefenseRoll(unarmored, name);
        };
    }

    private Armor.Weight weightOfNaturalArmor(int reduction) {
        if (reduction <= mostForLight) {
            return Armor.Weight.LIGHT;
        }
        return reduction <= mostForMedium ? Armor.Weight.MEDIUM : Armor.Weight.HEAVY;
    }

    @Override
    public List<Column> columns(Armor armor) {
        String dodging = switch (armor.weight()) {
            case LIGHT -> Figure.signed(LIGHT_BONUS);
            case MEDIUM -> "0";
            case HEAVY -> "disadvantage";
        };
        return List.of(new Column("AC", ""), new Column("Dodging", dodging));
    }
}
