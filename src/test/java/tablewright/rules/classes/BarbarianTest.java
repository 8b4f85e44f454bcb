package tablewright.rules.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.classes.Party.built;
import static tablewright.rules.classes.Party.hurt;
import static tablewright.rules.classes.Party.mira;
import static tablewright.rules.classes.Party.ogre;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.build.Built;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Life;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;

class BarbarianTest {
    private final Figurine ogre = ogre("Ogre");

    /** Strength +3, Dexterity +2, Constitution +3, and a mace. */
    private static Built barbarian(int level) {
        return built("barbarian", level, 16, 14, 16, 10, 10, 10).wielding(Gear.MACE);
    }

    @Test
    void rageAddsTwoDamageAndHalvesWeaponDamage() {
        var mira = mira(barbarian(1));
        var scene = fightUnder(STANDARD, mira, ogre)
                .when(mira.picks("rage"), mira.attacks(), mira.attackRoll(10), mira.d6(4), mira.endsTurn())
                .when(ogre.attacks(), ogre.attackRoll(15), ogre.d12(5));

        scene.then(ogre).hasLost(4 + 3 + 2);
        scene.then(mira).hasLost(4);
        assertThat(Counters.left(scene.the(mira), "Rage")).isOne();
    }

    @Test
    void heavyArmorTakesTheBenefitsAway() {
        var mira = mira(barbarian(1).wearing(Gear.CHAIN_MAIL));

        fightUnder(STANDARD, mira, ogre)
                .when(mira.picks("rage"), mira.attacks(), mira.attackRoll(10, 10), mira.d6(4))
                .then(ogre)
                .hasLost(7);
    }

    @Test
    void damageReductionComesBeforeTheResistance() {
        var mira = mira(barbarian(1).wearing(Gear.CHAIN_SHIRT));
        var armorReduces =
                STANDARD.with(Topic.DEFENSE, "speed").with(Topic.ARMOR, "speed").with(Topic.SHIELDS, "speed");

        fightUnder(armorReduces, mira, ogre)
                .when(mira.picks("rage"))
                .byHand(hurt(mira, "13 slashing"))
                .then(mira)
                .hasLost((13 - 3) / 2);
    }

    @Test
    void anIdleRageFadesUntilLevelFifteen() {
        var young = mira(barbarian(14));
        var old = mira(barbarian(15));

        assertThat(rages(fightUnder(STANDARD, young, ogre).when(young.picks("rage"), young.endsTurn()), young))
                .isFalse();
        assertThat(rages(fightUnder(STANDARD, old, ogre).when(old.picks("rage"), old.endsTurn()), old))
                .isTrue();
    }

    @Test
    void amongCyclesARageOutlastsTheTurnThatBeganIt() {
        var mira = mira(barbarian(1));
        var scene = fightUnder(Scene.REVISED, mira, ogre)
                .when(ogre.declares("nothing"), mira.declares("bonus-action"), mira.picks("rage"))
                .when(mira.declares("action"), mira.attacks(), mira.attackRoll(15, 15), mira.d6(4));

        scene.then(ogre).hasLost(9);
    }

    @Test
    void aFrenzyGivesABonusAttackFromTheNextTurnAndEndsInExhaustion() {
        var mira = mira(barbarian(3));
        var scene = fightUnder(STANDARD, mira, ogre)
                .when(mira.picks("frenzy"))
                .byHand(hurt(mira, "2 fire"))
                .when(mira.endsTurn(), ogre.endsTurn())
                .when(
                        mira.picks("Frenzied attack"),
                        mira.picks("Mace"),
                        mira.picks("no"),
                        mira.attackRoll(10),
                        mira.d6(1));

        scene.then(ogre).hasLost(6);
        scene.byHand(dm -> dm.setHitPoints(scene.the(ogre), 0));
        assertThat(scene.the(mira).health().exhaustion()).isOne();
    }

    @Test
    void recklessAttackGivesAdvantageBothWays() {
        var mira = mira(barbarian(2));

        fightUnder(STANDARD, mira, ogre)
                .when(mira.attacks(), mira.picks("yes"), mira.attackRoll(1, 10), mira.d6(1), mira.endsTurn())
                .when(ogre.attacks(), ogre.attackRoll(1, 15), ogre.d12(1))
                .then(mira)
                .hasLost(5);
    }

