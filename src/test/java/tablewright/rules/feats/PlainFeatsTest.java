package tablewright.rules.feats;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.feats.Cast.bare;
import static tablewright.rules.feats.Cast.fighter;
import static tablewright.rules.feats.Cast.mira;
import static tablewright.rules.feats.Cast.orc;
import static tablewright.rules.testing.Attacks.fireball;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Gear.CHAIN_SHIRT;
import static tablewright.rules.testing.Gear.GLAIVE;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Gear.RAPIER;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.build.Built;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Weapon;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Rack;
import tablewright.rules.testing.Scene;

class PlainFeatsTest {
    private final Figurine orc = orc();

    private static Built with(String feat, int strength, int dexterity, Weapon... weapons) {
        return fighter(strength, dexterity, weapons).choosing("protection").with(feat);
    }

    @Test
    void aSharpshooterHasAllThreeBenefitsAtOnce() {
        var mira = mira(with("sharpshooter", 10, 16, Rack.SLING)).at(0, 0);
        var screen = hero("Tor").at(4, 0);
        fightUnder(STANDARD, mira, screen, orc.at(8, 0))
                .when(mira.picks("power-sharpshooter"), mira.attackRoll(10), mira.d4(1))
                .then(orc)
                .hasLost(1 + 3 + 10);
        fightUnder(STANDARD, mira, screen, orc)
                .when(mira.picks("power-sharpshooter"), mira.attackRoll(9))
                .then(orc)
                .isUnhurt();
    }

    @Test
    void aCrossbowExpertShootsAgainAndAgainBesideAnEnemy() {
        var mira = mira(bare(Built.of("fighter", 5), 10, 16, Rack.HAND_CROSSBOW).with("crossbow-expert"))
                .at(0, 0);
        var shot = Cue.all(mira.attackRoll(10), mira.d6(1));
        fightUnder(STANDARD, mira, orc.at(1, 0))
                .when(mira.attacks(), shot, mira.attacks(), shot, mira.picks("hand-crossbow-shot"), shot)
                .then(orc)
                .hasLost(3 * (1 + 3));
    }

    @Test
    void aDefensiveDuelistIsAskedOnlyWhenItWouldHelp() {
        var mira = mira(with("defensive-duelist", 10, 16, RAPIER));
        fightUnder(STANDARD, orc, mira)
                .when(orc.attacks(), orc.attackRoll(9), mira.picks("yes"))
                .then(mira)
                .isUnhurt();
        fightUnder(STANDARD, orc, mira)
                .when(orc.attacks(), orc.attackRoll(10), orc.d8(1))
                .then(mira)
                .hasLost(4);
    }

    @Test
    void aDualWielderHasOneMoreArmorClass() {
        var mira = mira(with("dual-wielder", 16, 10, LONGSWORD, MACE));
        fightUnder(STANDARD, orc, mira)
                .when(orc.attacks(), orc.attackRoll(5))
                .then(mira)
                .isUnhurt();
        fightUnder(STANDARD, orc, mira)
                .when(orc.attacks(), orc.attackRoll(6), orc.d8(1))
                .then(mira)
                .hasLost(4);
    }

    @Test
    void theArmorFeats() {
        var heavy = mira(with("heavy-armor-master", 16, 10, MACE).wearing(PLATE));
        fightUnder(STANDARD, orc, heavy)
                .when(orc.attacks(), orc.attackRoll(15), orc.d8(5))
                .then(heavy)
                .hasLost(5 + 3 - 3);
        var medium = with("medium-armor-master", 10, 18, MACE).wearing(CHAIN_SHIRT);
        assertThat(medium.sheet().toBeat().value()).isEqualTo(13 + 3);
        assertThat(medium.under("speed").sheet().toBeat().value()).isEqualTo(10);
    }

    @Test
    void resilientAddsNothingToATrainedSave() {
        assertThat(with("resilient", 10, 11, MACE)
                        .choosing("dex")
                        .sheet()
                        .save(Ability.DEX)
                        .value())
                .isEqualTo(1 + 2);
        assertThat(with("resilient", 11, 10, MACE)
                        .choosing("str")
                        .sheet()
                        .save(Ability.STR)
                        .value())
                .isEqualTo(1 + 2);
    }

