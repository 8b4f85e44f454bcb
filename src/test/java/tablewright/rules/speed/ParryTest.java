package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.speed.Duels.attackerWins;
import static tablewright.rules.speed.Duels.defenderWins;
import static tablewright.rules.speed.Duels.orc;
import static tablewright.rules.speed.Duels.tie;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.DAGGER;
import static tablewright.rules.testing.Gear.JAVELIN;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Gear.RAPIER;
import static tablewright.rules.testing.Gear.SHORTSWORD;
import static tablewright.rules.testing.Gear.SPEAR;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class ParryTest {
    private final Figurine orc = orc();
    private final Figurine mira = hero("Mira");

    @ParameterizedTest
    @CsvSource({"Longsword, true", "Shock, true", "Longbow, false", "Fire Bolt, false", "Javelin (thrown), false"})
    @Rule("speed.parry.scope")
    void onlyMeleeAttacksAndTouchSpellsCanBeParried(String attack, boolean parries) {
        orc.wielding(LONGBOW, JAVELIN).rangedSpell("Fire Bolt", 5, fire("1d10")).touchSpell("Shock", 5, fire("1d8"));
        assertThat(fightUnder(SPEED, orc, mira.wielding(MACE))
                        .offeredAfter(orc.picks(attack))
                        .contains("parry-0"))
                .isEqualTo(parries);
    }

    @Test
    @Rule("speed.parry.scope")
    void neitherABowNorAWeaponThatIsPutAwayParries() {
        assertThat(fightUnder(SPEED, orc, mira.wielding(LONGBOW, MACE)).offeredAfter(orc.attacks()))
                .containsExactly("dodge", "dive", "dodge-in-place", "none");
    }

    @Test
    @Rule("speed.parry.scope")
    void aMonsterParriesOnlyWithAWeaponInHand() {
        var wolf = monster("Wolf").attack("Bite", 4, slashing("2d4"));
        assertThat(fightUnder(SPEED, mira.wielding(MACE), wolf).offeredAfter(mira.attacks()))
                .containsExactly("dodge", "dive", "dodge-in-place", "none");
        assertThat(fightUnder(SPEED, mira, orc).offeredAfter(mira.attacks())).contains("parry-0");
    }

    @Test
    @Rule({"speed.parry.speed", "speed.parry.reduction", "speed.weapon.speed-versatile"})
    void e4ALongswordInBothHandsParriesAtPlusFiveForOneD10PlusTwo() {
        fightUnder(SPEED, mira.strength(15).wielding(LONGSWORD), orc)
                .when(mira.picks("wield"), mira.picks("Longsword (two hands)"), mira.endsTurn())
                .when(parriedAt(3 + 2), orc.d8(8), mira.d10(4))
                .then(mira)
                .hasLost(11 - (4 + 2));
    }

    @Test
    @Rule({"speed.parry.speed", "speed.parry.reduction", "speed.weapon.speed-versatile"})
    void e5ALongswordInOneHandParriesAtPlusFourForOneD8PlusTwo() {
        fightUnder(SPEED, orc, mira.strength(15).wielding(LONGSWORD))
                .when(parriedAt(2 + 2), orc.d8(8), mira.d8(4))
                .then(mira)
                .hasLost(11 - (4 + 2));
    }

    @Test
    @Rule({"speed.parry.several-speed", "speed.parry.several-dice", "speed.parry.reduction"})
    void e6TwoDaggersParryAtPlusSevenForTheHigherD4PlusStrength() {
        fightUnder(SPEED, orc, mira.dexterity(16).wielding(DAGGER, DAGGER))
                .when(parriedAt(4 + 3), orc.d8(8), mira.d4(3), mira.d4(1))
                .then(mira)
                .hasLost(11 - 3);
    }

    @Test
    @Rule({"speed.parry.several-speed", "speed.parry.several-dice", "speed.weapon.speed-versatile"})
    void e7AndE8ASpearAndAShortswordParryAtTheSpearsSpeedWithTheBetterDie() {
        fightUnder(SPEED, mira.strength(14).wielding(SPEAR, SHORTSWORD), orc)
                .when(mira.picks("wield"), mira.picks("Spear and Shortsword"), mira.endsTurn())
                .when(parriedAt(2 + 2), orc.d8(8), mira.d6(3), mira.d6(4))
                .then(mira)
                .hasLost(11 - 6);
    }

    @Test
    @Rule("speed.parry.several-speed")
    void dexterityCountsOnlyIfTheSlowestWeaponHasFinesse() {
        var scene = fightUnder(SPEED, mira.dexterity(18).wielding(MACE, DAGGER), orc)
                .when(mira.picks("wield"), mira.picks("Mace and Dagger"), mira.endsTurn());
        assertThat(scene.askedAfter(parriedAt(3)).kind()).isEqualTo("damage");
        assertThat(scene.askedAfter(orc.attacks(), mira.picks("Parry with Dagger"), tie(orc, mira, 4 + 4))
                        .kind())
                .isEqualTo("overpower");
    }

    @Test
    @Rule({"speed.parry.speed", "speed.parry.reduction"})
    void finesseHelpsTheSpeedAndNotTheReduction() {
        fightUnder(SPEED, orc, mira.strength(8).dexterity(18).wielding(RAPIER))
                .when(parriedAt(3 + 4), orc.d8(8), mira.d8(5))
                .then(mira)
                .hasLost(11 - (5 - 1));
    }

    @Test
    @Rule("speed.parry.reduction")
    void aFeebleParryNeverAddsDamage() {
        fightUnder(SPEED, orc, mira.strength(4).wielding(MACE))
                .when(parriedAt(3 - 3), orc.d8(8), mira.d6(1))
                .then(mira)
                .hasLost(11);
    }

    @Test
    @Rule("speed.parry.reduction")
    void aParriedAttackMustStillHit() {
        fightUnder(SPEED, orc, mira.wielding(MACE))
                .when(orc.attacks(), mira.picks("parry"), defenderWins(orc, mira), orc.attackRoll(4))
                .then(mira)
                .isUnhurt();
    }

    @ParameterizedTest
    @EnumSource(names = {"MUNDANE", "SPELL"})
    @Rule("speed.parry.zero")
    void whatIsParriedToNothingHasNoOtherEffect(Potency potency) {
        var touch = new Attack(
                "Touch", 5, Ability.STR, 5, null, List.of(fire("4")), null, null, null, potency, "It burns.");
        var ghoul = monster("Ghoul").attack(touch);
        var parried = Cue.all(ghoul.attacks(), mira.picks("parry"), defenderWins(ghoul, mira), ghoul.attackRoll(10));
        var scene = fightUnder(SPEED, ghoul, mira.wielding(MACE));
        assertThat(scene.toldAfter(parried, mira.d6(3))).contains("Mira takes 1 damage.", "Touch on Mira: It burns.");
        assertThat(scene.toldAfter(parried, mira.d6(4)))
                .last()
                .isEqualTo("Mira parries it all: the attack counts as a miss.");
    }

    @Test
    @Rule("speed.parry.zero")
    void whatArmorBringsToNothingHasStillHit() {
        var claw = new Attack(
                "Claw",
                5,
                Ability.STR,
                5,
                null,
                List.of(slashing("4")),
                null,
                null,
                null,
                Potency.MUNDANE,
                "It grips.");
        var crab = monster("Crab").attack(claw);
        var scene = fightUnder(SPEED, crab, mira.wielding(MACE).wearing(PLATE))
                .when(crab.attacks(), mira.picks("parry"), defenderWins(crab, mira), crab.attackRoll(10), mira.d6(3));
        scene.then(mira).isUnhurt();
        assertThat(scene.log()).contains("Claw on Mira: It grips.");
    }

    @Test
    @Rule("speed.parry.failure")
    void aFailedParryChangesNothing() {
        fightUnder(SPEED, orc, mira.wielding(MACE))
                .when(orc.attacks(), mira.picks("parry"), attackerWins(orc, mira), orc.attackRoll(5), orc.d8(8))
                .then(mira)
                .hasLost(11);
    }

    @Test
    @Rule("speed.parry.unarmed")
    void bareHandsHaveSpeedFourAndTurnOnePlusStrength() {
        fightUnder(SPEED, orc, mira.strength(14).dexterity(18))
                .when(parriedAt(4 + 2), orc.d8(8))
                .then(mira)
                .hasLost(11 - (1 + 2));
    }

    @Test
    @Rule("speed.parry.unarmed")
    void aMonksHandsTurnTheirMartialArtsDie() {
        fightUnder(SPEED, orc, mira.strength(12).attack(Attack.UNARMED, 5, Damage.of("1d6+3", DamageType.BLUDGEONING)))
                .when(parriedAt(4 + 1), orc.d8(8), mira.d6(5))
                .then(mira)
                .hasLost(11 - (5 + 1));
    }

    /** The contest is a tie only at exactly this speed. The parry then stands, and the attack hits. */
    private Cue parriedAt(int speed) {
        return Cue.all(
                orc.attacks(), mira.picks("parry"), tie(orc, mira, speed), orc.picks("let-stand"), orc.attackRoll(10));
    }
}
