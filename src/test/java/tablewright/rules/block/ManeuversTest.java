package tablewright.rules.block;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.adventuring.HitDice;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Nature;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Rest;
import tablewright.rules.sheet.WeaponTraining;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class ManeuversTest {
    private static final RuleChoices BLOCK = BlockPointsTest.BLOCK;

    /** Block DC 13, and 1d6+3 damage. */
    private final Figurine tor = hero("Tor").strength(16).dexterity(16).attacksPerAction(3);

    private final Figurine orc = monster("Orc").wielding(MACE);

    private Scene wielding(String weaponKey, RuleChoices choices) {
        tor.wielding(new Weapon(
                weaponKey,
                weaponKey,
                true,
                false,
                Attacks.slashing("1d6"),
                null,
                null,
                Set.of(),
                new Weapon.Speeds(3, 3, 3)));
        return fightUnder(choices, tor, orc);
    }

    private Scene wielding(String weaponKey) {
        return wielding(weaponKey, BLOCK);
    }

    private Cue hitsWith(String maneuver) {
        return Cue.all(tor.picks("maneuver-" + maneuver), tor.attackRoll(19));
    }

    private Cue blocks(int... faces) {
        return Cue.all(orc.picks("block"), orc.d20(faces));
    }

    @ParameterizedTest
    @CsvSource({"dagger, slip-in", "crossbow-heavy, punch-through"})
    @Rule("block.equipment.manoeuvres")
    void twoRaiseTheBlockDcByTwo(String weapon, String maneuver) {
        orc.picking(BlockPool.GIVEN, "3");
        wielding(weapon)
                .when(hitsWith(maneuver), blocks(14), tor.d6(1))
                .then(orc)
                .hasLost(4);
        fightUnder(BLOCK, tor, orc)
                .when(hitsWith(maneuver), blocks(15))
                .then(orc)
                .isUnhurt();
        fightUnder(BLOCK.with(Maneuver.FIGURES, maneuver, "amount", "5"), tor, orc)
                .when(hitsWith(maneuver), blocks(17), tor.d6(1))
                .then(orc)
                .hasLost(4);
    }

    @Test
    void aFeintGivesTheBlockCheckDisadvantage() {
        orc.picking(BlockPool.GIVEN, "3");
        wielding("rapier")
                .when(hitsWith("feint"), blocks(20, 12), tor.d6(1))
                .then(orc)
                .hasLost(4);
    }

    @Test
    void guardGivesATemporaryPointHitOrMiss() {
        wielding("longsword")
                .when(tor.picks("maneuver-guard"), tor.attackRoll(1))
                .then(tor)
                .hasEffects("3 block points", "1 temporary block");
    }

    @Test
    void hewCostsOneMorePointEvenIfItIsBlocked() {
        orc.picking(BlockPool.GIVEN, "3");
        wielding("battleaxe")
                .when(hitsWith("hew"), blocks(13))
                .then(orc)
                .isUnhurt()
                .hasEffects("1 block point");
    }

    @Test
    void crushGetsTheStrengthModifierPastABlockAndAddsNothing() {
        orc.picking(BlockPool.GIVEN, "3");
        wielding("maul").when(hitsWith("crush"), blocks(13)).then(orc).hasLost(3);
        fightUnder(BLOCK, tor, orc)
                .when(hitsWith("crush"), orc.picks("keep"), tor.d6(4))
                .then(orc)
                .hasLost(7);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "mace | daze | Constitution | Dazed, with no reaction",
                "pike | trip | Strength | Prone",
                "whip | snare | Strength | Mace dropped",
                "longbow | pin | Dexterity | Pinned, 10 ft. slower",
                "sling | distract | Wisdom | Disadvantage on its next attack"
            })
    @Rule("block.equipment.manoeuvres")
    void anUnblockedHitForcesASaveAgainstTheBlockDc(String weapon, String maneuver, String ability, String effect) {
        var hit = Cue.all(hitsWith(maneuver), tor.d6(1));
        wielding(weapon)
                .when(hit, orc.rolls(ability + " save", 20, 12))
                .then(orc)
                .hasEffects(effect);
        fightUnder(BLOCK, tor, orc).when(hit, orc.d20(13)).then(orc).hasEffects();
        fightUnder(BLOCK, tor, orc.picking(BlockPool.GIVEN, "1"))
                .when(hitsWith(maneuver), blocks(13))
                .then(orc)
                .hasEffects("0 block points");
    }

    @Test
    void dazePinAndDistractDoWhatTheySayAndEnd() {
        var scene = wielding("mace")
                .when(hitsWith("daze"), tor.d6(1), orc.d20(1))
                .given(orc, new Maneuvering.Pinned(10))
                .given(orc, new Maneuvering.Rattled());
        assertThat(scene.the(orc).budget().has(Cost.REACTION)).isFalse();
        scene.when(tor.endsTurn(), orc.attacks(), orc.attackRoll(20, 2))
                .then(orc)
                .hasFeetLeft(20)
                .hasEffects("Pinned, 10 ft. slower");
    }

    @Test
    void drivePushesFiveFeet() {
        tor.at(0, 0);
        orc.at(1, 0);
        wielding("spear")
                .when(hitsWith("drive"), tor.d6(1), orc.d20(12))
                .then(orc)
                .isAt(2, 0);
    }

    @Test
    @Rule("block.equipment.manoeuvres")
    void eachCostsTheBonusActionOrAHitDieWhichALongRestGivesBack() {
        tor.with(draft -> draft.nature = Nature.ofCharacter(3));
        var feint = tor.picks("maneuver-feint");
        var miss = tor.attackRoll(1);
        var scene = wielding("rapier")
                .when(feint, tor.picks("bonus-action"), miss, feint, miss, feint, miss, tor.endsTurn(), orc.endsTurn());
        scene.then(tor).hasEffects("3 block points", "2d8 of Hit Dice spent");
        scene.when(feint, tor.picks("hit-die"), miss, feint, miss);
        assertThat(scene.offeredAfter()).contains("attack-0").doesNotContain("maneuver-feint");

        var rester = scene.the(tor);
        assertThat(HitDice.countLeft(rester)).isZero();
        scene.byHand(dm -> dm.rest(rester, Rest.LONG));
        assertThat(HitDice.countLeft(rester)).isEqualTo(1);
    }

    @Test
    void itTakesProficiency() {
        tor.with(draft -> draft.picks = Map.of(WeaponTraining.KEY, "group:axes"));
        assertThat(wielding("rapier").offeredAfter()).doesNotContain("maneuver-feint");
    }
}
