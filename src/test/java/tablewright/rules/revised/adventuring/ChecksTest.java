package tablewright.rules.revised.adventuring;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.adventuring.Trek.REVISED;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.RuleBook;
import tablewright.rules.adventuring.Trek;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Ruling;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Skill;
import tablewright.rules.content.Talents;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Vitals;
import tablewright.rules.sheet.SkillList;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class ChecksTest {
    private static final String DOOR = "roll=brawn dc=15 task=door";

    private final Figurine mira = hero("Mira");

    private Trek trek() {
        return Trek.under(REVISED, mira);
    }

    private List<String> skillsOf(Ability ability, RuleChoices choices) {
        var list = SkillList.of(RuleBook.assemble(choices).sheetRules());
        return list.skills().stream()
                .filter(it -> list.ability(it) == ability)
                .map(list::label)
                .toList();
    }

    @Test
    @Rule({
        "revised.skill.strength",
        "revised.skill.dexterity",
        "revised.skill.intelligence",
        "revised.skill.wisdom",
        "revised.skill.charisma"
    })
    void theSkillsAreThoseOfTheTable() {
        assertThat(skillsOf(Ability.STR, REVISED)).containsExactly("Athletics", "Brawn", "Grapple");
        assertThat(skillsOf(Ability.DEX, REVISED)).containsExactly("Acrobatics", "Sleight of hand", "Stealth");
        assertThat(skillsOf(Ability.INT, REVISED))
                .containsExactly(
                        "Arcana & Multiverse",
                        "History & Geography",
                        "Investigation",
                        "Nature",
                        "Religion",
                        "Strategy & Tactics");
        assertThat(skillsOf(Ability.WIS, REVISED))
                .containsExactly("Animal handling", "Insight", "Medicine", "Perception", "Survival");
        assertThat(skillsOf(Ability.CHA, REVISED))
                .containsExactly("Influence", "Intimidation", "Performance", "Protocol");
    }

    @Test
    void byTheOtherReadingPerceptionGoesByIntelligence() {
        var prose = REVISED.withSettings(Map.of(RevisedChecks.NOTICING.key(), Ruling.ALTERNATIVE));
        mira.score(Ability.INT, 18).score(Ability.WIS, 12).skill(Skill.PERCEPTION, 3);

        assertThat(skillsOf(Ability.WIS, prose)).containsExactly("Animal handling", "Medicine", "Survival");
        assertThat(Trek.under(prose, mira)
                        .the(mira)
                        .sheet()
                        .skill(Skill.PERCEPTION)
                        .value())
                .isEqualTo(6);
    }

    @Test
    void aCreatureKeepsItsAthleticsForBrawnAndItsDeceptionForInfluence() {
        var giant = monster("Giant").strength(20).skill(Skill.ATHLETICS, 8).skill(Skill.DECEPTION, 4);
        var trek = Trek.under(REVISED, giant, mira.skill(Skill.ATHLETICS, 2));

        assertThat(trek.the(giant).sheet().skill(Skill.BRAWN).value()).isEqualTo(8);
        assertThat(trek.the(giant).sheet().skill(Skill.PERSUASION).value()).isEqualTo(4);
        assertThat(trek.the(mira).sheet().skill(Skill.BRAWN).value()).isZero();
    }

    @Test
    @Rule("revised.skill.healing")
    void healingIsMedicineAndStabilizes() {
        var bran = hero("Bran").arrivingWith(new Vitals(0, 0, Life.DYING, 0, 0));
        mira.skill(Skill.parse("Healing"), 4);

        Scene.fightUnder(REVISED, mira, monster("Orc"), bran)
                .when(mira.picks("stabilize-bran"), mira.check(Skill.MEDICINE, 6))
                .then(bran)
                .is(Life.STABLE);
    }

    @Test
    @Rule({"revised.check.roll", "revised.check.no-automatic"})
    void onlyTheTotalOfOneDieCounts() {
        mira.skill(Skill.BRAWN, 2).skill(Skill.STEALTH, 9);

        assertThat(trek().play("check", "roll=brawn dc=25", mira.d20(20)).told())
                .contains("fails: 22 against DC 25");
        assertThat(trek().play("check", "roll=stealth dc=10", mira.d20(1)).told())
                .contains("succeeds: 10 against DC 10");
    }

    @Test
    @Rule("revised.check.near-miss")
    void aMissByFiveCanBeTriedAgain() {
        var trek = trek().play("check", DOOR, mira.d20(10));

        assertThat(trek.told()).contains("misses by only 5", "another try", "progress at a cost");
        assertThat(trek.play("check", DOOR, mira.d20(15)).told()).contains("succeeds");
    }

    @Test
    @Rule("revised.check.failure")
    void aMissBySixLocksThatTaskUntilTheRollerImproves() {
        var trek = trek().play("check", DOOR, mira.d20(9)).play("long-rest", "");

        assertThat(trek.play("check", "roll=brawn dc=15 task=DOOR").told()).contains("cannot try again");
        assertThat(trek.outlook(mira, "check", DOOR)).startsWith("Locked");
        trek.play("check", "roll=brawn dc=15 task=gate", mira.d20(15));

        mira.strength(12).arrivingWith(trek.the(mira).vitals());
        trek().play("check", DOOR, mira.d20(14)).then(mira).hasEffects();
    }

    @Test
    @Rule("revised.check.failure-unlock")
    void theDmUnlocksACheck() {
        var trek = trek().play("check", DOOR, mira.d20(2));
        trek.scene()
                .byHand(dm -> dm.perform(
                        trek.the(mira), dm.offers(trek.the(mira)).get(0).key()));

        assertThat(trek.play("check", DOOR, mira.d20(15)).told()).contains("succeeds");
    }

    @Test
    @Rule({"revised.check.passive-base", "revised.check.passive-advantage"})
    void passiveScoresStartFromSevenAndMoveByThreeForEachSource() {
        var trek = Trek.under(REVISED, mira.skill(Skill.PERCEPTION, 4));
        var fight = trek.scene().fight();
        Supplier<Check> check = () -> Check.of(trek.the(mira), Skill.PERCEPTION);

        assertThat(trek.the(mira).sheet().passive(Skill.PERCEPTION)).isEqualTo(11);
        assertThat(check.get()
                        .addAdvantage("a")
                        .addAdvantage("b")
                        .passive(fight)
                        .value())
                .isEqualTo(17);
        trek.scene().given(mira, Condition.POISONED);
        assertThat(check.get().passive(fight).value()).isEqualTo(8);
        assertThat(check.get().addAdvantage("a").passive(fight).value()).isEqualTo(11);
    }

    @Test
    @Rule("revised.check.stealth")
    void hidingWhileMovingQuietlyHasDisadvantage() {
        assertThat(trek().play("check", "roll=stealth dc=10 hiding-on-the-move=1", mira.d20(18, 7))
                        .told())
                .contains("fails: 7");
    }

    @ParameterizedTest
    @CsvSource({"basic,5", "intermediate,10", "fluent,15", "expert,20", "master,25"})
    @Rule({"revised.check.language-dc", "revised.check.language-when"})
    void theDmNamesTheFluencyThatALanguageCheckNeeds(String fluency, int difficulty) {
        mira.score(Ability.INT, 16);

        assertThat(trek().play("language", "fluency=" + fluency, mira.d20(10)).told())
                .contains("15 against DC " + difficulty + ".");
    }

    @Test
    void onlyALanguageThatIsKnownAddsProficiency() {
        mira.with(draft -> draft.talents = Talents.NONE
                .with("proficiencies", "language:deep-speech", "language:elvish")
                .with("prodigy", "language:elvish"));

        assertThat(trek().outlook(mira, "language", "language=Orc")).startsWith("Language +0");
        assertThat(trek().outlook(mira, "language", "language=Deep-Speech")).startsWith("Language +2");
        assertThat(trek().outlook(mira, "language", "language=Elvish")).startsWith("Language +5");
    }

    @Test
    @Rule("revised.environment.shadowsight")
    void shadowsightBrightensDimLightWithinItsRangeAndNotDarkness() {
        mira.picking(RevisedTerrain.SHADOWSIGHT, "30");

        assertThat(trek().play("look", "feet=30", mira.d20(15)).told()).contains("succeeds");
        assertThat(trek().play("look", "feet=35", mira.d20(15, 3)).told()).contains("fails: 3");
        assertThat(trek().play("look", "feet=5 light=darkness").told()).contains("sees nothing");
    }
}
