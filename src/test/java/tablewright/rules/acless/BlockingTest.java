package tablewright.rules.acless;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.acless.Bouts.ACLESS;
import static tablewright.rules.acless.Bouts.HIDE;
import static tablewright.rules.acless.Bouts.bandit;
import static tablewright.rules.acless.Bouts.stat;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.BUCKLER;
import static tablewright.rules.testing.Gear.GREATSWORD;
import static tablewright.rules.testing.Gear.LEATHER;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Gear.TOWER_SHIELD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.bots.Bot;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.AttackDie;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Table;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Script;
import tablewright.testing.Rule;

class BlockingTest {
    private final Figurine bandit = bandit();
    private final Figurine mira = hero("Mira").strength(14).wearing(HIDE).carrying(SHIELD);

    /** A total of 15, which is past any cover. */
    private Cue attack() {
        return Cue.all(bandit.attacks(), bandit.attackRoll(10));
    }

    private Cue blocks(int... faces) {
        return mira.rolls("Blocking", 20, faces);
    }

    @Test
    @Rule("acless.defence.block-negates")
    void aWoodenShieldAddsFourAndStopsAllTheDamage() {
        fightUnder(ACLESS, bandit, mira)
                .when(attack(), blocks(16 - 2 - 4))
                .then(mira)
                .isUnhurt();
        fightUnder(ACLESS, bandit, mira)
                .when(attack(), blocks(15 - 2 - 4), bandit.d8(4))
                .then(mira)
                .hasLost(7 - 2);
    }

    @Test
    void theCatalogsFiveShieldsCountAsTheDocumentsThree() {
        assertThat(Gear.SHIELDS)
                .map(shield -> stat(ACLESS, mira.carrying(shield), "Blocking"))
                .containsExactly("+8, stops 10", "+6, stops all", "+4, stops all", "+6, stops all", "+4, stops all");
        assertThat(stat(ACLESS, mira.carrying(SHIELD).shieldMagic(1), "Blocking"))
                .isEqualTo("+7, stops all");
    }

    @ParameterizedTest
    @CsvSource({
        "TINY, three-quarters, three-quarters",
        "SMALL, three-quarters, three-quarters",
        "MEDIUM, half, three-quarters",
        "LARGE, none, half",
        "HUGE, none, none",
        "GARGANTUAN, none, none"
    })
    @Rule("acless.shield.cover")
    void coverGoesByTheSizesOfShieldAndBearer(Size size, String fromTiny, String fromSmall) {
        assertThat(stat(ACLESS, mira.size(size).carrying(BUCKLER), "Shield cover"))
                .isEqualTo(fromTiny);
        assertThat(stat(ACLESS, mira.carrying(SHIELD), "Shield cover")).isEqualTo(fromTiny);
        assertThat(stat(ACLESS, mira.carrying(TOWER_SHIELD), "Shield cover")).isEqualTo(fromSmall);
    }

    @Test
    @Rule("acless.shield.cover")
    void theCoverStopsWeakAttacksUnlessTheBearerIsIncapacitated() {
        var weakAttack = Cue.all(bandit.attacks(), bandit.attackRoll(11 - 5));
        fightUnder(ACLESS, bandit, mira).when(weakAttack).then(mira).isUnhurt();
        fightUnder(ACLESS, bandit, mira)
                .given(mira, Condition.INCAPACITATED)
                .when(weakAttack, bandit.d8(4))
                .then(mira)
                .hasLost(5);
        fightUnder(ACLESS.with(CoveringShields.COVER, "medium", "tiny", "none"), bandit, mira)
                .when(weakAttack, blocks(1), bandit.d8(4))
                .then(mira)
                .hasLost(5);
    }

    @Test
    @Rule("acless.shield.light")
    void aBucklerCutsTheDamageByTheDexterityScoreAndDrTakesFromTheRest() {
        var ogre = monster("Ogre").attack("Club", 5, slashing("20"));
        var blocked = Cue.all(ogre.attacks(), ogre.attackRoll(10), mira.picks("blocking"), blocks(16 - 2 - 6));
        mira.dexterity(14).carrying(BUCKLER);
        fightUnder(ACLESS, ogre, mira).when(blocked).then(mira).hasLost(20 - 14 - 2);
        fightUnder(ACLESS.withAlternative(CoveringShields.LIGHT), ogre, mira)
                .when(blocked)
                .then(mira)
                .hasLost(20 - 2 - 2);
    }

    @Test
    @Rule({"acless.shield.heavy-blocking", "acless.shield.heavy-movement"})
    void aTowerShieldNeedsStrengthThirteen() {
        mira.dexterity(1).carrying(TOWER_SHIELD);
        fightUnder(ACLESS, bandit, mira.strength(13))
                .when(attack(), blocks(13))
                .then(mira)
                .isUnhurt()
                .hasFeetLeft(30);
        fightUnder(ACLESS, bandit, mira.strength(12))
                .when(attack(), blocks(13, 12), bandit.d8(4))
                .then(mira)
                .hasLost(5)
                .hasFeetLeft(25);
    }

