package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.DAGGER;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Scene.REVISED;
import static tablewright.rules.testing.Scene.beforeInitiative;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.content.Ability;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Vitals;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Script;
import tablewright.testing.Rule;

class CyclesTest {
    private final Figurine mira = hero("Mira").wielding(MACE, DAGGER);
    private final Figurine orc = monster("Orc").wielding(MACE);
    private final Cue bothAct = Cue.all(orc.declares("action"), mira.declares("action"));

    @Test
    @Rule({"revised.turn.declare", "revised.turn.declare-order"})
    void everyoneDeclaresFromTheLowestInitiativeUpBeforeTheHighestActs() {
        var wolf = monster("Wolf");
        var scene = beforeInitiative(REVISED, mira, orc, wolf)
                .when(mira.d20(12), orc.d20(18), wolf.d20(3))
                .when(wolf.declares("move"), mira.declares("action"), orc.declares("action"));
        assertThat(scene.log())
                .containsSubsequence("Wolf declares a move.", "Mira declares an action.", "Orc declares an action.");
        assertThat(scene.askedAfter())
                .extracting(Script.Asked::who, Script.Asked::kind)
                .containsExactly("orc", "turn");
    }

    @Test
    @Rule("revised.turn.declare")
    void eachRoundOpensWithDeclarationsAndInitiativeIsRolledOnce() {
        var scene = fightUnder(REVISED, mira, orc).when(orc.declares("nothing"), mira.declares("nothing"), bothAct);
        assertThat(scene.fight().clock().round()).isEqualTo(2);
    }

    @Test
    @Rule("revised.turn.declare-order")
    void aTieThatTheDmSettlesDuringDeclarationsCostsNobodyTheirs() {
        var wolf = monster("Wolf");
        var scene = fightUnder(REVISED, mira, orc, wolf).untilAsked();
        scene.byHand(dm -> dm.moveUp(scene.the(wolf))).when(orc.declares("action"));
        scene.byHand(dm -> dm.setInitiative(scene.the(orc), 20)).when(wolf.declares("move"), mira.declares("action"));
        assertThat(scene.askedAfter())
                .extracting(Script.Asked::who, Script.Asked::kind)
                .containsExactly("orc", "turn");
    }

    @ParameterizedTest
    @CsvSource({"16, 12, 8, 13", "8, 18, 12, 14", "12, 8, 14, 12", "8, 6, 4, 9"})
    @Rule("revised.turn.initiative")
    void initiativeAddsTheBestOfDexterityIntelligenceAndWisdom(int dexterity, int intelligence, int wisdom, int total) {
        mira.strength(20).dexterity(dexterity).score(Ability.INT, intelligence).score(Ability.WIS, wisdom);
        var scene = beforeInitiative(REVISED, mira, orc).when(mira.d20(10), orc.d20(1));
        assertThat(scene.the(mira).initiative()).isEqualTo(total);
    }

    @Test
    @Rule("revised.turn.declare-next")
    void afterItsTurnACreatureDeclaresFromWhatItHasLeft() {
        var scene = fightUnder(REVISED, mira, orc).when(bothAct, misses(mira));
        assertThat(scene.askedAfter().who()).isEqualTo("mira");
        assertThat(scene.offeredAfter()).containsExactly("move", "bonus-action", "nothing");
    }

    @Test
    @Rule("revised.turn.cycles")
    void theOrderRepeatsUntilACyclePassesInWhichNobodyActs() {
        var scene = fightUnder(REVISED, mira, orc)
                .when(bothAct, misses(mira), mira.declares("move"), misses(orc), orc.declares("nothing"))
                .when(mira.moves(10), mira.endsTurn(), mira.declares("bonus-action"))
                .when(mira.picks("bonus"), mira.declares("nothing"));
        var clock = scene.fight().clock();
        // Mira acted in the third cycle, so a fourth has begun.
        assertThat(List.of(clock.round(), clock.cycle())).containsExactly(1, 4);
        scene.untilAsked().then(mira).hasFeetLeft(30);
        assertThat(clock.round()).isEqualTo(2);
        assertThat(scene.offeredAfter(orc.declares("action"))).contains("action", "move", "bonus-action");
    }

    @Test
    @Rule("revised.turn.one-thing")
    void aTurnOffersOnlyTheKindThatWasDeclared() {
        var scene = fightUnder(REVISED, mira, orc).when(orc.declares("nothing"));
        assertThat(scene.offeredAfter(mira.declares("action")))
                .contains("attack-0")
                .doesNotContain("move", "bonus");
        assertThat(scene.offeredAfter(mira.declares("move")))
                .contains("move")
                .doesNotContain("attack-0", "dodge", "bonus");
        assertThat(scene.offeredAfter(mira.declares("bonus-action"))).containsExactly("bonus", "end-turn");
        assertThat(scene.askedAfter(mira.declares("action"), misses(mira)).kind())
                .isEqualTo("declaration");
    }

    @Test
    @Rule("revised.turn.one-thing")
    void droppingADeclarationLosesThatTurnOnly() {
        fightUnder(REVISED, mira, orc)
                .when(bothAct, mira.endsTurn(), mira.declares("action"), misses(orc), orc.declares("nothing"))
                .when(mira.attacks(), mira.attackRoll(15, 15), mira.d6(3))
                .then(orc)
                .hasLost(3);
    }

