package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.CHAIN_MAIL;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SPEAR;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Condition;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class CalledShotsTest {
    private static final RuleChoices RULES = STANDARD.withAddOn(CalledShots.KEY);

    private final Figurine mira = hero("Mira").strength(16).wielding(MACE);
    private final Figurine orc = monster("Orc").wielding(SPEAR);
    private final Cue roundPasses = Cue.all(mira.endsTurn(), orc.endsTurn());

    @Test
    @Rule("revised.called-shot.roll")
    void itHasDisadvantageAndAMissHasNoEffect() {
        fightUnder(RULES, mira, orc)
                .when(mira.picks("called-shot"), mira.picks("hinder"), mira.attackRoll(19, 4))
                .then(orc)
                .isUnhurt()
                .hasEffects();
        fightUnder(RULES, mira, orc)
                .when(hits("hinder"))
                .then(orc)
                .hasLost(5)
                .hasEffects("Hindered on its next attack");
    }

    @Test
    void aPlainAttackAsksNothingMore() {
        fightUnder(RULES, mira, orc)
                .when(mira.attacks(), mira.attackRoll(10), mira.d6(2))
                .then(orc)
                .hasLost(5);
    }

    @Test
    @Rule("revised.called-shot.ignore-reduction")
    void findingAGapIgnoresDamageReduction() {
        fightUnder(RULES.with(Topic.ARMOR, "revised").with(Topic.CRITICALS, "revised"), mira, orc.wearing(CHAIN_MAIL))
                .when(mira.picks("called-shot"), mira.picks("gap"), mira.attackRoll(15, 15), mira.d6(6), mira.d6(1))
                .then(orc)
                .hasLost(10);
    }

    @Test
    @Rule("revised.called-shot.hinder")
    void hinderingSpoilsOneAttack() {
        fightUnder(RULES, mira, orc)
                .when(hits("hinder"), mira.endsTurn(), orc.attacks(), orc.attackRoll(19, 2))
                .then(orc)
                .hasEffects();
    }

    @ParameterizedTest
    @CsvSource({"hinder", "expose"})
    @Rule({"revised.called-shot.hinder", "revised.called-shot.expose"})
    void bothLastUntilTheEndOfTheNextRound(String call) {
        var scene = fightUnder(RULES, mira, orc).when(hits(call), roundPasses, mira.endsTurn());

        assertThat(scene.the(orc).effects().all()).hasSize(1);
        scene.when(orc.endsTurn()).then(orc).hasEffects();
    }

    @Test
    @Rule("revised.called-shot.expose")
    void exposingGivesTheNextAttackAdvantage() {
        fightUnder(RULES, mira.attacksPerAction(2), orc)
                .when(hits("expose"), mira.attacks(), mira.attackRoll(2, 10), mira.d6(1))
                .then(orc)
                .hasLost(9)
                .hasEffects();
    }

    @Test
    @Rule("revised.called-shot.topple")
    void trippingAndDrivingBackAllowAStrengthSaveAtEightPlusTheBonusToHit() {
        fightUnder(RULES, mira, orc)
                .when(hits("trip"), orc.rolls("Strength save", 20, 13))
                .then(orc)
                .hasEffects();
        fightUnder(RULES, mira, orc).when(hits("trip"), orc.d20(12)).then(orc).is(Condition.PRONE);
        fightUnder(RULES, mira.at(0, 0), orc.at(1, 0))
                .when(hits("drive-back"), orc.d20(12))
                .then(orc)
                .isAt(2, 0);
    }

    @Test
    @Rule("revised.called-shot.slow")
    void slowingLastsUntilTheTargetsFirstTurnOfTheNextRound() {
        var scene = fightUnder(RULES.with(Topic.TURNS, "revised"), mira, orc)
                .when(orc.declares("move"), mira.declares("action"), hits("slow"), mira.declares("nothing"));

        scene.untilAsked().then(orc).hasFeetLeft(15);
        scene.when(orc.endsTurn(), orc.declares("nothing"), orc.declares("move"), mira.declares("nothing"))
                .then(orc)
                .hasFeetLeft(15);
        scene.untilAsked().then(orc).hasFeetLeft(30);
    }

    @Test
    @Rule("revised.called-shot.slow")
    void withOneTurnARoundItCoversTheNextTurn() {
        var scene = fightUnder(RULES, mira, orc).when(hits("slow"), mira.endsTurn());

        scene.untilAsked().then(orc).hasFeetLeft(15);
        scene.when(orc.endsTurn()).then(orc).hasEffects();
    }

    @Test
    @Rule("revised.called-shot.item")
    void aHitAlsoAttemptsToDisarmOrSunder() {
        fightUnder(RULES, mira, orc)
                .when(hits("disarm"), mira.attackRoll(10), orc.d20(12))
                .then(orc)
                .hasLost(5)
                .hasEffects("Spear dropped");
        fightUnder(RULES, mira, orc)
                .when(hits("sunder"), mira.attackRoll(10), mira.d6(3))
                .then(orc)
                .hasLost(5)
                .hasEffects("Spear destroyed");
        assertThat(fightUnder(RULES, mira, monster("Wolf")).offeredAfter(mira.picks("called-shot")))
                .doesNotContain("disarm", "sunder");
    }

    @Test
    @Rule("revised.called-shot.other")
    void anyOtherEffectIsPutToTheDmWhenItHits() {
        var scene = fightUnder(RULES, mira, orc).when(hits("other"));
        String ruling = "The called shot of Mira hits Orc: apply the effect that you allowed.";

        assertThat(scene.log()).contains(ruling);
        assertThat(scene.playersLog()).doesNotContain(ruling);
    }

    private Cue hits(String call) {
        return Cue.all(mira.picks("called-shot"), mira.picks(call), mira.attackRoll(19, 10), mira.d6(2));
    }
}
