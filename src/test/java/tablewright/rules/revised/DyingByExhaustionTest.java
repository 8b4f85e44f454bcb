package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.fireball;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Vitals;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;
import tablewright.testing.Rule;

/** With plain saves, so that each is one d20 and only a 20 makes DC 20. */
class DyingByExhaustionTest {
    private static final RuleChoices RULES = STANDARD.with(Topic.DYING, "revised");

    private final Figurine mira = hero("Mira").wielding(MACE).attacksPerAction(2);
    private final Figurine bran = hero("Bran").skill(Skill.MEDICINE, 3);
    private final Figurine orc = monster("Orc").wielding(MACE);
    private final Cue passes = mira.d20(20);
    private final Cue fails = mira.d20(19);

    @Test
    @Rule({"revised.dying.save", "revised.dying.conscious", "revised.dying.no-death-saves"})
    void atZeroOneSaveIsToStayConsciousAndTheNextToEscapeExhaustion() {
        var scene = dropped(RULES, 10, fails, fails);

        scene.then(mira)
                .is(Life.DYING)
                .is(Condition.UNCONSCIOUS)
                .is(Condition.PRONE)
                .hasDeathSaves(0, 0);
        assertThat(exhaustion(scene)).isEqualTo(1);
    }

    @Test
    @Rule({"revised.dying.repeat", "revised.dying.no-death-saves"})
    void theSaveRepeatsEachRoundUntilOneSucceeds() {
        var scene = dropped(RULES, 10, fails, fails).when(mira.d20(1), bran.endsTurn(), orc.endsTurn(), passes);

        scene.then(mira).is(Life.STABLE).hasHitPoints(0).is(Condition.UNCONSCIOUS);
        assertThat(exhaustion(scene)).isEqualTo(2);
        assertThat(scene.askedAfter(bran.endsTurn(), orc.endsTurn()).who()).isEqualTo("bran");
    }

    @Test
    @Rule("revised.dying.repeat")
    void amongCyclesItIsRolledOnTheFirstTurnOnly() {
        var scene = dropped(RULES.with(Topic.TURNS, "revised"), 10, fails, fails)
                .when(orc.declares("nothing"), bran.declares("delay"), fails, bran.declares("nothing"));

        assertThat(scene.askedAfter().kind()).isEqualTo("declaration");
        assertThat(exhaustion(scene)).isEqualTo(2);
    }

    @Test
    @Rule("revised.dying.instant-death")
    void damageEqualToTheMaximumKillsOnAFailedSave() {
        dropped(RULES, 30, fails).then(mira).is(Life.DEAD);
        dropped(RULES, 29, fails, fails).then(mira).is(Life.DYING);
    }

    @Test
    void byTheAlternativeOnlyWhatIsLeftOverCounts() {
        var rules = RULES.withAlternative(DyingByExhaustion.INSTANT_DEATH);

        dropped(rules, 39, fails, fails).then(mira).is(Life.DYING);
        dropped(rules, 40, fails).then(mira).is(Life.DEAD);
    }

    @Test
    @Rule("revised.dying.instant-survived")
    void aSurvivorIsUnconsciousWithNoSaveAndStartsDying() {
        var scene = dropped(RULES, 30, passes, fails);

        scene.then(mira).is(Life.DYING).is(Condition.UNCONSCIOUS).hasHitPoints(0);
        assertThat(exhaustion(scene)).isEqualTo(1);
    }

    @Test
    @Rule({"revised.dying.conscious", "revised.dying.conscious-limits"})
    void theConsciousStayOnTheirFeetWithNoReactionOrDefense() {
        var scene = dropped(RULES, 10, passes, passes);

        scene.then(mira).isNot(Condition.UNCONSCIOUS).isNot(Condition.PRONE);
        assertThat(scene.the(mira).budget().has(Cost.REACTION)).isFalse();
        assertThat(scene.the(mira).canDefend()).isFalse();
        assertThat(scene.offeredAfter()).contains("attack-0", "move", "bonus");
    }

