package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.HEAVY_SHIELD;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.PAVISE;
import static tablewright.rules.testing.Gear.TOWER_SHIELD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.effects.Circumstance;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class DeployedShieldTest {
    private final Figurine mira =
            hero("Mira").strength(16).wielding(LONGSWORD).carrying(PAVISE).at(0, 0);
    private final Figurine tor = hero("Tor").at(0, 1);
    private final Figurine ogre =
            monster("Ogre").attack("Club", 5, Attacks.slashing("1d20+10")).at(1, 0);

    private Scene deployed(Figurine... cast) {
        return fightUnder(SPEED, cast).when(mira.picks("deploy-shield"), mira.picks("e"), mira.endsTurn());
    }

    /** The block die shows 4. */
    private Cue hitFor(int damage, Figurine target) {
        return Cue.all(ogre.attackRoll(20, 9), ogre.d20(damage - 10), target.d10(4));
    }

    private static String standing(int hitPoints) {
        return "Pavise deployed at A1, facing east: " + hitPoints + " HP";
    }

    @Test
    @Rule({"speed.shield.deploy", "speed.shield.deploy-no-strength", "speed.shield.deploy-hit-points"})
    void itBlocksWithNoSpeedRollAndNoStrengthAndSoaksTheRest() {
        var scene = deployed(mira, ogre);
        scene.then(mira).hasEffects(standing(20));
        assertThat(scene.the(mira).hands().shields()).isEmpty();
        scene.when(ogre.attacks(), hitFor(15, mira)).then(mira).isUnhurt().hasEffects(standing(20 - (15 - 4)));
    }

    @Test
    @Rule("speed.shield.deploy-hit-points")
    void onlyAPaviseAndATowerShieldDeploy() {
        mira.carrying(TOWER_SHIELD);
        deployed(mira, ogre).then(mira).hasEffects("Tower Shield deployed at A1, facing east: 32 HP");
        assertThat(fightUnder(SPEED, mira.carrying(HEAVY_SHIELD), ogre).offeredAfter())
                .contains("raise-shield")
                .doesNotContain("deploy-shield");
    }

    @Test
    @Rule("speed.shield.deploy")
    void itDoesNothingAgainstAnotherDirection() {
        ogre.at(0, 1);
        assertThat(deployed(mira, ogre).offeredAfter(ogre.attacks()))
                .contains("dodge")
                .noneMatch(it -> it.startsWith("shield-block"));
    }

    @Test
    @Rule("speed.shield.deploy")
    void itBlocksForWhoeverIsInItsSquareAwareOrNot() {
        var scene = deployed(mira, ogre, tor)
                .byHand(dm -> dm.place(dm.combatant(mira.id()), new Square(-3, 0)))
                .byHand(dm -> dm.place(dm.combatant(tor.id()), new Square(0, 0)))
                .given(ogre, new Circumstance(Circumstance.Ruling.TARGET_UNAWARE))
                .when(ogre.attacks(), hitFor(14, tor));
        scene.then(tor).isUnhurt();
        scene.then(mira).hasEffects(standing(10));
    }

    @Test
    @Rule("speed.shield.deploy")
    void itBlocksAnAreaToo() {
        deployed(mira, ogre)
                .forcing(ogre, Attacks.fireball(15, "1d20+10"), mira)
                .when(mira.d20(1), ogre.d20(20), mira.d10(4))
                .then(mira)
                .hasLost(30 - 4 - 20)
                .hasEffects("Pavise fallen at A1");
    }

    @Test
    @Rule({"speed.shield.deploy-falls", "speed.shield.redeploy"})
    void atZeroItFallsAndTheRestGetsThroughUntilItIsRedeployed() {
        var scene = deployed(mira, ogre).when(ogre.attacks(), hitFor(30, mira), ogre.endsTurn());
        scene.then(mira).hasLost(30 - 4 - 20).hasEffects("Pavise fallen at A1");

        scene.when(mira.picks("redeploy-shield-0"), mira.picks("n"))
                .then(mira)
                .hasEffects("Pavise deployed at A1, facing north: 20 HP");
        assertThat(scene.the(mira).budget().has(Cost.ACTION)).isFalse();
    }

    @Test
    @Rule("speed.shield.redeploy")
    void aStandingShieldIsRedeployedToItsFullHitPoints() {
        deployed(mira, ogre)
                .when(
                        ogre.attacks(),
                        hitFor(15, mira),
                        ogre.endsTurn(),
                        mira.picks("redeploy-shield-0"),
                        mira.picks("e"))
                .then(mira)
                .hasEffects(standing(20));
    }

    @Test
    @Rule("speed.shield.undeploy")
    void itIsKnockedOverWithABonusActionAndPickedUpWithAnAction() {
        var scene = deployed(mira, ogre).when(ogre.endsTurn(), mira.picks("knock-over-shield-0"));
        var budget = scene.the(mira).budget();
        scene.then(mira).hasEffects("Pavise fallen at A1");
        assertThat(List.of(budget.has(Cost.BONUS_ACTION), budget.has(Cost.ACTION)))
                .containsExactly(false, true);

        scene.when(mira.picks("lift-shield-0")).then(mira).hasEffects();
        assertThat(budget.has(Cost.ACTION)).isFalse();
        assertThat(scene.the(mira).hands().shields()).containsExactly(PAVISE);
    }

    @Test
    @Rule("speed.shield.undeploy")
    void anotherCreatureInItsSquareCanTakeIt() {
        var scene = fightUnder(SPEED, mira, tor, ogre.at(9, 9))
                .when(mira.picks("deploy-shield"), mira.picks("e"), mira.movesTo(1, 0), mira.endsTurn());
        assertThat(scene.offeredAfter()).doesNotContain("lift-shield-0");
        scene.when(tor.movesTo(0, 0), tor.picks("lift-shield-0"));
        assertThat(scene.the(tor).hands().shields()).containsExactly(PAVISE);
        assertThat(scene.the(mira).hands().shields()).isEmpty();
    }

    @Test
    @Rule("speed.shield.topple")
    void aNeighborTopplesItAgainstItsStrengthRequirement() {
        deployed(mira, ogre)
                .when(ogre.picks("topple-shield-0"), ogre.check(Skill.ATHLETICS, 11))
                .then(mira)
                .hasEffects(standing(20));
        deployed(mira, ogre)
                .when(ogre.picks("topple-shield-0"), ogre.check(Skill.ATHLETICS, 12))
                .then(mira)
                .hasEffects("Pavise fallen at A1");
        assertThat(deployed(mira, ogre.at(2, 0)).offeredAfter()).doesNotContain("topple-shield-0");
    }

    @Test
    @Rule("speed.shield.deploy")
    void withNoMapTheDmSaysWhoItFacesAndItSheltersOneUntilTheyMove() {
        var ana = hero("Ana").carrying(PAVISE);
        var troll = monster("Troll").attack("Claw", 5, Attacks.slashing("9"));
        var scene = fightUnder(SPEED, ana, troll).when(ana.picks("deploy-shield"), ana.picks("front"), ana.endsTurn());
        assertThat(scene.askedAfter(troll.attacks(), ana.isRuled("no")).kind()).isEqualTo("defense");
        scene.when(troll.attacks(), ana.isRuled("yes"), troll.attackRoll(9, 9), ana.d10(4), troll.endsTurn())
                .then(ana)
                .isUnhurt()
                .hasEffects("Pavise deployed, facing the front: 15 HP", "Behind the Pavise");

        scene.when(ana.moves(5)).then(ana).hasEffects("Pavise deployed, facing the front: 15 HP");
        scene.when(ana.picks("step-behind-shield-0"), ana.picks("lift-shield-0"))
                .then(ana)
                .hasEffects();
    }
}
