package tablewright.rules.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.SpellFigures;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.spellcasting.Reserve;
import tablewright.rules.spellcasting.Slots;
import tablewright.rules.testing.Gear;
import tablewright.testing.Rule;

/** Every number is worked out here, from the documents. */
class WholeSheetsTest {

    @Test
    void aHillDwarfClericOfLevelFiveInPlainFifthEdition() {
        var cleric = Built.of("cleric", 5)
                .race("dwarf")
                .rawScores(12, 8, 13, 10, 15, 14)
                .choosing("wis", "medicine", "history")
                .wielding(Gear.MACE)
                .wearing(Gear.CHAIN_MAIL);
        var sheet = cleric.sheet();

        assertThat(sheet.creature().abilities()).isEqualTo(new Abilities(12, 8, 13 + 2, 10, 15 + 1 + 2, 14));
        assertThat(sheet.maxHitPoints()).isEqualTo(8 + 4 * 5 + 5 * 2 + 5);
        assertThat(cleric.outline().hitPoints().explanation())
                .isEqualTo("8 at level 1 + 20 for 4d8 + 10 CON over 5 levels + 5 Dwarven Toughness");
        assertThat(sheet.toBeat().value()).isEqualTo(16 + 2);
        assertThat(sheet.speed().value()).isEqualTo(25);
        assertThat(sheet.initiative().value()).isEqualTo(-1);
        assertThat(saves(sheet)).containsExactly(1, -1, 2, 0, 4 + 3, 2 + 3);
        assertThat(skills(sheet, Skill.INSIGHT, Skill.RELIGION, Skill.MEDICINE, Skill.HISTORY, Skill.PERCEPTION))
                .containsExactly(4 + 3, 3, 4 + 3, 3, 4);
        assertAttack(sheet, 1 + 3, "1d6+1");
        assertThat(spellDc(sheet)).isEqualTo(8 + 3 + 4);
        assertThat(SlotTotals.of(sheet.creature().spellcasting())).containsExactly(4, 3, 2);
        // Four cantrips, Wisdom + level prepared, and two domain spells of each of three levels.
        assertThat(sheet.creature().spellcasting().sources().get(0).spells()).hasSize(4 + (4 + 5) + 6);
        assertThat(sheet.creature().damageTraits())
                .extracting(DamageTrait::type)
                .containsExactly(DamageType.POISON);
    }

    @Test
    void aHalfElfPaladinAndWizardInPlainFifthEdition() {
        var hero = Built.of("paladin", 3)
                .and("wizard", 3)
                .race("half-elf")
                .rawScores(15, 10, 12, 13, 8, 14)
                .choosing("str", "int", "defense")
                .wielding(Gear.LONGSWORD)
                .wearing(Gear.CHAIN_MAIL);
        var sheet = hero.sheet();

        assertThat(sheet.creature().abilities()).isEqualTo(new Abilities(16, 10, 12, 14, 8, 16));
        assertThat(hero.outline().breaches()).isEmpty();
        assertThat(sheet.maxHitPoints()).isEqualTo(10 + 2 * 6 + 3 * 4 + 6 * 1);
        assertThat(sheet.creature().picks()).containsEntry("hit-dice", "3d6+3d10");
        assertThat(sheet.toBeat().value()).isEqualTo(16 + 2 + 1);
        assertThat(sheet.speed().value()).isEqualTo(30);
        assertThat(saves(sheet)).as("the first class's alone").containsExactly(3, 0, 1, 2, -1 + 3, 3 + 3);
        assertThat(skills(sheet, Skill.RELIGION, Skill.ATHLETICS)).containsExactly(2 + 3, 3 + 3);
        assertAttack(sheet, 3 + 3, "1d8+3");
        assertThat(sheet.creature().spellcasting().sources())
                .extracting(it -> SpellFigures.dc(sheet, it.power()).value())
                .containsExactly(8 + 3 + 3, 8 + 3 + 2);
        assertThat(SlotTotals.of(sheet.creature().spellcasting()))
                .as("caster level 1 + 3")
                .containsExactly(4, 3);
        assertThat(SlotTotals.of(Built.of("paladin", 5).statBlock().spellcasting()))
                .containsExactly(4, 2);
    }

    @Test
    @Rule("speed.proficiency.saves")
    void aHalfOrcFighterOfLevelFiveUnderTheSpeedVariant() {
        var fighter = Built.of("fighter", 5)
                .race("half-orc")
                .rawScores(15, 14, 13, 8, 12, 10)
                .under("speed")
                .wielding(Gear.GREATSWORD)
                .wearing(Gear.CHAIN_MAIL);
        var sheet = fighter.answering("fighter.fighter.save", "dex", "int", "cha")
                .answering("fighter.ability-score-improvement.improvement.points", "str", "dex")
                .sheet();

        assertThat(sheet.creature().abilities()).isEqualTo(new Abilities(15 + 2 + 1, 15, 14, 8, 12, 10));
        assertThat(sheet.maxHitPoints()).isEqualTo(10 + 4 * 6 + 5 * 2);
        assertThat(sheet.toBeat().value()).isEqualTo(10);
        assertThat(sheet.damageReduction().value()).isEqualTo(6);
        assertThat(sheet.speed().value()).isEqualTo(30);
        assertThat(saves(sheet)).as("any three, and none from the class").containsExactly(4, 2 + 3, 2, -1 + 3, 1, 3);
        assertThat(skills(sheet, Skill.INTIMIDATION, Skill.ATHLETICS)).containsExactly(3, 4 + 3);
        assertAttack(sheet, 4 + 3, "2d6+4");
        assertThat(sheet.creature().routines().get(0).slots()).hasSize(2);
    }

