package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.BLINDED;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.speed.Duels.assertDefenseSpeed;
import static tablewright.rules.speed.Duels.attackerWins;
import static tablewright.rules.speed.Duels.defenderWins;
import static tablewright.rules.speed.Duels.orc;
import static tablewright.rules.speed.Duels.tie;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.fireball;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.BUCKLER;
import static tablewright.rules.testing.Gear.GREATSWORD;
import static tablewright.rules.testing.Gear.HEAVY_SHIELD;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Gear.TOWER_SHIELD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.fight.effects.Hiding;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.testing.Rule;

class ShieldBlockTest {
    private final Figurine orc = orc();
    private final Figurine mira = hero("Mira").strength(14).carrying(SHIELD);

    @ParameterizedTest
    @ValueSource(strings = {"Longsword", "Longbow", "Fire Bolt", "Shock"})
    @Rule("speed.block.scope")
    void aShieldBlocksAnyAttack(String attack) {
        orc.wielding(LONGBOW).rangedSpell("Fire Bolt", 5, fire("1d10")).touchSpell("Shock", 5, fire("1d8"));
        assertThat(fightUnder(SPEED, orc, mira).askedAfter(orc.picks(attack)).labels())
                .contains("Block with Shield");
    }

    @Test
    @Rule("speed.block.scope")
    void aShieldNeedsAHand() {
        assertThat(fightUnder(SPEED, orc, mira.wielding(GREATSWORD))
                        .askedAfter(orc.attacks())
                        .labels())
                .doesNotContain("Block with Shield");
    }

    @Test
    @Rule({"speed.block.scope", "speed.contest.attacker-spell"})
    void anAreaRollsSpeedOnceAtItsDcLessEightAndTheBlockComesOffWhatTheSaveLeaves() {
        var tor = hero("Tor").strength(14).carrying(SHIELD);
        var scene = fightUnder(SPEED, orc, mira, tor)
                .forcing(orc, fireball(15, "4d6"), mira, tor)
                .when(
                        mira.picks("shield-block"),
                        tor.picks("shield-block"),
                        orc.speedRoll(10),
                        mira.speedRoll(11),
                        tor.speedRoll(10),
                        mira.d20(15),
                        tor.d20(14),
                        orc.d6(6, 6, 6, 3),
                        mira.d8(4));
        scene.then(mira).hasLost(21 / 2 - (4 + 2));
        scene.then(tor).hasLost(21);
    }

    @ParameterizedTest
    @CsvSource({
        "DEX, false, SPELL, true, true",
        "CON, true, MUNDANE, true, true",
        "WIS, false, SPELL, true, false",
        "DEX, false, MUNDANE, true, false",
        "DEX, true, SPELL, false, false"
    })
    @Rule("speed.block.scope")
    void onlyDamagingAreasAndDexteritySpellsCanBeBlocked(
            Ability save, boolean area, Potency potency, boolean damages, boolean blocks) {
        var effect = new SaveEffect("Blast", save, 13, damages ? fire("2d6") : null, false, PRONE, area, potency);
        assertThat(fightUnder(SPEED, orc, mira)
                        .forcing(orc, effect, mira)
                        .askedAfter()
                        .kind())
                .isEqualTo(blocks ? "defense" : save.label() + " save");
    }

    @Test
    @Rule("speed.block.scope")
    void aSpellFromHidingCannotBeBlocked() {
        var scene = fightUnder(SPEED, orc, mira).given(orc, new Hiding(15)).forcing(orc, fireball(13, "2d6"), mira);
        assertThat(scene.askedAfter().kind()).isEqualTo("Dexterity save");
    }

    @ParameterizedTest
    @CsvSource({
        "buckler, 5, 1, 6",
        "shield, 4, 1, 8",
        "pavise, 3, 1, 10",
        "heavy-shield, 2, 1, 12",
        "tower-shield, 1, 2, 8"
    })
    @Rule({"speed.block.speed", "speed.block.reduction", "speed.shield.speeds", "speed.shield.block-die"})
    void eachShieldAddsStrengthToItsSpeedAndToItsDice(String key, int speed, int dice, int sides) {
        var shield = Gear.SHIELDS.stream()
                .filter(it -> it.key().equals(key))
                .findFirst()
                .orElseThrow();
        int[] threes = IntStream.generate(() -> 3).limit(dice).toArray();
        fightUnder(SPEED, orc, mira.carrying(shield))
                .when(blockedAt(speed + 2), orc.d8(8), mira.rolls("shield block", sides, threes))
                .then(mira)
                .hasLost(11 - (3 * dice + 2));
    }

