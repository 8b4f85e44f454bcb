package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.GLAIVE;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SPEAR;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightAmong;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.effects.Dropped;
import tablewright.rules.fight.effects.Held;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class ManeuversTest {
    private static final RuleChoices RULES = STANDARD.with(Topic.MANEUVERS, "revised");

    private final Figurine mira = hero("Mira").strength(16).wielding(MACE);
    private final Figurine orc = monster("Orc").wielding(LONGSWORD);
    private final Figurine giant = monster("Giant")
            .size(Size.HUGE)
            .strength(27)
            .attack(new Attack(
                    "Morningstar",
                    12,
                    Ability.STR,
                    10,
                    null,
                    List.of(slashing("3d8+8")),
                    null,
                    null,
                    null,
                    Potency.MUNDANE,
                    ""));

    @Test
    @Rule("revised.manoeuvre.grapple")
    void aGrappleIsAnOpposedStrengthCheck() {
        fightUnder(RULES, mira, orc)
                .when(mira.picks("grapple"), mira.check(Skill.ATHLETICS, 8), orc.check(Skill.ATHLETICS, 10))
                .then(orc)
                .is(Condition.GRAPPLED);
        fightUnder(RULES, mira, orc)
                .when(mira.picks("grapple"), mira.d20(7), orc.d20(10))
                .then(orc)
                .hasEffects();
    }

    @ParameterizedTest
    @CsvSource({"SMALL", "LARGE"})
    @Rule("revised.manoeuvre.grapple-size")
    void grapplingAnyOtherSizeHasDisadvantage(Size size) {
        fightUnder(RULES, mira, orc.size(size))
                .when(mira.picks("grapple"), mira.d20(20, 7), orc.d20(10))
                .then(orc)
                .hasEffects();
    }

    @Test
    @Rule({"revised.manoeuvre.grapple-size", "revised.manoeuvre.shove-size"})
    void twoSizesLargerIsTooLarge() {
        assertThat(fightUnder(RULES, mira, giant).offeredAfter())
                .contains("attack-0")
                .doesNotContain("grapple", "shove", "shove-aside");
    }

    @Test
    @Rule({"revised.manoeuvre.shove", "revised.manoeuvre.shove-size"})
    void aShoveHasAdvantageOnTheSmallerAndDisadvantageOnTheLarger() {
        var rolls = Cue.all(mira.picks("shove"), mira.check(Skill.ATHLETICS, 8, 7), orc.d20(10));

        fightUnder(RULES, mira, orc.size(Size.SMALL))
                .when(rolls, mira.picks("prone"))
                .then(orc)
                .is(Condition.PRONE);
        fightUnder(RULES, mira, orc.size(Size.LARGE)).when(rolls).then(orc).hasEffects();
    }

    @Test
    @Rule("revised.manoeuvre.shove-distance")
    void aLargeOrBiggerCreatureShovesAsFarAsItsReach() {
        var scene = fightUnder(RULES, giant.at(0, 0), mira.at(3, 1));
        var wins = Cue.all(giant.picks("shove"), giant.d20(10, 10), mira.d20(1));

        assertThat(scene.offeredAfter(wins)).containsExactly("prone", "push-5", "push-10");
        scene.when(wins, giant.picks("push-10")).then(mira).isAt(5, 1);
    }

    @Test
    @Rule("revised.manoeuvre.shove-aside")
    void shovingAsideMovesTheTargetToAnotherSpaceInReach() {
        var scene = fightUnder(RULES, mira.at(0, 0), orc.at(1, 0));
        var wins = Cue.all(mira.picks("shove-aside"), mira.check(Skill.ATHLETICS, 8, 20), orc.d20(10));

        assertThat(scene.offeredAfter(wins)).containsExactlyInAnyOrder("n", "s", "nw", "sw");
        scene.when(wins, mira.picks("s")).then(orc).isAt(1, 1);
    }

    @Test
    @Rule("revised.manoeuvre.overrun")
    void anOverrunPitsStrengthAgainstStrengthAndOpensTheWay() {
        var corridor = IntStream.rangeClosed(-8, 8)
                .boxed()
                .flatMap(x -> Stream.of(new Square(x, 0), new Square(x, 2)))
                .collect(Collectors.toSet());
        var scene = fightAmong(corridor, RULES, mira.at(0, 1), orc.dexterity(20).at(1, 1));
        String beyond = new Square(2, 1).label();

        assertThat(scene.offeredAfter(mira.picks("move"))).doesNotContain(beyond);
        scene.when(mira.picks("overrun"), mira.check(Skill.ATHLETICS, 8), orc.check(Skill.ATHLETICS, 10));

        assertThat(scene.offeredAfter()).contains("attack-0").doesNotContain("bonus");
        scene.when(mira.picks("move"), mira.picks(beyond)).then(mira).isAt(2, 1);
    }

    @Test
    @Rule("revised.manoeuvre.disarm")
    void theDefenderResistsADisarmWithItsBetterSkillAndWinsATie() {
        fightUnder(RULES, mira, orc.dexterity(14))
                .when(disarms(10), orc.check(Skill.ACROBATICS, 13))
                .then(orc)
                .hasEffects()
                .isUnhurt();
    }

    @ParameterizedTest
    @CsvSource({"14", "10"})
    @Rule("revised.manoeuvre.disarm-near")
    void losingByOneToFiveDropsItAtTheFeet(int roll) {
        var scene = fightUnder(RULES, mira.at(0, 0), orc.at(1, 0)).when(disarms(10), orc.d20(roll));

        assertThat(scene.the(orc).effects().ofType(Dropped.class))
                .containsExactly(new Dropped(0, "Longsword", new Square(1, 0)));
        assertThat(scene.offeredAfter(mira.endsTurn())).contains("pick-up-0").doesNotContain("attack-0");
    }

    @ParameterizedTest
    @CsvSource({"1, 4, 5, 1", "4, 2, 7, 7", "7, 3, 2, 5"})
    @Rule("revised.manoeuvre.disarm-far")
    void losingBySixSendsItFlyingClockwiseFromNorth(int direction, int squares, int x, int y) {
        var scene = fightUnder(RULES, mira.at(4, 4), orc.at(5, 5))
                .when(disarms(10), orc.d20(9), mira.d8(direction), mira.d6(squares));

        assertThat(scene.the(orc).effects().ofType(Dropped.class))
                .containsExactly(new Dropped(0, "Longsword", new Square(x, y)));
    }

    @Test
    @Rule("revised.manoeuvre.disarm-far")
    void withNoMapFetchingItCostsTheDistance() {
        var scene = fightUnder(RULES, mira, orc).when(disarms(10), orc.d20(9), mira.d8(3), mira.d6(4), mira.endsTurn());

        scene.then(orc).hasEffects("Longsword 20 ft. away");
        scene.when(orc.picks("pick-up-0")).then(orc).hasFeetLeft(15).hasEffects();
    }

    @Test
    @Rule("revised.manoeuvre.disarm-catch")
    void withDisadvantageTheWinnerCatchesItAndKeepsItUntilSheFalls() {
        var scene = fightUnder(RULES, mira, orc, hero("Bran"))
                .when(mira.picks("disarm"), mira.picks("yes"), mira.attackRoll(20, 10), orc.d20(2));

        assertThat(scene.offeredAfter(mira.endsTurn())).doesNotContain("attack-0", "pick-up-0");
        scene.byHand(dm -> dm.setHitPoints(scene.the(mira), 0)).then(orc).hasEffects("Longsword dropped");
    }

    @Test
    @Rule("revised.manoeuvre.sunder-dc")
    void resilienceGoesByCategoryAndMaterial() {
        Map.of(SPEAR, 15, GLAIVE, 18, MACE, 21, LONGSWORD, 24).forEach((weapon, difficulty) -> {
            var scene = fightUnder(RULES, mira, monster("Orc").wielding(weapon));

            assertThat(scene.askedAfter(mira.picks("sunder"), mira.attackRoll(difficulty - 5))
                            .kind())
                    .isEqualTo("damage");
            assertThat(scene.askedAfter(mira.picks("sunder"), mira.attackRoll(difficulty - 6))
                            .kind())
                    .isNotEqualTo("damage");
        });
    }

    @Test
    @Rule("revised.manoeuvre.sunder-destroyed")
    void damageEqualToTheWeaponsMaximumDestroysIt() {
        var scene = fightUnder(RULES, mira, orc.strength(18))
                .when(mira.picks("sunder"), mira.attackRoll(19), mira.d6(5), mira.endsTurn());

        scene.then(orc).hasEffects("Longsword destroyed").isUnhurt();
        assertThat(scene.offeredAfter()).doesNotContain("attack-0", "attack-1");
    }

    @Test
    @Rule("revised.manoeuvre.sunder-damaged")
    void lessLeavesItWithDisadvantageInLaterFightsUntilItIsRepaired() {
        var first = fightUnder(RULES, mira, orc).when(mira.picks("sunder"), mira.attackRoll(19), mira.d6(4));
        var later = fightUnder(RULES, orc.arrivingWith(first.the(orc).vitals()), mira);

        later.when(orc.attacks(), orc.attackRoll(19, 2), orc.endsTurn(), mira.endsTurn())
                .then(mira)
                .isUnhurt();
        later.byHand(dm -> dm.perform(later.the(orc), "repair-Longsword")).when(orc.attacks(), orc.attackRoll(2));
    }

    @Test
    @Rule({"revised.manoeuvre.throw", "revised.manoeuvre.throw-distance"})
    void e30AHugeGiantWithTenFeetOfReachThrowsAMediumCharacterThirty() {
        var scene = fightUnder(RULES, giant.at(0, 0), mira.at(3, 1))
                .when(giant.picks("grapple"), giant.d20(10, 10), mira.d20(1), giant.endsTurn(), mira.endsTurn());
        var wins = Cue.all(giant.picks("throw"), giant.check(Skill.ATHLETICS, 10), mira.d20(1));

        assertThat(scene.offeredAfter(wins))
                .contains(new Square(8, 1).label())
                .doesNotContain(new Square(9, 1).label());
        scene.when(wins, giant.picks(new Square(8, 1).label()))
                .then(mira)
                .isAt(8, 1)
                .hasEffects("Prone")
                .isUnhurt();
        assertThat(scene.log()).contains("Giant throws Mira up to 30 ft.");
    }

    @Test
    @Rule("revised.manoeuvre.throw")
    void theThrownMustBeGrappledNoLargerAndWithinTheDragMaximum() {
        var hold = new Held("mira", "", 5, 0, false);
        var scene = fightUnder(RULES, mira, orc);

        assertThat(scene.offeredAfter()).doesNotContain("throw");
        scene.given(orc, hold)
                .when(mira.picks("throw"), mira.isRuled("no"))
                .then(orc)
                .hasEffects("Grappled");
        assertThat(fightUnder(RULES, mira, orc.size(Size.LARGE))
                        .given(orc, hold)
                        .offeredAfter())
                .doesNotContain("throw");
    }

    private Cue disarms(int roll) {
        return Cue.all(mira.picks("disarm"), mira.picks("no"), mira.attackRoll(roll));
    }
}
