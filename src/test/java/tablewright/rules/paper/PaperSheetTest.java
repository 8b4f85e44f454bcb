package tablewright.rules.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static tablewright.rules.paper.Paper.fighter;
import static tablewright.rules.paper.Paper.spell;
import static tablewright.rules.paper.Paper.weapon;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.RuleBook;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Vitals;
import tablewright.rules.sheet.Strike;

class PaperSheetTest {
    @ParameterizedTest
    @CsvSource({"1, 2", "4, 2", "5, 3", "8, 3", "9, 4", "13, 5", "16, 5", "17, 6", "20, 6"})
    void proficiencyFollowsTheLevel(int level, int bonus) {
        assertThat(fighter().level(level).statBlock().proficiencyBonus()).isEqualTo(bonus);
    }

    @ParameterizedTest
    @CsvSource({", 18, 14", "leather, 18, 15", "scale, 18, 16", "scale, 8, 13", "plate, 18, 18", "plate, 8, 18"})
    void armorLimitsDexterity(String armor, int dexterity, int armorClass) {
        var worn = new Worn(armor, 0, null, List.of(), 0, 0, null);

        assertThat(fighter()
                        .score(Ability.DEX, dexterity)
                        .wearing(worn)
                        .statBlock()
                        .protection()
                        .armorClass())
                .isEqualTo(armorClass);
    }

    @Test
    void twoShieldsCountOnceAndEveryBonusIsExplained() {
        var knight = fighter().wearing(new Worn("plate", 1, null, List.of("shield", "shield"), 2, 1, null));

        assertThat(knight.under("standard").defenses())
                .containsExactly(new Entry(
                        "AC", "24", "18 plate + 1 magic armor + 2 shield + 2 magic shield + 1 bonus", false, "ac"));
    }

    @Test
    void aTypedArmorClassShowsWhatItReplacedOrThatItIsUnused() {
        var monk = fighter().wearing(new Worn(null, 0, null, List.of(), 0, 0, 15));

        assertThat(monk.under("standard").defenses().get(0))
                .isEqualTo(new Entry("AC", "15", "15 typed in (worked out: 10 base + 1 DEX = 11)", true, "ac"));
        assertThat(monk.under("standard").ignoresTypedArmorClass()).isFalse();
        assertThat(monk.under("speed").ignoresTypedArmorClass()).isTrue();
    }

    @Test
    void mageArmorIsAnArmorClassOrDamageReduction() {
        var mage = fighter().wearing(new Worn(null, 0, 13, List.of(), 0, 0, null));

        assertThat(mage.under("standard").defenses().get(0).value()).isEqualTo("14");
        assertThat(mage.under("speed").defenses())
                .extracting(Entry::label, Entry::value)
                .contains(tuple("DR", "3"));
    }

    @Test
    void savesAndSkillsAddProficiencyExpertiseOrWhatWasTyped() {
        var trained = fighter()
                .trained(new Training(
                        List.of(Ability.STR),
                        List.of(Skill.ATHLETICS, Skill.STEALTH),
                        List.of(Skill.STEALTH),
                        Map.of(Ability.WIS, 7),
                        Map.of(Skill.ARCANA, -2)));
        var block = trained.statBlock();

        assertThat(Stream.of(Ability.STR, Ability.DEX, Ability.WIS).map(block::save))
                .containsExactly(5, 1, 7);
        assertThat(Stream.of(Skill.ATHLETICS, Skill.STEALTH, Skill.ACROBATICS, Skill.ARCANA)
                        .map(block::skill))
                .containsExactly(5, 5, 1, -2);
        assertThat(trained.under("standard").skills())
                .extracting(it -> it.bonus().explanation())
                .contains("1 DEX + 4 expertise");
        assertThat(trained.under("standard").abilities())
                .filteredOn(it -> it.save().overridden())
                .extracting(it -> it.ability())
                .containsExactly(Ability.WIS);
    }

    @Test
    void aMagicSpearIsWorkedOutInEveryGrip() {
        var spear = new PaperAttack(
                "spear", "", false, false, null, 1, null, null, null, Dice.parse("1d6"), DamageType.FIRE, "");
        var attacks = fighter().attacking(spear).under("standard").attacks();

        assertThat(attacks)
                .extracting(
                        it -> it.strike().name(),
                        it -> it.toHit().value(),
                        it -> it.damage().value())
                .containsExactly(
                        tuple("spear +1", "+6", "1d6+4 piercing plus 1d6 fire"),
                        tuple("spear +1 (two hands)", "+6", "1d8+4 piercing plus 1d6 fire"),
                        tuple("spear +1 (thrown)", "+6", "1d6+4 piercing plus 1d6 fire"),
                        tuple("Unarmed Strike", "+5", "4 bludgeoning"));
        assertThat(attacks.get(1).damage().explanation()).isEqualTo("1d8 + 3 STR + 1 magic");
        assertThat(attacks.get(0).strike().attack().potency()).isEqualTo(Potency.MAGIC_WEAPON);
    }