    @Test
    @Rule({"revised.ability.hit-points-no-con", "revised.ability.hit-points-highest"})
    void aHighElfWizardOfLevelFiveUnderTheRevisedEdition() {
        var wizard = Built.of("wizard", 5)
                .race("elf")
                .rawScores(8, 14, 13, 15, 12, 10)
                .under("revised")
                .choosing("int", "dagger")
                .wielding(Gear.DAGGER);
        var sheet = wizard.sheet();

        assertThat(sheet.creature().abilities()).isEqualTo(new Abilities(8, 16, 13, 18, 12, 10));
        assertThat(sheet.maxHitPoints()).isEqualTo(6 + 4 * 4 + 4);
        assertThat(Built.of("wizard", 3)
                        .race("elf")
                        .rawScores(8, 14, 13, 15, 12, 10)
                        .under("revised")
                        .sheet()
                        .maxHitPoints())
                .as("before Intelligence rose")
                .isEqualTo(6 + 2 * 4 + 3);
        assertThat(sheet.toBeat().value()).isEqualTo(10 + 3);
        assertThat(saves(sheet)).containsExactly(-1 + 3, 3 + 3, 1 + 3, 4 + 3 + 1, 1 + 3 + 1, 3);
        assertThat(sheet.passive(Skill.PERCEPTION)).isEqualTo(7 + 1 + 3);
        assertAttack(sheet, 3 + 3 + 1, "1d4-1");
        assertThat(spellDc(sheet)).as("with a focus on magic").isEqualTo(8 + 3 + 4 + 1);
        assertThat(Slots.reserves(sheet)).extracting(Reserve::size).containsExactly(16 + 4);
    }

    @Test
    void aWoodElfMonkOfLevelTwentyWithSpeedByDexterity() {
        var monk = Built.of("monk", 20)
                .race("elf")
                .scores(10, 20, 14, 10, 18, 8)
                .under("individual-speed")
                .wielding()
                .adding("{name: Wood Elf, kind: subrace, of: elf, gives: {speed: 35}}")
                .choosing("wood-elf");
        var sheet = monk.sheet();

        assertThat(sheet.speed().value()).isEqualTo(35 + 30 + 5 * 5);
        assertThat(sheet.maxHitPoints()).isEqualTo(8 + 19 * 5 + 20 * 2);
        assertThat(sheet.toBeat().value()).isEqualTo(10 + 5 + 4);
        assertThat(saves(sheet)).containsExactly(6, 5 + 6, 2 + 6, 6, 4 + 6, -1 + 6);
        assertThat(skills(sheet, Skill.PERCEPTION, Skill.ACROBATICS)).containsExactly(4 + 6, 5 + 6);
        assertAttack(sheet, 5 + 6, "1d10+5");
    }

    @Test
    void aHalflingRogueOfLevelThreeWithBlockAndWeaponGroups() {
        var rogue = Built.of("rogue", 3)
                .race("halfling")
                .rawScores(8, 15, 14, 12, 13, 10)
                .under("block")
                .answering("rogue.rogue-expertise.expertise", "skill:stealth", "tool:thieves-tools")
                .wielding(Gear.RAPIER, Gear.GREATSWORD, Gear.GLAIVE);
        var sheet = rogue.sheet();

        assertThat(sheet.creature().abilities()).isEqualTo(new Abilities(8, 17, 14, 12, 13, 11));
        assertThat(sheet.creature().size()).isEqualTo(Size.SMALL);
        assertThat(sheet.maxHitPoints()).isEqualTo(8 + 2 * 5 + 3 * 2);
        assertThat(sheet.speed().value()).isEqualTo(25);
        assertThat(saves(sheet)).containsExactly(-1, 3 + 2, 2, 1 + 2, 1, 0);
        assertThat(skills(sheet, Skill.STEALTH, Skill.PERCEPTION)).containsExactly(3 + 2 * 2, 1 + 2);
        assertThat(sheet.defenseStats())
                .filteredOn(it -> it.label().equals("Block check"))
                .extracting(Stat::value)
                .containsExactly("+5");
        assertAttack(sheet, 3 + 2, "1d8+3");
        // The longsword brings the heavy blades along, and nothing brings polearms.
        assertThat(sheet.strikes().subList(1, 3))
                .extracting(it -> it.toHit().value())
                .containsExactly(-1 + 2, -1);
    }

    @Test
    void theSlowestAndTheFastestStartingCharacters() {
        var woodElf = Built.of("fighter", 1)
                .race("elf")
                .adding("{name: Wood Elf, kind: subrace, of: elf, gives: {speed: 35}}")
                .choosing("wood-elf");

        assertThat(Built.of("fighter", 1)
                        .race("dwarf")
                        .scores(15, 3, 10, 10, 10, 10)
                        .under("individual-speed")
                        .sheet()
                        .speed()
                        .value())
                .isEqualTo(5);
        assertThat(woodElf.scores(15, 20, 10, 10, 10, 10)
                        .under("individual-speed")
                        .sheet()
                        .speed()
                        .value())
                .isEqualTo(60);
    }

    private static List<Integer> saves(Sheet sheet) {
        return Stream.of(Ability.values()).map(it -> sheet.save(it).value()).toList();
    }

    private static List<Integer> skills(Sheet sheet, Skill... skills) {
        return Stream.of(skills).map(it -> sheet.skill(it).value()).toList();
    }

    private static int spellDc(Sheet sheet) {
        return SpellFigures.dc(
                        sheet, sheet.creature().spellcasting().sources().get(0).power())
                .value();
    }

    private static void assertAttack(Sheet sheet, int toHit, String damage) {
        var strike = sheet.strikes().get(0);
        assertThat(strike.toHit().value()).isEqualTo(toHit);
        assertThat(strike.damage().get(0).dice()).hasToString(damage);
    }
}