    @Test
    void aShieldMasterCanTakeNoDamageAndShovesAfterAttacking() {
        var mira = mira(with("shield-master", 16, 10, MACE).shields(SHIELD));
        var scene = fightUnder(STANDARD, mira, orc)
                .forcing(orc, fireball(13, "2d6"), mira)
                .when(mira.d20(13), mira.picks("yes"), orc.d6(6, 6));
        scene.then(mira).isUnhurt();
        assertThat(scene.offeredAfter()).doesNotContain("shield-shove");
        assertThat(scene.offeredAfter(mira.attacks(), mira.attackRoll(1))).contains("shield-shove");
    }

    @Test
    void aGrapplersPinRestrainsBoth() {
        var mira = mira(with("grappler", 16, 10, MACE));
        var wins = Cue.all(mira.d20(18), orc.d20(2));
        var scene = fightUnder(STANDARD, mira, orc).when(mira.picks("grapple"), wins, mira.endsTurn(), orc.endsTurn());
        assertThat(scene.toldAfter(mira.attacks(), mira.attackRoll(1, 2)))
                .anyMatch(it -> it.contains("advantage: Grappler"));
        scene.when(mira.picks("pin"), wins).then(orc).is(Condition.RESTRAINED);
        scene.then(mira).is(Condition.RESTRAINED);
        scene.when(mira.picks("release-orc")).then(mira).isNot(Condition.RESTRAINED);
    }

    @Test
    void aPolearmMasterMeetsWhoeverComesNearAndStrikesWithTheOtherEnd() {
        var mira = mira(with("polearm-master", 16, 10, GLAIVE)).at(0, 0);
        fightUnder(STANDARD, orc.at(4, 0), mira)
                .when(
                        orc.picks("move"),
                        orc.picks(new Square(2, 0).label()),
                        mira.picks("yes"),
                        mira.attackRoll(10),
                        mira.d10(5),
                        orc.endsTurn())
                .when(mira.attacks(), mira.attackRoll(1), mira.picks("polearm-butt"), mira.attackRoll(10), mira.d4(4))
                .then(orc)
                .hasLost(5 + 3 + 4 + 3);
    }

    @Test
    void anElementalAdeptsSpellsIgnoreResistanceAndCountOnesAsTwos() {
        var mira = mira(with("elemental-adept", 10, 10, MACE).choosing("fire"));
        fightUnder(STANDARD, mira, orc.trait(DamageTrait.Kind.RESISTANCE, DamageType.FIRE))
                .forcing(mira, fireball(13, "2d6"), orc)
                .when(orc.d20(1), mira.d6(1, 6))
                .then(orc)
                .hasLost(2 + 6);
    }

    @Test
    void aBattleMasterSpendsADieToTrip() {
        var mira = mira(bare(Built.of("fighter", 3), 16, 10, MACE)
                .choosing("battle-master", "trip-attack", "rally", "riposte"));
        var scene = fightUnder(STANDARD, mira, orc)
                .when(
                        mira.attacks(),
                        mira.attackRoll(10),
                        mira.picks("yes"),
                        mira.d6(2),
                        mira.d8(5),
                        orc.d20(8 + 2 + 3 - 3 - 1));
        scene.then(orc).hasLost(2 + 3 + 5).is(Condition.PRONE);
        assertThat(Counters.left(scene.the(mira), "Superiority Dice")).isEqualTo(3);
    }

    @Test
    void aBattleMasterWithNoDiceLeftRegainsOneFromLevelFifteen() {
        var mira = mira(bare(Built.of("fighter", 15), 16, 10, MACE).choosing("battle-master"));
        var scene = Scene.beforeInitiative(STANDARD, mira, orc);
        Counters.set(scene.the(mira), "Superiority Dice", 0);
        scene.when(mira.d20(10), orc.d20(5));
        assertThat(Counters.left(scene.the(mira), "Superiority Dice")).isOne();
    }
}