    @Test
    void finesseTakesTheBetterAbilityAndBowsDexterity() {
        var lines = new PaperAttack[] {weapon("dagger"), weapon("crossbow"), weapon("pike"), weapon("net")};

        assertThat(fighter().attacking(lines).statBlock().attacks())
                .extracting(Attack::toHit, Attack::reach, it -> it.damage().toString())
                .startsWith(
                        tuple(5, 5, "[1d4+3 piercing]"),
                        tuple(3, 0, "[1d8+1 piercing]"),
                        tuple(5, 10, "[1d10+3 piercing]"),
                        tuple(3, 0, "[]"));
        assertThat(fighter().score(Ability.DEX, 20).attacking(lines).statBlock().attacks())
                .extracting(Attack::toHit)
                .startsWith(7, 7, 5, 7);
    }

    @Test
    void twoDaggersAreToldApartAndTheOffHandDropsItsModifier() {
        var attacks = fighter()
                .attacking(weapon("dagger"), weapon("dagger"))
                .under("standard")
                .attacks();

        assertThat(attacks)
                .extracting(it -> it.strike().name(), it -> it.damage().explanation())
                .contains(tuple("dagger", "1d4 + 3 STR"), tuple("dagger 2 (off hand)", "1d4 + 3 STR - 3 off hand"));
    }

    @Test
    void typedNumbersReplaceAWeaponsVisibly() {
        var spear = new PaperAttack("spear", "", false, false, null, 0, 9, Dice.parse("1d6+5"), null, null, null, "");
        var attack = fighter().attacking(spear).under("standard").attacks().get(0);

        assertThat(attack.toHit())
                .isEqualTo(new Entry(
                        "To hit", "+9", "9 typed in (worked out: 3 STR + 2 proficiency = 5)", true, "to-hit-spear"));
        assertThat(attack.damage())
                .isEqualTo(new Entry(
                        "Damage", "1d6+5 piercing", "typed in (worked out: 1d6 + 3 STR)", true, "damage-spear"));
    }

    @Test
    void aSpellUsesTheAbilityThatExplainsItsBonusOrElseTheBest() {
        var caster = fighter()
                .score(Ability.WIS, 18)
                .score(Ability.CHA, 14)
                .attacking(spell("Bolt", null), spell("Blast", 4));

        assertThat(caster.statBlock().attacks())
                .extracting(Attack::ability, Attack::toHit, Attack::isSpell)
                .startsWith(tuple(Ability.WIS, 6, true), tuple(Ability.CHA, 4, true));
    }

    @Test
    void extraAttackCoversWeaponsButNoSpellAndNoSecondLoading() {
        var block = fighter()
                .attacksPerAction(2)
                .attacking(weapon("pike"), weapon("crossbow"), spell("Bolt", null))
                .statBlock();
        var action = RuleBook.assemble(RuleBook.preset("standard").choices())
                .sheet(block)
                .attackAction();
        var first = action.next();

        assertThat(action.after(first.get(0)).next())
                .extracting(Strike::name)
                .containsExactly("pike", "crossbow", "Unarmed Strike");
        assertThat(action.after(first.get(1)).next())
                .extracting(Strike::name)
                .containsExactly("pike", "Unarmed Strike");
        assertThat(action.after(first.get(2)).next()).isEmpty();
    }

    @Test
    void anUnarmedStrikeNeverHealsAndAMonksOwnReplacesIt() {
        var fists = new PaperAttack(
                null,
                "unarmed strike",
                false,
                false,
                null,
                0,
                null,
                Dice.parse("1d4+3"),
                DamageType.BLUDGEONING,
                null,
                null,
                "");

        assertThat(fighter().score(Ability.STR, 4).statBlock().attacks().get(0).damage())
                .containsExactly(Damage.of("0", DamageType.BLUDGEONING));
        assertThat(fighter().attacking(fists).statBlock().attacks())
                .singleElement()
                .matches(Attack::isUnarmed);
    }

    @Property(seed = "7", tries = 200)
    void aNewMaximumKeepsVitalsValidAndHealsNoWound(
            @ForAll @IntRange(min = 1, max = 60) int former, @ForAll @IntRange(max = 60) int lost) {
        int before = Math.max(0, former - lost);
        var life = before == 0 ? Life.DYING : Life.UP;

        var after = Recovery.carryOver(
                new Vitals(before, 0, life, 0, 0),
                former,
                RuleBook.assemble(RuleBook.preset("standard").choices())
                        .sheet(fighter().statBlock()));

        assertThat(after.life()).isEqualTo(life);
        assertThat(after.hitPoints()).isBetween(Math.min(before, 30), lost == 0 ? 30 : Math.min(before, 30));
    }
}