    @Test
    void brutalCriticalAddsTwoDiceAtThirteen() {
        var mira = mira(barbarian(13));

        fightUnder(STANDARD, mira, ogre)
                .when(mira.attacks(), mira.picks("no"), mira.attackRoll(20), mira.d6(1, 2), mira.d6(3, 4))
                .then(ogre)
                .hasLost(10 + 3);
    }

    @Test
    void mindlessRageSuspendsFear() {
        var mira = mira(barbarian(6));
        var scene = fightUnder(STANDARD, mira, ogre).given(mira, Condition.FRIGHTENED);

        scene.when(mira.picks("rage")).then(mira).isNot(Condition.FRIGHTENED);
        scene.when(mira.endsTurn()).then(mira).is(Condition.FRIGHTENED);
    }

    @Test
    void relentlessRageGetsHarderByFive() {
        var mira = mira(barbarian(11));
        var scene = fightUnder(STANDARD, mira, ogre).when(mira.picks("rage"));
        scene.byHand(dm -> dm.setHitPoints(scene.the(mira), 5));

        scene.byHand(hurt(mira, "20 fire"), mira.d20(3)).then(mira).hasHitPoints(1);
        scene.byHand(hurt(mira, "20 fire"), mira.d20(7)).then(mira).is(Life.DYING);
    }

    @Test
    void retaliationAnswersAHit() {
        var mira = mira(barbarian(14));

        fightUnder(STANDARD, ogre, mira)
                .when(
                        ogre.attacks(),
                        ogre.attackRoll(19),
                        ogre.d12(1),
                        mira.picks("yes"),
                        mira.picks("Mace"),
                        mira.attackRoll(9),
                        mira.d6(2))
                .then(ogre)
                .hasLost(5);
    }

    @Test
    void feralInstinctRagesThroughSurprise() {
        var mira = mira(barbarian(7)).entering(Combatant::surprised);

        var scene = Scene.beforeInitiative(STANDARD, mira, ogre).when(mira.picks("yes"), mira.d20(3, 15), ogre.d20(2));

        assertThat(scene.the(mira).initiative()).isEqualTo(17);
        assertThat(scene.offeredAfter()).contains("attack-0", "calm");
    }

    @Test
    void indomitableMightRaisesAStrengthCheckToTheScore() {
        var mira = mira(barbarian(18));
        var scene = fightUnder(STANDARD, mira, ogre);

        assertThat(Check.of(scene.the(mira), Ability.STR)
                        .roll("5e.check", scene.fight(), new Script().add(mira.d20(2)))
                        .total())
                .isEqualTo(16);
    }

    @Test
    void unarmoredDefenseIsArmorClassOrDodgingOrReduction() {
        var speed =
                STANDARD.with(Topic.DEFENSE, "speed").with(Topic.ARMOR, "speed").with(Topic.SHIELDS, "speed");
        var acless = barbarian(1).under("acless").sheet();

        assertThat(barbarian(1).shields(Gear.SHIELD).sheet().toBeat().value()).isEqualTo(10 + 2 + 3 + 2);
        assertThat(barbarian(1).wearing(Gear.LEATHER).sheet().toBeat().value()).isEqualTo(11 + 2);
        assertThat(barbarian(1).under(speed).sheet().damageReduction().value()).isEqualTo(3);
        assertThat(acless.mainDefense().value()).as("DEX, CON and no armor").isEqualTo("+7");
        assertThat(acless.damageReduction().value()).isZero();
    }

    @Test
    void dangerSenseGivesAdvantageOnDexteritySaves() {
        var mira = mira(barbarian(2));

        fightUnder(STANDARD, ogre, mira)
                .forcing(ogre, Attacks.fireball(15, "10"), mira)
                .when(mira.d20(2, 13))
                .then(mira)
                .hasLost(5);
    }

    @Test
    void intimidatingPresenceIsKeptUpWithNoSecondSave() {
        var mira = mira(barbarian(10));
        var round = Cue.all(mira.endsTurn(), ogre.endsTurn());
        var scene = fightUnder(STANDARD, mira, ogre).when(mira.picks("Intimidating Presence"), ogre.d20(11), round);

        scene.when(mira.picks("Intimidating Presence"), round).then(ogre).is(Condition.FRIGHTENED);
        scene.when(mira.endsTurn()).then(ogre).isNot(Condition.FRIGHTENED);
    }

    private static boolean rages(Scene scene, Figurine figurine) {
        return scene.the(figurine).effects().has(Raging.class);
    }
}
