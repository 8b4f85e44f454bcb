package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.fireball;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Vitals;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class ConversionTest {
    private static final RuleChoices WHOLE = RuleBook.preset("revised").choices();
    private static final RuleChoices SAVES = STANDARD.withAddOn(FocusRules.KEY).with(Topic.SAVES, "revised");

    /** The document's own example, with the scores that its figures imply. */
    private final Figurine beholder = monster("Beholder")
            .dexterity(14)
            .score(Ability.CON, 18)
            .score(Ability.INT, 17)
            .score(Ability.WIS, 15)
            .score(Ability.CHA, 17)
            .proficiency(5)
            .hitPoints(180)
            .naturalArmor(18)
            .save(Ability.INT, 8)
            .save(Ability.WIS, 7)
            .save(Ability.CHA, 8)
            .attack("Bite", 5, slashing("4d6"))
            .rangedSpell("Ray", 8, fire("1d6"));

    private final Figurine mira = hero("Mira").strength(16).wielding(MACE).save(Ability.STR, 5);
    private final Figurine orc = monster("Orc");

    @Test
    @Rule({"revised.creature.focus-magic", "revised.creature.focus-choice"})
    void e34MagicFocusRaisesSpellDcsAndSpellAttacksAlone() {
        var sheet = sheet(beholder, 13, 19, "magic");

        assertThat(sheet.difficulty(16, true).explanation()).isEqualTo("16 as listed + 2 Magic focus");
        assertThat(sheet.difficulty(16, false).value()).isEqualTo(16);
        assertThat(sheet.strikes()).extracting(it -> it.toHit().value()).containsExactly(5, 10);
        assertThat(sheet.toBeat().value()).isEqualTo(18);
    }

    @Test
    @Rule({"revised.creature.focus-combat", "revised.creature.natural-reduction"})
    void e35AndE37CombatFocusRaisesWeaponAttacksAndArmorClassButNotReduction() {
        var sheet = sheet(beholder, 13, 19, "combat");

        assertThat(sheet.strikes()).extracting(it -> it.toHit().value()).containsExactly(7, 8);
        assertThat(sheet.toBeat().value()).isEqualTo(20);
        assertThat(sheet.damageReduction().value()).isEqualTo(4);
        assertThat(sheet.difficulty(16, true).value()).isEqualTo(16);
    }

    @Test
    @Rule({"revised.creature.focus-ability", "revised.check.focus"})
    void abilityFocusRaisesEveryCheckAndInitiative() {
        var sheet = sheet(beholder.skill(Skill.PERCEPTION, 12), 13, 19, "ability");

        assertThat(sheet.skill(Skill.PERCEPTION).value()).isEqualTo(14);
        assertThat(sheet.check(Ability.STR).value()).isEqualTo(2);
        assertThat(sheet.initiative().explanation()).isEqualTo("3 INT + 2 Ability focus");
    }

    @Test
    @Rule("revised.creature.focus-choice")
    void aCreatureWithNoFocusChosenHasCombat() {
        var rules = RuleBook.assemble(WHOLE);

        assertThat(rules.picks()).contains(Focus.PICK);
        assertThat(rules.sheet(orc.statBlock()).toBeat().explanation()).isEqualTo("10 as listed + 1 Combat focus");
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "0.25, 1", "6, 1", "7, 2", "14, 2", "15, 3", "22, 3", "23, 4", "30, 4"})
    @Rule("revised.creature.focus-bonus")
    void theBonusGoesByChallenge(double challenge, int bonus) {
        assertThat(sheet(orc, challenge, 1, "combat").toBeat().value()).isEqualTo(10 + bonus);
    }

    @ParameterizedTest
    @CsvSource({"1, 6", "6, 6", "7, 7", "14, 7", "15, 8", "20, 8"})
    @Rule("revised.attack.modifiers")
    void aCharactersAttackAddsAbilityProficiencyAndTheFocusOfItsLevel(int level, int toHit) {
        var character = mira.statBlock().changed(it -> it.nature = Nature.ofCharacter(level));

        assertThat(RuleBook.assemble(WHOLE)
                        .sheet(character)
                        .strikes()
                        .get(0)
                        .toHit()
                        .value())
                .isEqualTo(toHit);
    }

    @Test
    void theDmCanEditTheCharactersBonus() {
        var rules = RuleBook.assemble(WHOLE.with(FocusBonus.TABLE, "1", "bonus", 3));

        assertThat(rules.sheet(mira.statBlock()).toBeat().value()).isEqualTo(13);
        assertThat(rules.sheet(orc.statBlock()).toBeat().value()).isEqualTo(11);
    }

    @Test
    @Rule({"revised.creature.saves-proficient", "revised.creature.saves-focus"})
    void e36EverySaveIsProficientAndTheListedOnesAddFocus() {
        assertThat(saves(sheet(beholder, 13, 19, "magic"))).containsExactly(5, 7, 9, 10, 9, 10);
    }

    @Test
    @Rule("revised.save.focus")
    void aCharacterIsProficientInAllSavesOrByTheAlternativeInThoseOfItsClass() {
        assertThat(saves(RuleBook.assemble(SAVES).sheet(mira.statBlock()))).containsExactly(6, 2, 2, 2, 2, 2);
        assertThat(saves(RuleBook.assemble(SAVES.withAlternative(FocusedSaves.CHARACTERS))
                        .sheet(mira.statBlock())))
                .containsExactly(6, 0, 0, 0, 0, 0);
    }

    @Test
    @Rule("revised.save.advantage")
    void everySaveHasAdvantageWhichOneDisadvantageCancels() {
        var scene = fightUnder(SAVES, orc, mira);

        scene.forcing(orc, fireball(15, "8"), mira)
                .when(mira.d20(3, 13))
                .then(mira)
                .hasLost(4);
        scene.given(mira, Condition.RESTRAINED)
                .forcing(orc, fireball(15, "8"), mira)
                .when(mira.d20(12))
                .then(mira)
                .hasLost(12);
    }

    @Test
    void byTheAlternativeDisadvantageUsesTheSecondLowestOfThree() {
        var scene = fightUnder(SAVES.withAlternative(FocusedSaves.ADVANTAGE), orc, mira);

        scene.forcing(orc, fireball(15, "8"), mira)
                .when(mira.d20(3, 13))
                .then(mira)
                .hasLost(4);
        scene.given(mira, Condition.RESTRAINED)
                .forcing(orc, fireball(15, "8"), mira)
                .when(mira.d20(20, 2, 12))
                .then(mira)
                .hasLost(12);
    }

    @Test
    void aDeathSaveIsASaveToo() {
        mira.arrivingWith(new Vitals(0, 0, Life.DYING, 0, 0));

        fightUnder(SAVES, mira, hero("Bran"), orc)
                .when(mira.d20(4, 10))
                .then(mira)
                .hasDeathSaves(1, 0);
    }

    @Test
    void theSavesNeedFocus() {
        assertThat(RuleBook.clashes(STANDARD.with(Topic.SAVES, "revised")))
                .singleElement()
                .asString()
                .contains("Focus");
    }

    @Test
    @Rule("revised.creature.hit-points")
    void e38HitPointsLoseConstitutionAndGainTheHighestModifier() {
        var hitPoints = sheet(beholder, 13, 19, "magic").hitPoints();

        assertThat(hitPoints.value()).isEqualTo(108);
        assertThat(hitPoints.explanation())
                .isEqualTo("180 as listed - 76 for CON on 19 hit dice + 4 CON as the highest modifier");
    }

    @Test
    @Rule("revised.creature.hit-points")
    void aCreatureKeepsOneHitPointAndACharacterWhatWasTyped() {
        var feeble = monster("Mite").hitPoints(1);
        EnumSet.allOf(Ability.class).forEach(ability -> feeble.score(ability, ability == Ability.CON ? 8 : 2));
        var character = mira.score(Ability.CON, 16).statBlock().changed(it -> it.nature = Nature.ofCharacter(4));

        assertThat(sheet(feeble, 0, 1, "combat").maxHitPoints()).isEqualTo(1);
        assertThat(RuleBook.assemble(WHOLE).sheet(character).maxHitPoints()).isEqualTo(30);
    }

    private static Sheet sheet(Figurine creature, double challenge, int hitDice, String focus) {
        return RuleBook.assemble(WHOLE).sheet(creature.statBlock().changed(it -> {
            it.nature = new Nature("aberration", challenge, 0, hitDice, Map.of(), false);
            it.picks = Map.of(Focus.PICK.key(), focus);
        }));
    }

    private static List<Integer> saves(Sheet sheet) {
        return Stream.of(Ability.values()).map(it -> sheet.save(it).value()).toList();
    }
}
