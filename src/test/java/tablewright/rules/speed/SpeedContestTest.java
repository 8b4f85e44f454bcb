package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.BLINDED;
import static tablewright.rules.speed.Duels.assertAttackSpeed;
import static tablewright.rules.speed.Duels.attackerWins;
import static tablewright.rules.speed.Duels.defenderWins;
import static tablewright.rules.speed.Duels.orc;
import static tablewright.rules.speed.Duels.tie;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.natural;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.RAPIER;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Range;
import tablewright.rules.content.Size;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.effects.Circumstance;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class SpeedContestTest {
    private final Figurine orc = orc();
    private final Figurine mira = hero("Mira").wielding(MACE).carrying(SHIELD);

    @Test
    @Rule("speed.contest.offer")
    void anAwareDefenderMayGuardDodgeOrDoNothing() {
        assertThat(fightUnder(SPEED, orc, mira).askedAfter(orc.attacks()).labels())
                .containsExactly(
                        "Parry with Mace", "Block with Shield", "Dodge", "Dive", "Dodge in place", "No defense");
    }

    @Test
    @Rule("speed.contest.offer")
    void withNoDefenseThereIsNoSpeedRoll() {
        fightUnder(SPEED, orc, mira)
                .when(orc.attacks(), mira.doesNotDefend(), orc.attackRoll(10), orc.d8(4))
                .then(mira)
                .hasLost(7);
    }

    @Test
    @Rule("speed.contest.offer")
    void theDmCanRuleOnAwarenessForOneAttack() {
        fightUnder(SPEED, orc.attacksPerAction(2), mira)
                .given(orc, new Circumstance(Circumstance.Ruling.TARGET_UNAWARE))
                .when(orc.attacks(), orc.attackRoll(2))
                .when(orc.attacks(), mira.doesNotDefend(), orc.attackRoll(2));
        fightUnder(SPEED, orc, mira)
                .given(mira, BLINDED)
                .given(orc, new Circumstance(Circumstance.Ruling.TARGET_AWARE))
                .when(orc.attacks(), mira.doesNotDefend(), orc.attackRoll(2, 2))
                .then(mira)
                .isUnhurt();
    }

    @Test
    @Rule("speed.contest.attacker-weapon")
    void anAttacksSpeedIsTheWeaponsPlusItsAbilityAndNoProficiency() {
        var knight = monster("Knight").strength(14).dexterity(18).proficiency(6).wielding(MACE, RAPIER, LONGBOW);
        assertAttackSpeed(knight, "Mace", 3 + 2);
        assertAttackSpeed(knight, "Rapier", 3 + 4);
        assertAttackSpeed(knight, "Longbow", 4 + 4);
    }

    @ParameterizedTest
    @CsvSource({"TINY, 4", "SMALL, 4", "MEDIUM, 3", "LARGE, 2", "HUGE, 1", "GARGANTUAN, 0"})
    @Rule("speed.contest.attacker-weapon")
    void aNaturalWeaponsSpeedGoesBySizeAndIsFourAtRange(Size size, int speed) {
        var beast = monster("Beast")
                .size(size)
                .strength(16)
                .dexterity(12)
                .attack("Bite", 9, slashing("1d6"))
                .attack(natural("Spike", 9, Potency.MUNDANE, new Range(100, 200), slashing("1d6")));
        assertAttackSpeed(beast, "Bite", speed + 3);
        assertAttackSpeed(beast, "Spike", 4 + 1);
    }

    @Test
    @Rule("speed.contest.attacker-spell")
    void aSpellsSpeedIsItsAttackBonus() {
        var mage = monster("Mage")
                .dexterity(14)
                .rangedSpell("Fire Bolt", 7, fire("1d10"))
                .touchSpell("Shock", 8, fire("1d8"));
        assertAttackSpeed(mage, "Fire Bolt", 7);
        assertAttackSpeed(mage, "Shock", 8);
    }

    @Test
    @Rule({"speed.contest.defender-wins", "speed.contest.one-defence"})
    void aDefenderWhoIsHigherByOneHasThatDefenseAndNoOther() {
        fightUnder(SPEED, orc, mira)
                .when(
                        orc.attacks(),
                        mira.picks("parry"),
                        orc.speedRoll(10),
                        mira.speedRoll(13),
                        mira.keepsTheWin(),
                        orc.attackRoll(10),
                        orc.d8(5),
                        mira.d6(2))
                .then(mira)
                .hasLost(8 - 2);
    }

    @Test
    @Rule({"speed.contest.attacker-wins", "speed.contest.one-defence"})
    void anAttackerWhoIsHigherByOneRollsToHitWithNoSecondDefense() {
        fightUnder(SPEED, orc, mira)
                .when(
                        orc.attacks(),
                        mira.picks("parry"),
                        orc.speedRoll(10),
                        mira.speedRoll(11),
                        orc.attackRoll(10),
                        orc.d8(5))
                .then(mira)
                .hasLost(8);
    }

    @Test
    @Rule("speed.contest.attacker-wins")
    void anAttackersNaturalTwentyWinsWhateverTheTotalsAndAddsNoDamage() {
        fightUnder(SPEED, orc, mira.save(Ability.DEX, 11))
                .when(
                        orc.attacks(),
                        mira.picks("dodge"),
                        orc.speedRoll(20),
                        mira.speedRoll(20),
                        orc.attackRoll(10),
                        orc.d8(5))
                .then(mira)
                .hasLost(8);
    }

    @Test
    @Rule("speed.contest.attacker-wins")
    void anAttackersOneAndADefendersTwentyArePlainNumbers() {
        assertThat(fightUnder(SPEED, orc, mira)
                        .toldAfter(orc.attacks(), mira.picks("dodge"), orc.speedRoll(1), mira.speedRoll(5)))
                .contains("Orc is faster.");
        assertThat(fightUnder(SPEED, orc, mira)
                        .toldAfter(orc.attacks(), mira.picks("dodge"), orc.speedRoll(16), mira.speedRoll(20)))
                .contains("Orc is faster.");
    }

    @Test
    @Rule("speed.contest.tie")
    void onATieTheAttackerMayLetTheDefenseStand() {
        var scene = fightUnder(SPEED, orc, mira);
        var tied = Cue.all(orc.attacks(), mira.picks("parry"), tie(orc, mira, 3));
        assertThat(scene.offeredAfter(tied)).containsExactly("let-stand", "shove", "disarm-0");
        scene.when(tied, orc.picks("let-stand"), orc.attackRoll(10), orc.d8(5), mira.d6(2))
                .then(mira)
                .hasLost(6);
    }

    @Test
    @Rule("speed.contest.per-attack")
    void eachAttackGetsItsOwnChoiceAndContest() {
        var bandit = orc().withId("bandit");
        fightUnder(SPEED, orc.attacksPerAction(2), bandit, mira)
                .when(
                        orc.attacks(),
                        mira.picks("parry"),
                        defenderWins(orc, mira),
                        orc.attackRoll(10),
                        orc.d8(1),
                        mira.d6(3))
                .when(orc.attacks(), mira.picks("parry"), attackerWins(orc, mira), orc.attackRoll(10), orc.d8(1))
                .when(
                        orc.endsTurn(),
                        bandit.attacks(),
                        mira.picks("shield-block"),
                        defenderWins(bandit, mira),
                        bandit.attackRoll(10, 10),
                        bandit.d8(1),
                        mira.d8(2))
                .then(mira)
                .hasLost(1 + 4 + 2);
    }

    @Test
    @Rule("speed.contest.not-a-reaction")
    void aParryLeavesTheReactionForTheSameAttackAndNeedsNone() {
        var scene = fightUnder(SPEED, orc.attacksPerAction(2), mira)
                .when(
                        orc.attacks(),
                        mira.picks("parry"),
                        tie(orc, mira, 3),
                        orc.picks("disarm-0"),
                        orc.attackRoll(2),
                        mira.attackRoll(19),
                        mira.picks("Counterattack"),
                        mira.attackRoll(10),
                        mira.d6(4));
        scene.then(orc).hasLost(4);
        assertThat(scene.the(mira).budget().has(Cost.REACTION)).isFalse();
        assertThat(scene.offeredAfter(orc.attacks())).contains("parry-0", "dodge");
    }

    @ParameterizedTest
    @CsvSource({"GRAPPLED", "INCAPACITATED", "RESTRAINED", "STUNNED", "PARALYZED", "PETRIFIED", "UNCONSCIOUS"})
    @Rule("speed.contest.conditions")
    void theHeldAndTheIncapacitatedHaveNoDefense(Condition condition) {
        assertThat(fightUnder(SPEED, orc, mira)
                        .given(mira, condition)
                        .askedAfter(orc.attacks())
                        .kind())
                .isEqualTo("attack roll");
    }
}
