package tablewright.rules.speed.feats;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.feats.Cast.fighter;
import static tablewright.rules.feats.Cast.mira;
import static tablewright.rules.feats.Cast.ogre;
import static tablewright.rules.feats.Cast.orc;
import static tablewright.rules.feats.Cast.stat;
import static tablewright.rules.speed.Duels.assertDefenseSpeed;
import static tablewright.rules.speed.Duels.defenderWins;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.DAGGER;
import static tablewright.rules.testing.Gear.GREATSWORD;
import static tablewright.rules.testing.Gear.LEATHER;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Gear.SHORTSWORD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.build.Built;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.geometry.Pace;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class SpeedStylesTest {
    private final Figurine orc = orc();
    private final Figurine ogre = ogre();

    private static Built styled(String style, int strength, int dexterity, Weapon... weapons) {
        return fighter(strength, dexterity, weapons).under("speed").choosing(style);
    }

    @Test
    @Rule("speed.style.precise-shooter")
    void aPreciseShotHasTwoMoreToHitAndToDamageAndOtherShotsNothing() {
        var archer = styled("archery", 14, 16, LONGBOW);
        var mira = mira(archer);
        fightUnder(SPEED, mira, orc)
                .when(mira.picks("precise-shot"), orc.doesNotDefend(), mira.attackRoll(3, 3))
                .then(orc)
                .hasLost(8 + 3 + 2);
        fightUnder(SPEED, mira, orc)
                .when(mira.attacks(), orc.doesNotDefend(), mira.attackRoll(4))
                .then(orc)
                .isUnhurt();
        assertThat(archer.outline().features())
                .anyMatch(
                        it -> it.name().equals("Precise Shooter") && !it.text().contains("Inactive"));
        assertThat(archer.under(SPEED.with(Topic.WEAPON_PROPERTIES, "5e"))
                        .outline()
                        .features())
                .anyMatch(it -> it.name().equals("Precise Shooter") && it.text().contains("Inactive"));
    }

    @Test
    @Rule({"speed.style.skirmisher-movement", "speed.style.skirmisher-speed"})
    void aSkirmisherIsFasterOnFootAndWithAWeapon() {
        var skirmisher = styled("skirmisher", 16, 10, MACE);
        assertThat(skirmisher.sheet().speed().value()).isEqualTo(35);
        assertAttackSpeed(mira(skirmisher), "Mace", 3 + 3 + 1);
    }

    private static void assertAttackSpeed(Figurine attacker, String strike, int bonus) {
        var dodger = monster("Dodger");
        assertThat(fightUnder(SPEED, attacker, dodger)
                        .toldAfter(
                                attacker.picks(strike),
                                dodger.picks("dodge"),
                                attacker.speedRoll(5),
                                dodger.speedRoll(5 + bonus)))
                .contains("Mira and Dodger tie.");
    }

    @Test
    @Rule({"speed.style.defense-speed", "speed.style.defense-reduction"})
    void defenseHelpsEveryDefenseAndNoLongerTheAccuracyCheck() {
        var guard = styled("defense", 16, 10, MACE).shields(SHIELD).wearing(LEATHER);
        var mira = mira(guard);
        assertThat(guard.sheet().toBeat().value()).isEqualTo(10);
        assertDefenseSpeed(mira, "dodge", guard.sheet().save(Ability.DEX).value() + 1);
        assertDefenseSpeed(mira, "parry", 3 + 3 + 1);
        assertDefenseSpeed(mira, "shield-block", 4 + 3 + 1);
        fightUnder(SPEED, ogre, mira)
                .when(ogre.attacks(), mira.picks("parry"), defenderWins(ogre, mira), ogre.attackRoll(10), mira.d6(4))
                .then(mira)
                .hasLost(20 - (4 + 3 + 2) - 1);
        assertThat(stat(guard, "Block with Shield")).isEqualTo("+8, turns 1d8+5");
    }

    @Test
    @Rule("speed.style.duelist")
    void aDuelistNeedsOneWeaponInOneHandAndMayHaveAShield() {
        var mira = mira(styled("dueling", 16, 10, MACE).shields(SHIELD));
        assertDefenseSpeed(mira, "parry", 3 + 3 + 2);
        fightUnder(SPEED, ogre, mira)
                .when(
                        ogre.attacks(),
                        mira.picks("parry"),
                        defenderWins(ogre, mira),
                        ogre.attackRoll(10),
                        mira.d6(4),
                        ogre.endsTurn())
                .when(mira.attacks(), ogre.doesNotDefend(), mira.attackRoll(10), mira.d6(1))
                .then(ogre)
                .hasLost(1 + 3 + 2);
        assertThat(stat(styled("dueling", 16, 10, MACE), "Parry with Mace")).isEqualTo("+8, turns 1d6+5");
        assertDefenseSpeed(mira(styled("dueling", 16, 10, SHORTSWORD, DAGGER)), "Parry with Dagger", 4 + 3);
        assertDefenseSpeed(mira(styled("dueling", 16, 10, GREATSWORD)), "parry", 3);
    }

    @Test
    @Rule("speed.style.great-weapon")
    void lowDiceOfAttacksAndParriesAreRolledOnceMore() {
        var mira = mira(styled("great-weapon-fighting", 16, 10, GREATSWORD));
        var scene = fightUnder(SPEED, ogre, mira)
                .when(
                        ogre.attacks(),
                        mira.picks("parry"),
                        defenderWins(ogre, mira),
                        ogre.attackRoll(10),
                        mira.d6(2, 3),
                        mira.d6(1))
                .when(
                        ogre.endsTurn(),
                        mira.attacks(),
                        ogre.doesNotDefend(),
                        mira.attackRoll(10),
                        mira.d6(1, 2),
                        mira.d6(6, 5));
        scene.then(mira).hasLost(20 - (1 + 3 + 3));
        scene.then(ogre).hasLost(6 + 5 + 3);
        var oneHanded = mira(styled("great-weapon-fighting", 16, 10, LONGSWORD));
        fightUnder(SPEED, oneHanded, ogre)
                .when(mira.attacks(), ogre.doesNotDefend(), mira.attackRoll(10), mira.d8(1))
                .then(ogre)
                .hasLost(4);
    }

    @Test
    @Rule({"speed.style.protection-reroll", "speed.style.protection-turn"})
    void aProtectorsRaisedShieldRollsTwiceAndMeetsAttacksFromBothSides() {
        var mira = mira(styled("protection", 16, 10, MACE).shields(SHIELD)).at(1, 0);
        var scene = fightUnder(SPEED, mira, ogre.at(0, 0), orc.at(2, 0))
                .when(
                        mira.picks("raise-shield"),
                        mira.endsTurn(),
                        ogre.attacks(),
                        ogre.attackRoll(10, 10),
                        mira.d8(7),
                        mira.d8(2));
        scene.then(mira).hasLost(20 - 7 - 3);
        scene.when(ogre.endsTurn(), orc.attacks(), orc.attackRoll(10, 10), orc.d8(8), mira.d8(1), mira.d8(6))
                .then(mira)
                .hasLost(10 + 11 - 6 - 3);
        fightUnder(SPEED, ogre, mira)
                .when(
                        ogre.attacks(),
                        mira.picks("shield-block"),
                        defenderWins(ogre, mira),
                        ogre.attackRoll(10, 10),
                        mira.d8(1))
                .then(mira)
                .hasLost(20 - 1 - 3);
    }

    @Test
    @Rule({"speed.style.two-weapon-damage", "speed.style.two-weapon-parry"})
    void twoWeaponsAddTheModifierToTheSecondAttackAndTwiceToAParry() {
        var mira = mira(styled("two-weapon-fighting", 16, 10, SHORTSWORD, DAGGER));
        var scene = fightUnder(SPEED, ogre, mira)
                .when(
                        ogre.attacks(),
                        mira.picks("parry"),
                        defenderWins(ogre, mira),
                        ogre.attackRoll(10),
                        mira.d6(5),
                        mira.d4(2))
                .when(ogre.endsTurn(), mira.attacks(), ogre.doesNotDefend(), mira.attackRoll(1))
                .when(mira.picks("Dagger (off hand)"), ogre.doesNotDefend(), mira.attackRoll(10), mira.d4(2));
        scene.then(mira).hasLost(20 - 5 - 2 * 3);
        scene.then(ogre).hasLost(2 + 3);
    }

    @Test
    @Rule("speed.style.mariner-speeds")
    void aMarinerClimbsAndSwimsAsFastAsItWalks() {
        var rules = SPEED.with(Topic.WALKING_SPEED, "dex");
        var mira = mira(fighter(10, 14, MACE).under(rules).choosing("mariner"));
        var pace = Pace.of(fightUnder(rules, mira, orc).the(mira), feet -> feet, false);
        assertThat(List.of(pace.walk(), pace.climb(), pace.swim())).containsOnly(40);
    }

    @ParameterizedTest
    @CsvSource({"mariner, false", "skirmisher, true"})
    @Rule("speed.style.mariner-combat")
    void climbingOrSwimmingHindersAnyoneButAMariner(String style, boolean hindered) {
        var mira = mira(styled(style, 16, 10, MACE));
        int[] dice = hindered ? new int[] {1, 19} : new int[] {1};
        var told = fightUnder(SPEED, mira, orc)
                .given(mira, new Precarious())
                .toldAfter(
                        mira.attacks(),
                        orc.doesNotDefend(),
                        mira.attackRoll(dice),
                        mira.endsTurn(),
                        orc.attacks(),
                        mira.picks("parry"),
                        orc.speedRoll(19),
                        mira.speedRoll(dice));
        assertThat(told)
                .filteredOn(it -> it.contains("disadvantage: climbing or swimming"))
                .hasSize(hindered ? 2 : 0);
    }

    @Test
    @Rule({"speed.style.close-quarters-adjacent", "speed.style.close-quarters-bonus"})
    void aCloseQuartersShooterHasOneMoreToHitAndToSpeedAndNoDisadvantageBesideAnEnemy() {
        var mira = mira(styled("close-quarters-shooter", 14, 16, LONGBOW));
        assertAttackSpeed(mira, "Longbow", 4 + 3 + 1);
        fightUnder(SPEED, mira.at(0, 0), orc.at(1, 0))
                .when(mira.attacks(), orc.doesNotDefend(), mira.attackRoll(10 - 3 - 2 - 1), mira.d8(1))
                .then(orc)
                .hasLost(4);
    }

    @ParameterizedTest
    @CsvSource({"6, 4", "7, 0"})
    @Rule("speed.style.close-quarters-cover")
    void coverCountsOnlyBeyondThirtyFeet(int squares, int damage) {
        var mira = mira(styled("close-quarters-shooter", 14, 16, LONGBOW)).at(0, 0);
        fightUnder(SPEED, mira, hero("Tor").at(3, 0), orc.at(squares, 0))
                .when(mira.attacks(), orc.doesNotDefend(), mira.attackRoll(4), damage > 0 ? mira.d8(1) : Cue.all())
                .then(orc)
                .hasLost(damage);
    }
}
