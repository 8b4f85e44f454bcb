package tablewright.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.POISONED;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.content.Condition.RESTRAINED;
import static tablewright.rules.content.DamageTrait.Kind.RESISTANCE;
import static tablewright.rules.content.Skill.ACROBATICS;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.CHAIN_SHIRT;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.SPEED_REVISED;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.DamageType;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Vitals;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

/** How the documents combine. */
class MixedRulesTest {
    private static final RuleChoices SPEED_WITH_REVISED_ROLLS = SPEED_REVISED.with(Topic.TURNS, RuleChoices.PLAIN);

    private final Figurine orc = monster("Orc").strength(16).wielding(LONGSWORD);
    private final Figurine mira = hero("Mira").wielding(MACE).carrying(SHIELD);
    private final Cue miraIsFaster = Cue.all(orc.speedRoll(2), mira.speedRoll(19), mira.keepsTheWin());

    @Test
    @Rule("speed.accuracy.damage")
    void damageMeetsTheParryThenArmorThenResistanceThenTemporaryHitPoints() {
        mira.wearing(CHAIN_SHIRT).trait(RESISTANCE, DamageType.SLASHING).arrivingWith(new Vitals(30, 2, Life.UP, 0, 0));
        fightUnder(SPEED, orc, mira)
                .when(orc.attacks(), mira.picks("parry"), miraIsFaster, orc.attackRoll(20), orc.d8(8, 7), mira.d6(4))
                .then(mira)
                .hasLost((18 - 4 - 3) / 2 - 2)
                .hasTemporary(0);
    }

    @Test
    @Rule("speed.accuracy.damage")
    void aParryComesOffThePhysicalPartFirst() {
        var imp = monster("Imp").attack("Brand", 5, fire("8"), slashing("4"));
        fightUnder(SPEED, imp, mira.wearing(PLATE).trait(RESISTANCE, DamageType.FIRE))
                .when(
                        imp.attacks(),
                        mira.picks("parry"),
                        imp.speedRoll(2),
                        mira.speedRoll(19),
                        mira.keepsTheWin(),
                        imp.attackRoll(10),
                        mira.d6(6))
                .then(mira)
                .hasLost((8 - 2) / 2);
    }

    @Test
    @Rule({"speed.dodge.speed", "revised.attack.roll"})
    void speedRollsStayOneDieAndIgnoreWhatHampersAttacksAndChecks() {
        fightUnder(SPEED_WITH_REVISED_ROLLS, orc, mira)
                .given(orc, POISONED)
                .given(mira, POISONED)
                .when(
                        orc.attacks(),
                        mira.picks("dodge"),
                        miraIsFaster,
                        orc.attackRoll(20, 20, 5),
                        mira.check(ACROBATICS, 20, 10))
                .then(mira)
                .isUnhurt()
                .isNot(PRONE);
    }

    @Test
    @Rule({"speed.overextend.contest", "speed.disarm.contest", "revised.attack.roll"})
    void attackRollsInsideAnOverpowerAreTheLowerOfTwo() {
        fightUnder(SPEED_WITH_REVISED_ROLLS, orc, mira)
                .when(
                        orc.attacks(),
                        mira.picks("dodge"),
                        orc.speedRoll(10),
                        mira.speedRoll(15),
                        mira.doesNotGoad(),
                        orc.picks("overextend"),
                        orc.attackRoll(20, 4),
                        mira.check(ACROBATICS, 10))
                .then(orc)
                .is(PRONE);
        fightUnder(SPEED_WITH_REVISED_ROLLS, orc, mira)
                .when(
                        orc.attacks(),
                        mira.picks("parry"),
                        orc.speedRoll(10),
                        mira.speedRoll(12),
                        mira.doesNotGoad(),
                        orc.picks("disarm-0"),
                        orc.attackRoll(10, 11),
                        mira.attackRoll(20, 12))
                .then(mira)
                .hasEffects("Mace dropped");
    }

    @Test
    void theLowerOfTwoWithPlainAdvantageAddsOneDieAtMost() {
        fightUnder(STANDARD.with(Topic.ATTACK_D20, "revised"), orc, mira)
                .given(mira, PRONE)
                .given(mira, RESTRAINED)
                .when(orc.attacks(), orc.attackRoll(19, 6, 2))
                .then(mira)
                .isUnhurt();
    }

    @Test
    @Rule("revised.advantage.stacking")
    void aSingleDieWithStackingAdvantageKeepsTheBestOfAll() {
        fightUnder(STANDARD.with(Topic.ADVANTAGE, "revised"), orc, mira)
                .given(mira, PRONE)
                .given(mira, RESTRAINED)
                .when(orc.attacks(), orc.attackRoll(2, 7, 3), orc.d8(1))
                .then(mira)
                .hasLost(4);
    }

    @Test
    void theLowerOfTwoWithPlainCriticalsDoublesOnAKeptTwentyThatHits() {
        var rules = STANDARD.with(Topic.ATTACK_D20, "revised");
        fightUnder(rules, orc, mira)
                .when(orc.attacks(), orc.attackRoll(20, 19), orc.d8(8))
                .then(mira)
                .hasLost(11);
        fightUnder(rules, orc, mira)
                .when(orc.attacks(), orc.attackRoll(20, 20), orc.d8(8, 1))
                .then(mira)
                .hasLost(12);
        fightUnder(rules, orc, mira.armorClassBonus(14))
                .when(orc.attacks(), orc.attackRoll(20, 20))
                .then(mira)
                .isUnhurt();
    }