    @Test
    void theOnlyOneLeftInARoundCanStillChangeItsMind() {
        fightUnder(REVISED, mira, orc)
                .when(orc.declares("nothing"), mira.declares("move"), mira.endsTurn(), mira.declares("action"))
                .when(mira.attacks(), mira.attackRoll(15, 15), mira.d6(3))
                .then(orc)
                .hasLost(3);
    }

    @Test
    @Rule("revised.turn.free-interaction")
    void oneInteractionARoundGoesFreeWithAnActionOrAMove() {
        var scene = fightUnder(REVISED, mira, orc).when(orc.declares("nothing"));
        var draws = Cue.all(mira.picks("wield"), mira.picks("Dagger"));
        assertThat(scene.offeredAfter(mira.declares("bonus-action"))).doesNotContain("wield");
        assertThat(scene.offeredAfter(mira.declares("move"), draws))
                .contains("move")
                .doesNotContain("wield");
        assertThat(scene.offeredAfter(mira.declares("action"), draws, misses(mira), mira.declares("move")))
                .contains("move")
                .doesNotContain("wield");
    }

    @Test
    @Rule("revised.turn.delay")
    void aDelayerDeclaresOnReachingItsFirstTurnAndActsInTheSecondCycle() {
        var scene = fightUnder(REVISED, mira, orc).when(orc.declares("nothing"), mira.declares("delay"));
        assertThat(scene.offeredAfter()).containsExactly("action", "move", "bonus-action", "nothing");
        scene.when(mira.declares("action"), misses(mira));
        assertThat(List.of(scene.fight().clock().round(), scene.fight().clock().cycle()))
                .containsExactly(1, 2);
    }

    @Test
    @Rule("revised.turn.delay")
    void aDelayerWhoThenDeclaresNothingLosesTheRound() {
        var scene = fightUnder(REVISED, mira, orc)
                .when(orc.declares("action"), mira.declares("delay"), mira.declares("nothing"))
                .when(misses(orc), orc.declares("move"), orc.moves(5), orc.endsTurn(), orc.declares("nothing"))
                .untilAsked();
        assertThat(scene.fight().clock().round()).isEqualTo(2);
    }

    @Test
    @Rule("revised.turn.actions")
    void theActionsAreTheDocumentsAndThereIsNoDash() {
        var scene = fightUnder(REVISED, orc, mira).when(mira.declares("nothing"));
        assertThat(scene.offeredAfter()).contains("action", "move");
        assertThat(scene.askedAfter(orc.declares("action")).labels())
                .containsExactlyInAnyOrder(
                        "Mace",
                        "Grapple",
                        "Shove",
                        "Cast a Spell",
                        "Dodge",
                        "Ready",
                        "Search",
                        "Use an Object",
                        "Change weapons",
                        "End turn");
    }

    @Test
    @Rule("revised.turn.attack-action")
    void eachExtraAttackIsAnotherActionOnALaterTurn() {
        var scene = fightUnder(REVISED, mira.attacksPerAction(2), orc)
                .when(bothAct, misses(mira), mira.declares("action"), misses(orc), orc.declares("nothing"));
        assertThat(scene.offeredAfter()).contains("attack-0").doesNotContain("dodge", "cast");
        assertThat(scene.offeredAfter(misses(mira))).doesNotContain("action");
    }

    @Test
    @Rule("revised.turn.attack-action")
    void eachAttackOfAMultiattackIsOneAction() {
        var bear = monster("Bear")
                .attack("Bite", 5, slashing("1d8"))
                .attack("Claw", 5, slashing("2d6"))
                .multiattack("Bite", "Claw");
        var scene =
                fightUnder(REVISED, bear, mira).when(mira.declares("nothing"), bear.declares("action"), misses(bear));
        assertThat(scene.askedAfter(bear.declares("action")).labels())
                .containsExactly("Claw", "Grapple", "Shove", "End turn");
    }

    @Test
    @Rule("revised.turn.dodge")
    void dodgeOutlastsTheRoundsLaterTurnsAndEndsAtTheFirstOfTheNext() {
        var scene = fightUnder(REVISED, orc.attacksPerAction(3), mira)
                .when(mira.declares("action"), orc.declares("action"), misses(orc), orc.declares("action"))
                .when(mira.picks("dodge"), mira.declares("move"), missesADodger(), orc.declares("action"))
                .when(
                        mira.moves(5),
                        mira.endsTurn(),
                        mira.declares("nothing"),
                        missesADodger(),
                        orc.declares("nothing"))
                .when(mira.declares("nothing"), orc.declares("action"), missesADodger(), orc.declares("action"));
        scene.then(mira).hasEffects("Dodging");
        scene.when(misses(orc)).then(mira).hasEffects();
    }

    @Test
    void theDyingMakeOneDeathSaveARound() {
        var tor = hero("Tor").arrivingWith(new Vitals(0, 0, Life.DYING, 0, 0));
        fightUnder(REVISED, tor, mira, orc)
                .when(
                        orc.declares("nothing"),
                        mira.declares("action"),
                        tor.d20(12),
                        misses(mira),
                        mira.declares("move"))
                .when(mira.moves(5), mira.endsTurn(), mira.declares("nothing"), orc.declares("nothing"))
                .then(tor)
                .hasDeathSaves(1, 0);
    }

    private static Cue misses(Figurine attacker) {
        return Cue.all(attacker.attacks(), attacker.attackRoll(1, 1));
    }

    private Cue missesADodger() {
        return Cue.all(orc.attacks(), orc.attackRoll(20, 20, 1));
    }
}
