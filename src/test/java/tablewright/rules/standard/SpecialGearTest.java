package tablewright.rules.standard;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.GREATSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Rack.LANCE;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Rack;

class SpecialGearTest {
    private final Figurine mira = hero("Mira");
    private final Figurine orc = monster("Orc");

    @Test
    void aSmallCreatureHasDisadvantageWithAHeavyWeapon() {
        fightUnder(STANDARD, mira.size(Size.SMALL).wielding(GREATSWORD), orc)
                .when(mira.attacks(), mira.attackRoll(19, 2))
                .then(orc)
                .isUnhurt();
    }

    @Test
    void aLanceIsClumsyWithinFiveFeetAndTakesBothHandsOnFoot() {
        mira.wielding(LANCE).at(0, 0);

        fightUnder(STANDARD, mira, orc.at(1, 0))
                .when(mira.attacks(), mira.attackRoll(19, 2))
                .then(orc)
                .isUnhurt();
        fightUnder(STANDARD, mira, orc.at(2, 0))
                .when(mira.attacks(), mira.attackRoll(19), mira.d12(4))
                .then(orc)
                .hasLost(4);
        assertThat(fightUnder(STANDARD, mira.carrying(SHIELD), orc).offeredAfter())
                .doesNotContain("attack-0");
    }

    @Test
    void aNetIsTheOnlyAttackAndRestrainsUntilAStrengthCheckOfTen() {
        var goblin = monster("Goblin");
        var scene = fightUnder(STANDARD, mira.wielding(MACE).attack(Rack.net(2)).attacksPerAction(2), orc, goblin)
                .when(mira.picks("Net"), mira.picks(orc), mira.attackRoll(8, 8));

        assertThat(scene.askedAfter().labels()).doesNotContain("Mace", "Net");
        scene.when(mira.endsTurn(), orc.picks("Escape the net"), orc.d20(9))
                .then(orc)
                .is(Condition.RESTRAINED);
        scene.when(orc.endsTurn(), goblin.picks("free-orc"), goblin.d20(10))
                .then(orc)
                .hasEffects();
    }

    @Test
    void aNetDoesNothingToAHugeCreature() {
        fightUnder(STANDARD, mira.attack(Rack.net(2)), orc.size(Size.HUGE))
                .when(mira.attacks(), mira.attackRoll(8, 8))
                .then(orc)
                .hasEffects();
    }

    @Test
    void noisyArmorGivesDisadvantageOnStealth() {
        mira.wearing(new Armor("padded-armor", "Padded Armor", Armor.Weight.LIGHT, 11, 1, 0, 0, true));

        assertThat(fightUnder(STANDARD, mira, orc)
                        .when(mira.picks("hide"), mira.check(Skill.STEALTH, 19, 2))
                        .log())
                .contains("Mira is noticed.");
    }
}
