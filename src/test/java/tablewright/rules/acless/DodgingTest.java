package tablewright.rules.acless;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.acless.Bouts.ACLESS;
import static tablewright.rules.acless.Bouts.STUDDED;
import static tablewright.rules.acless.Bouts.bandit;
import static tablewright.rules.acless.Bouts.stat;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.fireball;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.CHAIN_SHIRT;
import static tablewright.rules.testing.Gear.LEATHER;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Gear.TOWER_SHIELD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.BehindCover;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class DodgingTest {
    private final Figurine bandit = bandit();
    private final Figurine mira = hero("Mira").dexterity(16);

    /** A total of 15. */
    private Cue attack() {
        return Cue.all(bandit.attacks(), bandit.attackRoll(10));
    }

    @Test
    @Rule("acless.defence.dodge-light")
    void lightArmorOrNoneAddsTwoAndTheDodgeMustBeHigherThanTheAttack() {
        fightUnder(ACLESS, bandit, mira)
                .when(attack(), mira.d20(16 - 3 - 2))
                .then(mira)
                .isUnhurt();
        fightUnder(ACLESS, bandit, mira)
                .when(attack(), mira.d20(15 - 3 - 2), bandit.d8(4))
                .then(mira)
                .hasLost(7);
        mira.wearing(LEATHER);
        fightUnder(ACLESS, bandit, mira)
                .when(attack(), mira.d20(16 - 3 - 2))
                .then(mira)
                .isUnhurt();
        fightUnder(ACLESS, bandit, mira)
                .when(attack(), mira.d20(15 - 3 - 2), bandit.d8(4))
                .then(mira)
                .hasLost(7 - 1);
    }

    @Test
    @Rule("acless.defence.dodge-medium")
    void mediumArmorAddsNothingAndCapsNothing() {
        mira.wearing(CHAIN_SHIRT);
        fightUnder(ACLESS, bandit, mira)
                .when(attack(), mira.d20(16 - 3))
                .then(mira)
                .isUnhurt();
        fightUnder(ACLESS, bandit, mira)
                .when(attack(), mira.d20(15 - 3), bandit.d8(4))
                .then(mira)
                .hasLost(7 - 3);
    }

    @Test
    @Rule({"acless.defence.dodge-heavy", "acless.defence.ordinary-attack"})
    void heavyArmorKeepsTheLowerOfTwoDice() {
        fightUnder(ACLESS, bandit, mira.wearing(PLATE))
                .when(attack(), mira.d20(20, 12), bandit.d8(8))
                .then(mira)
                .hasLost(11 - 8);
    }

    @Test
    @DisplayName("E46")
    @Rule({"acless.armour.conversion", "acless.armour.no-dex"})
    void armorThatGaveTwelveGivesTwoDrWhateverTheDexterity() {
        assertThat(stat(ACLESS, mira.dexterity(20).wearing(STUDDED), "DR")).isEqualTo("2");
        assertThat(stat(ACLESS, mira, "AC")).isEmpty();
        assertThat(stat(ACLESS, mira.armorMagic(1), "DR")).isEqualTo("3");
    }

    @Test
    void aNaturalTwentyCannotBeStoppedAndANaturalOneNeedsNoDefense() {
        mira.carrying(TOWER_SHIELD).armorClassBonus(20);
        fightUnder(ACLESS, bandit, mira)
                .when(bandit.attacks(), bandit.attackRoll(20), bandit.d8(2, 3))
                .then(mira)
                .hasLost(8);
        var giant = monster("Giant").attack("Club", 30, slashing("5"));
        fightUnder(ACLESS, giant, mira)
                .when(giant.attacks(), giant.attackRoll(1))
                .then(mira)
                .isUnhurt();
    }

    @Test
    void whereOnlyTotalsCountANaturalTwentyCanBeDodged() {
        fightUnder(ACLESS.with(Topic.ATTACK_D20, "revised"), bandit, mira.dexterity(20))
                .when(bandit.attacks(), bandit.attackRoll(20, 20), mira.d20(19))
                .then(mira)
                .isUnhurt();
    }

    @ParameterizedTest
    @CsvSource({"HALF, 12", "THREE_QUARTERS, 15"})
    void coverSetsATotalToReachAndAddsNothingToTheDodge(Cover cover, int total) {
        var scene = fightUnder(ACLESS, bandit, mira).given(mira, new BehindCover(cover));
        assertThat(scene.toldAfter(bandit.attacks(), bandit.attackRoll(total - 6)))
                .contains("Bandit misses: %d against %d for %s.".formatted(total - 1, total, cover.phrase()));
        scene.when(bandit.attacks(), bandit.attackRoll(total - 5), mira.d20(total - 5), bandit.d8(1))
                .then(mira)
                .hasLost(4);
    }

    @Test
    void theDmCanChangeWhatCoverNeeds() {
        fightUnder(ACLESS.with(RolledDefense.COVER, "half", "total", 16), bandit, mira)
                .given(mira, new BehindCover(Cover.HALF))
                .when(attack())
                .then(mira)
                .isUnhurt();
    }

    @Test
    void theUnawareAndTheRestrainedHaveNoRollButTheGrappledDo() {
        for (var condition : List.of(Condition.BLINDED, Condition.RESTRAINED, Condition.STUNNED)) {
            fightUnder(ACLESS, bandit, mira)
                    .given(mira, condition)
                    .when(bandit.attacks(), bandit.attackRoll(2, 2), bandit.d8(1))
                    .then(mira)
                    .hasLost(4);
        }
        fightUnder(ACLESS, bandit, mira)
                .given(mira, Condition.GRAPPLED)
                .when(attack(), mira.d20(11))
                .then(mira)
                .isUnhurt();
    }

    @Test
    void whatAddedToArmorClassAddsToBothRolls() {
        mira.armorClassBonus(1);
        fightUnder(ACLESS, bandit, mira)
                .when(attack(), mira.d20(16 - 3 - 2 - 1))
                .then(mira)
                .isUnhurt();
        assertThat(stat(ACLESS, mira.carrying(SHIELD), "Blocking")).isEqualTo("+5, stops all");
    }

    @Test
    void aReactionCanStillRaiseARollThatFailed() {
        record Deflecting() implements Effect {
            @Override
            public String label() {
                return "Deflecting";
            }

            @Override
            public void wouldBeHit(Blow blow, D20 roll, Table table) {
                blow.raiseToBeat(2, "parry");
            }
        }
        fightUnder(ACLESS, bandit, mira)
                .given(mira, new Deflecting())
                .when(attack(), mira.d20(9))
                .then(mira)
                .isUnhurt();
    }

    @ParameterizedTest
    @CsvSource({"12, 0, +4", "14, 2, +4", "15, 3, +2", "17, 5, +2", "18, 6, +2 (disadv.)"})
    @Rule("acless.armour.conversion")
    void naturalArmorGivesDrAndADodgingModifier(int armorClass, String reduction, String dodging) {
        var beast = monster("Beast").dexterity(14).naturalArmor(armorClass);
        assertThat(stat(ACLESS, beast, "DR")).isEqualTo(reduction);
        assertThat(stat(ACLESS, beast, "Dodging")).isEqualTo(dodging);
    }

    @Test
    void theDmCanMoveTheStepsOfNaturalArmor() {
        var choices = ACLESS.with(DodgingArmor.NATURAL, "medium", "reduction", 9);
        assertThat(stat(choices, monster("Dragon").naturalArmor(19), "Dodging")).isEqualTo("+0");
    }

    @Test
    @Rule("acless.defence.ordinary-attack")
    void drCoversAnyAttackBeforeResistanceButNoSave() {
        var imp = monster("Imp").attack("Flame", 5, fire("11"));
        mira.wearing(CHAIN_SHIRT).trait(DamageTrait.Kind.RESISTANCE, DamageType.FIRE);
        var hit = Cue.all(imp.attacks(), imp.attackRoll(10), mira.d20(1));
        fightUnder(ACLESS, imp, mira).when(hit).then(mira).hasLost((11 - 3) / 2);
        fightUnder(ACLESS.withAlternative(DodgingArmor.SCOPE), imp, mira)
                .when(hit)
                .then(mira)
                .hasLost(11 / 2);
        fightUnder(ACLESS, imp, mira)
                .forcing(imp, fireball(15, "20"), mira)
                .when(mira.d20(1))
                .then(mira)
                .hasLost(10);
    }

    @Test
    void theDodgeActionIsThatOfPlainFifthEdition() {
        fightUnder(ACLESS, mira, bandit)
                .when(mira.picks("dodge"), mira.endsTurn(), bandit.attacks(), bandit.attackRoll(20, 1))
                .then(mira)
                .isUnhurt();
    }
}