    @Test
    void aSingleDieWithExplodingDiceHitsOnATwentyWithoutDoubling() {
        fightUnder(STANDARD.with(Topic.CRITICALS, "revised"), orc, mira.armorClassBonus(14))
                .when(orc.attacks(), orc.attackRoll(20), orc.d8(7))
                .then(mira)
                .hasLost(10);
    }

    @Test
    @Rule("revised.attack.no-automatic")
    void aOneCanMeetTheAccuracyCheck() {
        fightUnder(SPEED_WITH_REVISED_ROLLS, orc.proficiency(6), mira)
                .when(orc.attacks(), mira.doesNotDefend(), orc.attackRoll(1, 1), orc.d8(1))
                .then(mira)
                .hasLost(4);
    }

    @Test
    @Rule("revised.critical.excluded-dice")
    void parryAndBlockDiceNeverExplode() {
        fightUnder(SPEED_WITH_REVISED_ROLLS, orc.attacksPerAction(2), mira)
                .when(
                        orc.attacks(),
                        mira.picks("parry"),
                        miraIsFaster,
                        orc.attackRoll(10, 10),
                        orc.d8(8),
                        orc.d8(2),
                        mira.d6(6))
                .when(
                        orc.attacks(),
                        mira.picks("shield-block"),
                        miraIsFaster,
                        orc.attackRoll(10, 10, 10),
                        orc.d8(7),
                        mira.d8(8))
                .then(mira)
                .hasLost((13 - 6) + (10 - 8));
    }

    @Test
    @Rule({"speed.armour.reduction", "revised.critical.reduction"})
    void theArmorOptionAloneSaysWhenArmorReduces() {
        mira.wearing(CHAIN_SHIRT);
        orc.rangedSpell("Fire Bolt", 5, fire("1d10")).attacksPerAction(2);
        fightUnder(SPEED_WITH_REVISED_ROLLS, orc, mira)
                .when(orc.attacks(), mira.doesNotDefend(), orc.attackRoll(10, 10), orc.d8(8), orc.d8(1))
                .when(orc.picks("Fire Bolt"), mira.doesNotDefend(), orc.attackRoll(10, 10), orc.d10(10), orc.d10(1))
                .then(mira)
                .hasLost((12 - 3) + 11);
        fightUnder(STANDARD.with(Topic.ARMOR, "revised"), orc, mira)
                .when(orc.attacks(), orc.attackRoll(19), orc.d8(8), orc.attacks(), orc.attackRoll(20), orc.d8(1, 1))
                .then(mira)
                .hasLost(11 + (5 - 3));
    }

    @Test
    @Rule({"revised.turn.guard", "speed.accuracy.ac-effects"})
    void guardAddsToTheAccuracyCheck() {
        var scene = fightUnder(SPEED_REVISED, mira, orc)
                .when(
                        orc.declares("action"),
                        mira.declares("move"),
                        mira.picks("guard"),
                        mira.endsTurn(),
                        mira.declares("nothing"));
        var swing = Cue.all(orc.attacks(), mira.doesNotDefend());
        assertThat(scene.askedAfter(swing, orc.attackRoll(7, 7)).kind()).isEqualTo("damage");
        scene.when(swing, orc.attackRoll(6, 6)).then(mira).isUnhurt();
    }

    @Test
    @Rule("speed.dodge.movement")
    void aDodgeNeedsNoDeclarationAndSpendsTheRoundsSpeed() {
        var scene = fightUnder(SPEED_REVISED, orc, mira)
                .when(mira.declares("move"), orc.declares("action"))
                .when(
                        orc.attacks(),
                        mira.picks("dodge"),
                        miraIsFaster,
                        orc.attackRoll(2, 2),
                        mira.check(ACROBATICS, 20),
                        orc.declares("nothing"));
        assertThat(scene.offeredAfter(mira.picks("move"))).last().isEqualTo("25");
        scene.when(mira.moves(25), mira.endsTurn(), mira.declares("nothing"))
                .untilAsked()
                .then(mira)
                .hasFeetLeft(30);
    }

    @Test
    @Rule({"speed.action.ready-dodge", "speed.action.raise-shield", "speed.action.endure"})
    void theDefensiveActionsAreDeclaredActions() {
        var scene = fightUnder(SPEED_REVISED, mira, orc).when(orc.declares("nothing"));
        assertThat(scene.offeredAfter(mira.declares("action")))
                .contains("ready-dodge", "raise-shield", "endure")
                .doesNotContain("dodge");
        assertThat(scene.offeredAfter(mira.declares("move"))).doesNotContain("ready-dodge", "raise-shield", "endure");
    }

    @ParameterizedTest
    @CsvSource({"ready-dodge, Ready to dodge, false", "endure, Enduring, true"})
    @Rule({"speed.action.ready-dodge", "speed.action.endure"})
    void theNextTurnIsTheFirstOfTheNextRound(String action, String effect, boolean lastsThroughIt) {
        var scene = fightUnder(SPEED_REVISED, mira, orc)
                .when(orc.declares("nothing"), mira.declares("action"), mira.picks(action), mira.declares("move"))
                .when(mira.moves(5), mira.endsTurn(), mira.declares("nothing"), orc.declares("nothing"));
        scene.then(mira).hasEffects(effect);
        scene.when(mira.declares("move"), mira.moves(5));
        assertThat(scene.the(mira).effects().any(it -> it.label().equals(effect)))
                .isEqualTo(lastsThroughIt);
        scene.when(mira.endsTurn(), mira.declares("nothing")).then(mira).hasEffects();
    }
}
