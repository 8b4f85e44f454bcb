package tablewright.features;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.features.Cast.having;
import static tablewright.features.Cast.hurt;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Potency;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;

class ModifiersTest {
    private final Figurine orc = Figurine.monster("Orc").attack("Axe", 0, Attacks.slashing("10"));

    private static Figurine mira(String modifiers) {
        return having(Figurine.hero("Mira").wielding(Gear.MACE), "[{name: Gift, modifiers: " + modifiers + "}]");
    }

    /** She can put the modifiers on herself for nothing. */
    private static Figurine enchanter(String modifiers) {
        return having(
                Figurine.hero("Mira").wielding(Gear.MACE),
                "[{name: Charm, use: free, outcomes: {effect: {modifiers: " + modifiers + ", ends: {rounds: 10}}}}]");
    }

    @Test
    void theLuckyRollAOneAgainOnce() {
        var mira = mira("{has: lucky}");

        fightUnder(STANDARD, mira, orc)
                .when(mira.attacks(), mira.attackRoll(1), mira.attackRoll(8), mira.d6(3))
                .then(orc)
                .hasLost(3);
        fightUnder(STANDARD, mira, orc)
                .when(mira.attacks(), mira.attackRoll(1), mira.attackRoll(1))
                .then(orc)
                .isUnhurt();
    }

    @Test
    void aConditionInsideAnEffectIsCheckedEachTime() {
        var mira = enchanter("{when: {requires: {not: {is: magical}}, modifiers: {resists: slashing}}}");
        var scene = fightUnder(STANDARD, mira, orc).when(mira.picks("Charm"));

        scene.byHand(hurt(mira, "10 slashing")).then(mira).hasLost(5);
        scene.byHand(dm -> dm.damage(scene.the(mira), List.of(Attacks.slashing("10")), Potency.MAGIC_WEAPON))
                .then(mira)
                .hasLost(15);
    }

    @Test
    void immunityVulnerabilityAndReductionGoByType() {
        var mira = mira("[ignores-damage: poison, vulnerable: fire, damage-reduction: {amount: 3, except: fire}]");

        fightUnder(STANDARD, mira, orc)
                .byHand(hurt(mira, "9 poison"))
                .byHand(hurt(mira, "4 fire"))
                .byHand(hurt(mira, "5 cold"))
                .then(mira)
                .hasLost(8 + 2);
    }

    @Test
    void aLeastArmorClassRaisesTheNumberToBeat() {
        var mira = mira("{least-armor-class: 16}");

        fightUnder(STANDARD, orc, mira)
                .when(orc.attacks(), orc.attackRoll(15))
                .then(mira)
                .isUnhurt();
    }

    @Test
    void weaponDiceAndPenaltiesJoinTheWeaponsOwnRoll() {
        var mira = mira("[weapon-dice: 1, extra-damage: -1d4]");

        fightUnder(STANDARD, mira, orc)
                .when(mira.attacks(), mira.attackRoll(15), mira.d6(3, 4), mira.d4(2))
                .then(orc)
                .hasLost(5);
    }

    @Test
    void aWieldedWeaponHasAnotherDieAndAbility() {
        var druid = mira("{wields: {attacks: mace, die: 1d8}}").score(Ability.WIS, 16);

        var strike =
                RuleBook.assemble(STANDARD).sheet(druid.statBlock()).strikes().get(0);

        assertThat(strike.toHit().signed() + " " + strike.damageText()).isEqualTo("+5 1d8+3 bludgeoning");
    }

    @Test
    void theHastenedHaveOneMoreAttackATurn() {
        var mira = enchanter("{has: hastened}");
        var scene = fightUnder(STANDARD, mira, orc)
                .when(mira.picks("Charm"), mira.picks("hastened-attack-0"), mira.attackRoll(1));

        assertThat(scene.offeredAfter()).contains("attack-0").noneMatch(it -> it.startsWith("hastened"));
    }

    @Test
    void aDoubleVanishesOnlyIfItIsHit() {
        var mira = enchanter("{decoys: 2}");
        var scene = fightUnder(STANDARD, mira, orc.attacksPerAction(4)).when(mira.picks("Charm"), mira.endsTurn());

        scene.when(orc.attacks(), mira.d20(8), orc.attackRoll(9)).then(mira).hasEffects("Charm");
        scene.when(orc.attacks(), mira.d20(8), orc.attackRoll(10)).then(mira).hasEffects("Charm", "1 double left");
        scene.when(orc.attacks(), mira.d20(10), orc.attackRoll(10)).then(mira).hasLost(10);
        scene.when(orc.attacks(), mira.d20(11), orc.attackRoll(10)).then(mira).hasEffects();
    }
}
