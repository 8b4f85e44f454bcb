package tablewright.rules.acless;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.acless.Bouts.ACLESS;
import static tablewright.rules.acless.Bouts.STUDDED;
import static tablewright.rules.acless.Bouts.bandit;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.sheet.SkillList;
import tablewright.rules.sheet.Strike;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;
import tablewright.testing.Rule;

class InjuriesTest {
    private final Figurine bandit = bandit();
    private final Figurine mira = hero("Mira").hitPoints(40);

    private Scene aimedAt(BodyPart part, RuleChoices choices, int damage, int times) {
        var ogre = monster("Ogre")
                .attack("Club", 30, slashing(Integer.toString(damage)))
                .attacksPerAction(3);
        var scene = fightUnder(choices, ogre, mira);
        for (int i = 0; i < times; i++) {
            scene.when(ogre.picks("aimed-strike"), ogre.picks(part.key()), ogre.attackRoll(10, 10), mira.d20(1));
        }
        return scene;
    }

    private Scene with(BodyPart part, boolean disabled) {
        return fightUnder(ACLESS, mira, bandit).given(mira, new Injury(part, disabled));
    }

    @Test
    @Rule("acless.defence.aimed-strike")
    void aQuarterOfTheMaximumAfterDrWoundsAndAHalfDisables() {
        mira.wearing(STUDDED);
        aimedAt(BodyPart.NECK, ACLESS, 2 + 9, 1).then(mira).hasEffects();
        aimedAt(BodyPart.NECK, ACLESS, 2 + 10, 1).then(mira).hasEffects("Neck wounded");
        aimedAt(BodyPart.NECK, ACLESS, 2 + 19, 1).then(mira).hasEffects("Neck wounded");
        aimedAt(BodyPart.NECK, ACLESS, 2 + 20, 1).then(mira).hasEffects("Neck disabled: cannot speak");
    }

    @Test
    void aSecondWoundDisablesAndAThirdAddsNothing() {
        aimedAt(BodyPart.NECK, ACLESS, 10, 2).then(mira).hasEffects("Neck disabled: cannot speak");
        aimedAt(BodyPart.NECK, ACLESS, 10, 3).then(mira).hasEffects("Neck disabled: cannot speak");
    }

    @Test
    void theDmCanChangeTheDamageThatItTakes() {
        var gentle = ACLESS.with(AimedStrikes.WOUNDS, "wound", "percent", 10);
        aimedAt(BodyPart.NECK, gentle, 4, 1).then(mira).hasEffects("Neck wounded");
        aimedAt(BodyPart.NECK, gentle.with(AimedStrikes.WOUNDS, "disable", "percent", 20), 8, 1)
                .then(mira)
                .hasEffects("Neck disabled: cannot speak");
    }

    @Test
    void leftAndRightAreWoundedApart() {
        var ogre = monster("Ogre").attack("Club", 30, slashing("10"));
        fightUnder(ACLESS, ogre, mira)
                .given(mira, new Injury(BodyPart.LEFT_FOOT, false))
                .when(ogre.picks("aimed-strike"), ogre.picks("right-foot"), ogre.attackRoll(10, 10), mira.d20(1))
                .then(mira)
                .hasEffects("Left foot wounded", "Right foot wounded");
    }

    @ParameterizedTest
    @CsvSource({
        "HEAD, ARCANA HISTORY INVESTIGATION NATURE RELIGION",
        "FACE, PERCEPTION",
        "NECK, DECEPTION INTIMIDATION PERFORMANCE PERSUASION",
        "LEFT_UPPER_ARM, ATHLETICS",
        "RIGHT_HAND, SLEIGHT_OF_HAND",
        "LEFT_UPPER_LEG, ATHLETICS",
        "RIGHT_LOWER_LEG, ATHLETICS",
        "LEFT_FOOT, ACROBATICS STEALTH"
    })
    void aWoundHindersTheChecksThatRelyOnThePart(BodyPart part, String hindered) {
        var scene = with(part, false);
        for (var skill :
                SkillList.of(RuleBook.assemble(Scene.STANDARD).sheetRules()).skills()) {
            var script = new Script().add(hindered.contains(skill.name()) ? mira.d20(15, 4) : mira.d20(4));
            assertThat(scene.fight().check(script, scene.the(mira), "", skill).natural())
                    .isEqualTo(4);
        }
    }

    @Test
    void aWoundedTorsoHindersConstitutionSaves() {
        var poison = new SaveEffect("Poison", Ability.CON, 10, fire("5"), false, null, false, Potency.MUNDANE);
        with(BodyPart.TORSO, false)
                .forcing(bandit, poison, mira)
                .when(mira.d20(15, 4))
                .then(mira)
                .hasLost(5);
    }

    @Test
    void anAttackReliesOnTheArmsThatMakeIt() {
        mira.wielding(LONGSWORD);
        with(BodyPart.RIGHT_HAND, false)
                .when(mira.attacks(), mira.attackRoll(20, 1))
                .then(bandit)
                .isUnhurt();
        with(BodyPart.LEFT_HAND, false).when(mira.attacks(), mira.attackRoll(1));
        with(BodyPart.LEFT_UPPER_ARM, false).when(mira.picks("Longsword (two hands)"), mira.attackRoll(20, 1));
    }