    @Test
    @Rule("speed.shield.finesse")
    void onlyAFinesseShieldUsesDexterityAndOnlyForSpeed() {
        assertDefenseSpeed(mira.dexterity(18), "shield-block", 4 + 2);
        fightUnder(SPEED, orc, mira.carrying(BUCKLER))
                .when(blockedAt(5 + 4), orc.d8(8), mira.d6(3))
                .then(mira)
                .hasLost(11 - (3 + 2));
    }

    @Test
    @Rule("speed.block.several")
    void twoShieldsBlockAtTheSlowersSpeedWithTheHigherRoll() {
        fightUnder(SPEED, orc, mira.dexterity(18).carrying(BUCKLER, HEAVY_SHIELD))
                .when(blockedAt(2 + 2), orc.d8(8), mira.d6(5), mira.d12(2))
                .then(mira)
                .hasLost(11 - (5 + 2));
    }

    @Test
    @Rule("speed.block.to-hit")
    void aBlockedAttackKeepsTheLowerOfTwoDice() {
        fightUnder(SPEED, orc, mira)
                .when(orc.attacks(), mira.picks("shield-block"), defenderWins(orc, mira), orc.attackRoll(20, 4))
                .then(mira)
                .isUnhurt();
    }

    @Test
    @Rule("speed.block.failure")
    void aFailedBlockChangesNothing() {
        fightUnder(SPEED, orc, mira)
                .when(orc.attacks(), mira.picks("shield-block"), attackerWins(orc, mira), orc.attackRoll(5), orc.d8(8))
                .then(mira)
                .hasLost(11);
    }

    @Test
    @Rule("speed.block.spell-negated")
    void aSpellThatIsWhollyBlockedImposesNothing() {
        var blast = new SaveEffect("Blast", Ability.DEX, 15, fire("6"), true, BLINDED, true, Potency.SPELL);
        var blocked = Cue.all(mira.picks("shield-block"), orc.speedRoll(2), mira.speedRoll(19), mira.d20(2));
        fightUnder(SPEED, orc, mira)
                .forcing(orc, blast, mira)
                .when(blocked, mira.d8(4))
                .then(mira)
                .isUnhurt()
                .isNot(BLINDED);
        fightUnder(SPEED, orc, mira)
                .forcing(orc, blast, mira)
                .when(blocked, mira.d8(3))
                .then(mira)
                .hasLost(1)
                .is(BLINDED);
    }

    @ParameterizedTest
    @CsvSource({"SPELL, false", "MUNDANE, true"})
    @Rule("speed.block.spell-negated")
    void aWeaponThatIsWhollyBlockedHasStillHitAndASpellHasNot(Potency potency, boolean hit) {
        var touch = new Attack(
                "Touch", 5, Ability.STR, 5, null, List.of(fire("4")), null, null, null, potency, "It burns.");
        var ghoul = monster("Ghoul").attack(touch);
        var scene = fightUnder(SPEED, ghoul, mira)
                .when(
                        ghoul.attacks(),
                        mira.picks("shield-block"),
                        defenderWins(ghoul, mira),
                        ghoul.attackRoll(10, 10),
                        mira.d8(2));
        assertThat(scene.log().contains("Touch on Mira: It burns.")).isEqualTo(hit);
    }

    @Test
    @Rule("speed.shield.strength")
    void eachShieldThatIsTooHeavyCostsFiveFeet() {
        fightUnder(SPEED, orc, mira.carrying(HEAVY_SHIELD)).then(mira).hasFeetLeft(30);
        fightUnder(SPEED, orc, mira.strength(13)).then(mira).hasFeetLeft(25);
        fightUnder(SPEED, orc, mira.carrying(HEAVY_SHIELD, TOWER_SHIELD))
                .then(mira)
                .hasFeetLeft(20);
        fightUnder(SPEED, orc, mira.speed(10)).then(mira).hasFeetLeft(5);
        fightUnder(STANDARD, orc, mira.speed(30)).then(mira).hasFeetLeft(30);
    }

    @Test
    @Rule("speed.shield.strength")
    void aMonsterIsStrongEnoughForItsOwnShield() {
        var goblin = monster("Goblin").strength(8).carrying(SHIELD);
        fightUnder(SPEED, goblin, mira).then(goblin).hasFeetLeft(30);
    }

    /** The contest is a tie only at exactly this speed. The block then stands, and the attack hits. */
    private Cue blockedAt(int speed) {
        return Cue.all(
                orc.attacks(),
                mira.picks("shield-block"),
                tie(orc, mira, speed),
                orc.picks("let-stand"),
                orc.attackRoll(10, 10));
    }
}
