package tablewright.rules.standard;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.GRAPPLED;
import static tablewright.rules.content.Condition.INVISIBLE;
import static tablewright.rules.content.Condition.STUNNED;
import static tablewright.rules.content.Skill.PERCEPTION;
import static tablewright.rules.content.Skill.STEALTH;
import static tablewright.rules.testing.Attacks.fireball;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Reactions;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

class ActionsTest {
    private final Figurine mira = hero("Mira").wielding(MACE, LONGBOW).skill(STEALTH, 3);
    private final Figurine orc = monster("Orc").wielding(MACE, LONGBOW).skill(PERCEPTION, 2);

    @Test
    void dashAddsTheSpeedAgainForThisTurn() {
        var scene = scene().when(mira.moves(20), mira.picks("dash"));
        scene.then(mira).hasFeetLeft(40);
        scene.when(mira.endsTurn(), orc.endsTurn()).untilAsked().then(mira).hasFeetLeft(30);
    }

    @Test
    void dodgeHampersAttacksAndHelpsDexteritySavesUntilTheNextTurn() {
        var scene = scene().when(mira.picks("dodge"), mira.endsTurn(), orc.attacks(), orc.attackRoll(19, 2));
        scene.forcing(orc, fireball(15, "8"), mira)
                .when(mira.d20(2, 15))
                .then(mira)
                .hasLost(4);
        scene.when(orc.endsTurn(), mira.endsTurn(), orc.attacks(), orc.attackRoll(2));
    }

    @Test
    void dodgeLapsesAtASpeedOfZero() {
        scene().when(mira.picks("dodge"), mira.endsTurn())
                .given(mira, GRAPPLED)
                .when(orc.attacks(), orc.attackRoll(10), orc.d6(1))
                .then(mira)
                .hasLost(1);
    }

    @Test
    void helpGivesAnAllysNextAttackAdvantage() {
        var tor = hero("Tor").wielding(MACE).attacksPerAction(2);
        fightUnder(STANDARD, mira, tor, orc)
                .when(
                        mira.picks("help"),
                        mira.endsTurn(),
                        tor.attacks(),
                        tor.attackRoll(2, 10),
                        tor.d6(3),
                        tor.attacks(),
                        tor.attackRoll(2))
                .then(orc)
                .hasLost(3)
                .hasEffects();
    }

    @Test
    void hideMustBeatPassivePerception() {
        scene().when(mira.picks("hide"), mira.check(STEALTH, 9)).then(mira).hasEffects();
        scene().when(mira.picks("hide"), mira.check(STEALTH, 10)).then(mira).hasEffects("Hiding");
    }

    @Test
    void theHiddenAreHardToHitAndStrikeOnceWithAdvantage() {
        var scene = scene().when(mira.picks("hide"), mira.check(STEALTH, 15), mira.endsTurn())
                .when(
                        orc.attacks(),
                        orc.attackRoll(19, 2),
                        orc.endsTurn(),
                        mira.attacks(),
                        mira.attackRoll(2, 10),
                        mira.d6(3));
        scene.then(mira).isUnhurt().hasEffects();
        scene.then(orc).hasLost(3);
    }

    @Test
    void searchFindsThoseWhoseStealthItMeets() {
        var search = Cue.all(mira.picks("hide"), mira.check(STEALTH, 15), mira.endsTurn(), orc.picks("search"));
        scene().when(search, orc.check(PERCEPTION, 15)).then(mira).hasEffects("Hiding");
        scene().when(search, orc.check(PERCEPTION, 16)).then(mira).hasEffects();
    }

    @Test
    void aReadiedAttackIsMadeOutOfTurnForTheReaction() {
        var scene = scene().when(mira.picks("ready"), mira.picks("Longbow"), mira.endsTurn())
                .untilAsked();
        scene.byHand(dm -> dm.react(scene.the(mira)))
                .when(mira.picks("readied"), mira.attackRoll(10), mira.d8(6))
                .then(orc)
                .hasLost(6);
        scene.when(orc.moves(10));
        assertThat(reactions(scene, mira)).isEmpty();
    }

    @Test
    void aReadiedAttackIsLostAsTheNextTurnStarts() {
        var scene =
                scene().when(mira.picks("ready"), mira.picks("Mace"), mira.endsTurn(), orc.endsTurn(), mira.endsTurn());
        assertThat(reactions(scene, mira)).isEmpty();
    }

    @Test
    void movingOpensOneMeleeOpportunityAttackUntilTheAttackersNextTurn() {
        var scene = scene().untilAsked();
        assertThat(reactions(scene, orc)).isEmpty();
        assertThat(reactions(scene.when(mira.moves(10)), orc)).containsExactly("Opportunity attack: Mace");
        scene.byHand(dm -> dm.react(scene.the(orc))).when(orc.picks("Never mind"));
        scene.byHand(dm -> dm.react(scene.the(orc)))
                .when(orc.attacks(), orc.attackRoll(10), orc.d6(2))
                .then(mira)
                .hasLost(2);
        assertThat(reactions(scene.when(mira.moves(10)), orc)).isEmpty();
        assertThat(reactions(scene.when(mira.endsTurn(), orc.endsTurn(), mira.moves(5)), orc))
                .hasSize(1);
    }

    @Test
    void theDisengagedAndTheUnseenProvokeNothingAndTheStunnedTakeNothing() {
        assertThat(reactions(scene().when(mira.picks("disengage"), mira.moves(10)), orc))
                .isEmpty();
        assertThat(reactions(scene().given(mira, INVISIBLE).when(mira.moves(10)), orc))
                .isEmpty();
        assertThat(reactions(scene().given(orc, STUNNED).when(mira.moves(10)), orc))
                .isEmpty();
    }

    @Test
    void theFirstChangeOfWeaponsIsFreeAndTheSecondTakesTheAction() {
        var scene = scene().when(mira.picks("wield"), mira.picks("Longbow"));
        assertThat(scene.offeredAfter()).contains("attack-0");
        assertThat(scene.offeredAfter(mira.picks("wield"), mira.picks("Mace"))).doesNotContain("attack-0", "wield");
    }

    private Scene scene() {
        return fightUnder(STANDARD, mira, orc);
    }

    private static List<String> reactions(Scene scene, Figurine figurine) {
        return Reactions.open(scene.the(figurine), scene.fight()).stream()
                .map(Deed::label)
                .toList();
    }
}