    @Test
    @Rule("acless.shield.clunky")
    void aTowerShieldHindersAcrobaticsAlone() {
        var scene = fightUnder(ACLESS, bandit, mira.carrying(TOWER_SHIELD));
        var script = new Script().add(mira.d20(15, 4), mira.d20(15));
        assertThat(scene.fight()
                        .check(script, scene.the(mira), "", Skill.ACROBATICS)
                        .total())
                .isEqualTo(4);
        assertThat(scene.fight()
                        .check(script, scene.the(mira), "", Skill.STEALTH)
                        .total())
                .isEqualTo(15);
    }

    @Test
    @Rule({"acless.shield.free-hand", "acless.shield.free-hand-disadvantage"})
    void theHandBehindABucklerCanHoldAWeaponButAttacksWithDisadvantage() {
        var scene = fightUnder(ACLESS, mira.wielding(GREATSWORD).carrying(BUCKLER), bandit)
                .when(mira.attacks(), mira.attackRoll(20, 1));
        assertThat(scene.the(mira).hands().shields()).containsExactly(BUCKLER);
        scene = fightUnder(ACLESS, mira.carrying(SHIELD), bandit).when(mira.attacks(), mira.attackRoll(1));
        assertThat(scene.the(mira).hands().shields()).isEmpty();
        var duelist = hero("Duelist").wielding(MACE).carrying(BUCKLER);
        scene = fightUnder(ACLESS, duelist, bandit).when(duelist.attacks(), duelist.attackRoll(1));
        assertThat(scene.the(duelist).hands().hasFreeHand()).isTrue();
    }

    @Test
    void blockingNeedsTraining() {
        assertThat(fightUnder(ACLESS, bandit, mira.picking(Rolls.SHIELD_TRAINING, "untrained"))
                        .askedAfter(attack())
                        .kind())
                .isEqualTo("Dodging");
    }

    @Test
    void nobodyIsAskedWhenOneDefenseIsPlainlyBest() {
        assertThat(fightUnder(ACLESS, bandit, mira).askedAfter(attack()).kind()).isEqualTo("Blocking");
        assertThat(fightUnder(ACLESS, bandit, mira.dexterity(18).wearing(LEATHER))
                        .askedAfter(attack())
                        .kind())
                .isEqualTo("Dodging");
    }

    @Test
    void aBlockedAttackHasStillHitSoThereIsAChoiceWhenItDoesMoreThanDamage() {
        var ghoul = monster("Ghoul")
                .attack(new Attack(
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
                        "It numbs."));
        var scene = fightUnder(ACLESS, ghoul, mira);
        assertThat(scene.offeredAfter(ghoul.attacks(), ghoul.attackRoll(10))).containsExactly("blocking", "dodging");
        scene.when(ghoul.attacks(), ghoul.attackRoll(10), mira.picks("blocking"), blocks(10))
                .then(mira)
                .isUnhurt();
        assertThat(scene.log()).contains("Claw on Mira: It numbs.");
    }

    /** Blocking at +8 cuts 14, and Dodging at +4 avoids all. */
    @ParameterizedTest
    @CsvSource({"MEDIUM, Blocking", "GARGANTUAN, Dodging"})
    void aBotTakesTheDefenseThatSavesMoreDamage(Size size, String purpose) {
        var ogre = monster("Ogre").size(size).attack("Club", 5, slashing("10"));
        var scene = fightUnder(ACLESS, ogre, mira.dexterity(14).wearing(LEATHER).carrying(BUCKLER))
                .untilAsked();
        var rolled = new HashSet<String>();
        scene.fight().step(new Table() {
            @Override
            public int[] roll(Combatant roller, String why, int count, int sides) {
                rolled.add(why);
                return new int[] {10};
            }

            @Override
            public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
                return Bot.answer(question);
            }
        });
        assertThat(rolled).containsExactlyInAnyOrder(AttackDie.PURPOSE, purpose);
    }

    @Test
    void blockingIsFreeUnlessTheCampaignMakesItAReaction() {
        bandit.attacksPerAction(2);
        fightUnder(ACLESS, bandit, mira)
                .when(attack(), blocks(10), attack(), blocks(10))
                .then(mira)
                .isUnhurt();
        var scene = fightUnder(ACLESS.withAlternative(RolledDefense.BLOCKING_COST), bandit, mira)
                .when(attack(), mira.picks("blocking"), blocks(10));
        assertThat(scene.the(mira).budget().has(Cost.REACTION)).isFalse();
        assertThat(scene.askedAfter(attack()).kind()).isEqualTo("Dodging");
    }
}