    @Test
    void aWoundedLegHindersDodgingAndAWoundedShieldArmBlocking() {
        var attack = Cue.all(mira.endsTurn(), bandit.attacks(), bandit.attackRoll(10));
        with(BodyPart.LEFT_LOWER_LEG, false)
                .when(attack, mira.rolls("Dodging", 20, 20, 1), bandit.d8(1))
                .then(mira)
                .hasLost(4);
        mira.strength(20).dexterity(1).carrying(SHIELD);
        with(BodyPart.LEFT_LOWER_ARM, false)
                .when(attack, mira.rolls("Blocking", 20, 20, 1), bandit.d8(1))
                .then(mira)
                .hasLost(4);
        with(BodyPart.RIGHT_LOWER_ARM, false)
                .when(attack, mira.rolls("Blocking", 20, 20))
                .then(mira)
                .isUnhurt();
    }

    @Test
    void woundsHinderTheSpeedVariantsDodgesToo() {
        assertThat(fightUnder(SPEED.withAddOn(AcLessDefense.AIMED_STRIKES), bandit, mira)
                        .given(mira, new Injury(BodyPart.LEFT_UPPER_LEG, false))
                        .toldAfter(bandit.attacks(), mira.picks("dodge"), bandit.speedRoll(5), mira.speedRoll(20, 1)))
                .contains("Bandit is faster.");
    }

    @Test
    void aDisabledTorsoLegOrFootHalvesSpeedOnce() {
        for (var part :
                List.of(BodyPart.TORSO, BodyPart.LEFT_UPPER_LEG, BodyPart.RIGHT_LOWER_LEG, BodyPart.LEFT_FOOT)) {
            with(part, false).then(mira).hasFeetLeft(30);
            with(part, true)
                    .given(mira, new Injury(BodyPart.RIGHT_FOOT, true))
                    .then(mira)
                    .hasFeetLeft(15);
            with(part, true).then(mira).hasFeetLeft(15);
        }
    }

    @Test
    void aDisabledHeadTakesTheReactionAndADisabledFaceBlinds() {
        assertThat(with(BodyPart.HEAD, true).the(mira).budget().has(Cost.REACTION))
                .isFalse();
        assertThat(with(BodyPart.HEAD, false).the(mira).budget().has(Cost.REACTION))
                .isTrue();
        with(BodyPart.FACE, true).then(mira).is(Condition.BLINDED);
        with(BodyPart.FACE, false).then(mira).isNot(Condition.BLINDED);
    }

    @Test
    void aDisabledArmDropsItsWeaponOrLosesItsShield() {
        mira.wielding(MACE).carrying(SHIELD).dexterity(20);
        var scene = aimedAt(BodyPart.RIGHT_HAND, ACLESS, 20, 1);
        scene.then(mira).hasEffects("Right hand disabled: holds nothing", "Mace dropped");
        assertThat(scene.the(mira).hands().shields()).containsExactly(SHIELD);

        var hands = aimedAt(BodyPart.LEFT_UPPER_ARM, ACLESS, 20, 1).the(mira).hands();
        assertThat(hands.weapons()).map(Strike::name).containsExactly("Mace");
        assertThat(hands.shields()).isEmpty();
    }

    @Test
    void oneArmHoldsOnlyOneHandedWeaponsAndNoArmHoldsNone() {
        mira.wielding(LONGSWORD, LONGBOW).attack("Kick", 2, slashing("1"));
        var scene = with(BodyPart.RIGHT_LOWER_ARM, true);
        assertThat(scene.askedAfter().labels())
                .contains("Longsword", "Kick")
                .doesNotContain("Longbow", "Longsword (two hands)");
        assertThat(scene.toldAfter(mira.attacks(), mira.attackRoll(1))).contains("Mira misses on a natural 1.");
        scene.given(mira, new Injury(BodyPart.LEFT_HAND, true));
        assertThat(scene.askedAfter().labels()).contains("Kick").doesNotContain("Longsword");
    }

    @Test
    void injuriesOutlastTheFightAndALongRestHealsOnlyWounds() {
        var byHand = RuleBook.assemble(ACLESS).byHand();
        var scene = fightUnder(ACLESS, mira, bandit)
                .given(mira, byHand.get("wounded-head"))
                .given(mira, byHand.get("disabled-left-foot"));
        mira.arrivingWith(scene.the(mira).vitals());
        var next = fightUnder(ACLESS, mira, bandit);
        next.byHand(dm -> dm.rest(next.the(mira), Rest.SHORT))
                .then(mira)
                .hasEffects("Head wounded", "Left foot disabled: speed halved");
        next.byHand(dm -> dm.rest(next.the(mira), Rest.LONG)).then(mira).hasEffects("Left foot disabled: speed halved");
    }

    @Test
    void aWoundedHeadHindersConcentrationButNoOtherConstitutionSave() {
        var scene = with(BodyPart.HEAD, false);
        var script = new Script().add(mira.d20(15, 4), mira.d20(15));
        var caster = scene.the(mira);
        assertThat(List.of("Concentration", "Poison"))
                .map(name ->
                        SavingThrow.plain(caster, caster, name, Ability.CON, 10).succeeds(scene.fight(), script))
                .containsExactly(false, true);
    }
}