    @Test
    @Rule("revised.dying.conscious-limits")
    void theyHaveAnActionOrABonusActionOrAMoveEachRound() {
        var scene = dropped(RULES, 10, passes, passes);

        assertThat(scene.offeredAfter(mira.picks("dodge"))).doesNotContain("move", "bonus");
        assertThat(scene.offeredAfter(mira.picks("bonus"))).doesNotContain("move", "attack-0");
        assertThat(scene.offeredAfter(mira.moves(10))).contains("move").doesNotContain("attack-0", "bonus");
        assertThat(scene.offeredAfter(mira.picks("dodge"), mira.endsTurn(), bran.endsTurn(), orc.endsTurn()))
                .contains("attack-0", "move", "bonus");
    }

    @Test
    @Rule("revised.dying.conscious-limits")
    void amongCyclesTheOneActionIsOneAttack() {
        var scene = dropped(RULES.with(Topic.TURNS, "revised"), 10, passes, passes)
                .when(
                        orc.declares("nothing"),
                        bran.declares("nothing"),
                        mira.declares("action"),
                        mira.attacks(),
                        mira.d20(1));

        assertThat(scene.untilAsked().fight().clock().round()).isEqualTo(2);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"5, 1", "1d6, 1", "3d6, 1", "5d6, 2"})
    @Rule({"revised.dying.damage", "revised.dying.destabilise"})
    void damageAtZeroGivesALevelForEveryTwoDiceAndEndsStability(String dice, int levels) {
        var scene = down(Life.STABLE, 0);
        int[] ones = Dice.parse(dice).terms().stream()
                .flatMapToInt(it -> IntStream.range(0, it.count()).map(i -> 1))
                .toArray();

        scene.byHand(
                dm -> dm.damage(scene.the(mira), List.of(fire(dice)), Potency.SPELL),
                ones.length == 0 ? Cue.all() : mira.d6(ones));

        scene.then(mira).is(Life.DYING);
        assertThat(exhaustion(scene)).isEqualTo(levels);
        assertThat(scene.askedAfter(bran.endsTurn()).kind()).isEqualTo("Constitution save");
    }

    @Test
    @Rule("revised.dying.damage")
    void e31AFireballOfEightDiceGivesFourLevels() {
        var scene = down(Life.STABLE, 0).forcing(orc, fireball(15, "8d6"), mira).when(orc.d6(1, 2, 3, 4, 1, 2, 3, 4));

        assertThat(exhaustion(scene)).isEqualTo(4);
    }

    @Test
    @Rule("revised.dying.stabilise-healing")
    void oneHitPointEndsTheDying() {
        var scene = dropped(RULES, 10, passes, fails);

        scene.byHand(dm -> dm.heal(scene.the(mira), Dice.flat(1)))
                .then(mira)
                .is(Life.UP)
                .hasEffects();
    }

    @ParameterizedTest
    @CsvSource({"0, 7, STABLE", "0, 6, DYING", "2, 13, STABLE", "2, 12, DYING"})
    @Rule("revised.dying.stabilise-check")
    void firstAidIsDcTenAndThreeMoreForEachLevel(int exhaustion, int roll, Life life) {
        down(Life.DYING, exhaustion)
                .when(bran.picks("stabilize-mira"), bran.check(Skill.MEDICINE, roll))
                .then(mira)
                .is(life);
    }

    @Test
    @Rule("revised.dying.wake")
    void theStableWakeWithOneHitPointAfterADieOfHours() {
        var scene = down(Life.STABLE, 0);

        scene.byHand(dm -> dm.perform(scene.the(mira), "wait"), mira.d4(3))
                .then(mira)
                .hasHitPoints(1)
                .isNot(Condition.UNCONSCIOUS);
        assertThat(scene.log()).contains("After 3 hours, Mira regains 1 hit point.");
    }

    @Test
    @Rule("revised.dying.wake-exhausted")
    void theExhaustedSleepOnUntilTheLastLevelIsGone() {
        var scene = down(Life.STABLE, 2);

        assertThat(offers(scene)).doesNotContain("wait");
        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.LONG)).then(mira).is(Condition.UNCONSCIOUS);
        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.LONG)).then(mira).isNot(Condition.UNCONSCIOUS);
    }

    @Test
    @Rule("revised.dying.rouse")
    void aCheckAtTheSameDcRousesThem() {
        var scene = down(Life.STABLE, 2).when(bran.picks("rouse-mira"), bran.check(Skill.MEDICINE, 13));

        scene.then(mira).isNot(Condition.UNCONSCIOUS).hasHitPoints(0);
        assertThat(scene.the(mira).vitals().lasting()).containsExactly(new ConsciousAtZero());
    }

    @Test
    @Rule("revised.dying.rouse")
    void aFailureBarsAnotherTryUntilALongRest() {
        var scene = down(Life.STABLE, 2)
                .when(bran.picks("rouse-mira"), bran.check(Skill.MEDICINE, 12), bran.endsTurn(), orc.endsTurn());

        assertThat(scene.offeredAfter()).contains("dodge").doesNotContain("rouse-mira");
        assertThat(offers(scene.byHand(dm -> dm.rest(scene.the(mira), Rest.SHORT))))
                .doesNotContain("roused");
        assertThat(scene.byHand(dm -> dm.rest(scene.the(mira), Rest.LONG)).offeredAfter())
                .contains("rouse-mira");
    }

    @Test
    @Rule("revised.dying.exhaustion-six")
    void sixLevelsAreUnconsciousnessAndSevenDeath() {
        var scene = fightUnder(RULES, mira, bran, orc);

        scene.byHand(dm -> dm.setExhaustion(scene.the(mira), 6))
                .then(mira)
                .is(Life.UP)
                .is(Condition.UNCONSCIOUS);
        scene.byHand(dm -> dm.setExhaustion(scene.the(mira), 5)).then(mira).isNot(Condition.UNCONSCIOUS);
        scene.byHand(dm -> dm.setExhaustion(scene.the(mira), 7)).then(mira).is(Life.DEAD);
    }

    @Test
    @Rule("revised.dying.exhaustion-six")
    void healingDoesNotWakeAnyoneAtSixLevels() {
        var scene = down(Life.DYING, 5).when(bran.endsTurn(), mira.d20(19, 20));

        scene.byHand(dm -> dm.heal(scene.the(mira), Dice.flat(5)))
                .then(mira)
                .hasHitPoints(5)
                .is(Condition.UNCONSCIOUS);
    }

    @Test
    @Rule("revised.dying.death-toll")
    void aThirdDeathIsCountedAcrossFightsAndPutsRevivifyOutOfReach() {
        for (int death = 1; death <= 3; death++) {
            var scene = fightUnder(RULES, mira, bran, orc);
            scene.byHand(dm -> dm.setExhaustion(scene.the(mira), 7));

            assertThat(offers(scene).contains("revivify")).isEqualTo(death < 3);
            scene.byHand(dm -> dm.setHitPoints(scene.the(mira), 1));
            assertThat(scene.log().stream().anyMatch(it -> it.contains("True Resurrection")))
                    .isEqualTo(death == 3);
            mira.arrivingWith(scene.the(mira).vitals());
        }
    }

    @Test
    @Rule("revised.spell.revivify")
    void revivifyLeavesThemStableAtZeroWithSixLevels() {
        var scene = dropped(RULES, 30, fails);

        scene.byHand(dm -> dm.perform(scene.the(mira), "revivify"))
                .then(mira)
                .is(Life.STABLE)
                .hasHitPoints(0)
                .is(Condition.UNCONSCIOUS);
        assertThat(exhaustion(scene)).isEqualTo(6);
    }

    /** Mira has 10 of her 30 hit points, and acts first. */
    private Scene dropped(RuleChoices rules, int damage, Cue... saves) {
        var scene = fightUnder(rules, mira.arrivingWith(new Vitals(10, 0, Life.UP, 0, 0)), bran, orc);
        return scene.byHand(dm -> dm.damage(scene.the(mira), List.of(fire("" + damage)), Potency.SPELL), saves);
    }

    /** Bran acts first. */
    private Scene down(Life life, int exhaustion) {
        return fightUnder(RULES, bran, mira.arrivingWith(new Vitals(0, 0, life, 0, 0, exhaustion, List.of())), orc);
    }

    private int exhaustion(Scene scene) {
        return scene.the(mira).health().exhaustion();
    }

    private List<String> offers(Scene scene) {
        return new Referee(scene.fight(), new Script())
                .offers(scene.the(mira)).stream().map(Deed::key).toList();
    }
}
