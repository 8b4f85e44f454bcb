package tablewright.rules.speed.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.feats.Cast.bare;
import static tablewright.rules.feats.Cast.mira;
import static tablewright.rules.feats.Cast.ogre;
import static tablewright.rules.speed.Duels.assertDefenseSpeed;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Gear.DAGGER;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Gear.SHORTSWORD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.build.Built;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.content.Skill;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Combatant;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class BarbarianTest {
    private final Figurine ogre = ogre();
    private final Figurine mira = hero("Mira");
    private final Cue rages = mira.picks("rage");

    private static Built barbarian(int level, Weapon... weapons) {
        return bare(Built.of("barbarian", level), 16, 10, weapons)
                .under("speed")
                .choosing("mariner");
    }

    /** An attack that the ogre does not defend against. */
    private Cue swings(int... attackRoll) {
        return Cue.all(ogre.doesNotDefend(), mira.attackRoll(attackRoll));
    }

    @Test
    @Rule("speed.barbarian.fighting-style")
    void aFightingStyleTakesThePlaceOfUnarmoredDefense() {
        var built = Built.of("barbarian", 1)
                .under("speed")
                .choosing("skirmisher")
                .scores(16, 14, 18, 10, 10, 10)
                .wearing(null);
        assertThat(built.sheet().speed().value()).isEqualTo(35);
        assertThat(built.sheet().damageReduction().value()).isZero();
        assertThat(built.outline().features()).noneMatch(it -> it.name().equals("Unarmored Defense"));
    }

    @Test
    @Rule("speed.barbarian.rage-advantage")
    void rageGivesAdvantageOnStrengthChecksAndSaves() {
        var push = new SaveEffect("Gust", Ability.STR, 15, null, false, Condition.PRONE, false, Potency.MUNDANE);
        var scene = fightUnder(SPEED, mira(barbarian(1, MACE)), ogre)
                .when(rages, mira.picks("shove"), mira.d20(1, 18), ogre.d20(10), mira.picks("prone"))
                .forcing(ogre, push, mira)
                .when(mira.d20(1, 18));
        scene.then(ogre).is(Condition.PRONE);
        scene.then(mira).isNot(Condition.PRONE);
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "8, 2", "9, 3", "15, 3", "16, 4"})
    @Rule({"speed.barbarian.rage-damage", "speed.barbarian.rage-guard"})
    void theRageBonusAddsToDamageBlocksAndParries(int level, int bonus) {
        var scene = fightUnder(SPEED, mira(barbarian(level, MACE).shields(SHIELD)), ogre)
                .when(
                        rages,
                        mira.attacks(),
                        level > 1 ? mira.picks("no") : Cue.all(),
                        swings(10),
                        mira.d6(1),
                        mira.endsTurn());
        scene.then(ogre).hasLost(1 + 3 + bonus);
        var defended = Cue.all(ogre.speedRoll(2), mira.speedRoll(19), mira.keepsTheWin());
        assertThat(scene.toldAfter(ogre.attacks(), mira.picks("parry"), defended, ogre.attackRoll(10), mira.d6(1)))
                .contains("Mira turns " + (1 + 3 + bonus) + " of 20 damage with the parry.");
        assertThat(scene.toldAfter(
                        ogre.attacks(), mira.picks("shield-block"), defended, ogre.attackRoll(10, 10), mira.d8(1)))
                .contains("Mira turns " + (1 + 3 + bonus) + " of 20 damage with the shield block.");
    }

    @Test
    @Rule({"speed.barbarian.rage-resistance", "speed.barbarian.rage-heavy-armour"})
    void inPlateARageHalvesWhatTheArmorLeaves() {
        fightUnder(SPEED, mira(barbarian(1, MACE).wearing(PLATE)), ogre)
                .when(
                        rages,
                        mira.attacks(),
                        swings(1),
                        mira.endsTurn(),
                        ogre.attacks(),
                        mira.doesNotDefend(),
                        ogre.attackRoll(10))
                .then(mira)
                .hasLost((20 - 8) / 2);
    }

    @Test
    @Rule({"speed.barbarian.reckless-attack", "speed.barbarian.reckless-defence"})
    void recklessnessSpeedsAttacksAndSlowsDefensesUntilTheNextTurn() {
        var scene = fightUnder(SPEED, mira(barbarian(2, MACE)), ogre)
                .when(
                        mira.attacks(),
                        mira.picks("yes"),
                        ogre.picks("dodge"),
                        mira.speedRoll(1, 15),
                        ogre.speedRoll(15),
                        mira.attackRoll(1, 1))
                .when(
                        mira.endsTurn(),
                        ogre.attacks(),
                        mira.picks("parry"),
                        ogre.speedRoll(10),
                        mira.speedRoll(20, 1),
                        ogre.attackRoll(1, 1));
        assertThat(scene.log()).contains("Mira is faster.", "Ogre is faster.");
        scene.when(
                ogre.endsTurn(),
                mira.endsTurn(),
                ogre.attacks(),
                mira.picks("parry"),
                ogre.speedRoll(19),
                mira.speedRoll(1),
                ogre.attackRoll(1));
    }

    @Test
    void withoutTheClassChangesRecklessnessLeavesSpeedAlone() {
        var rules = SPEED.withAddOn(SpeedClasses.KEY, false);
        assertThat(fightUnder(
                                rules,
                                mira(bare(Built.of("barbarian", 2), 16, 10, MACE)
                                        .under(rules)),
                                ogre)
                        .toldAfter(
                                mira.attacks(),
                                mira.picks("yes"),
                                ogre.picks("dodge"),
                                mira.speedRoll(15),
                                ogre.speedRoll(1)))
                .contains("Mira is faster.");
    }

    @ParameterizedTest
    @CsvSource({"barbarian, 2, 16, 3", "barbarian, 1, 16, 0", "monk, 1, 14, 2", "monk, 1, 6, 0"})
    @Rule({"speed.danger-sense.bonus", "speed.monk.danger-sense"})
    void dangerSenseAddsWisdomToDodgesAndDives(String classKey, int level, int wisdom, int bonus) {
        var built = Built.of(classKey, level)
                .under("speed")
                .scores(10, 10, 10, 10, wisdom, 10)
                .wearing(null);
        int save = built.sheet().save(Ability.DEX).value();
        assertDefenseSpeed(mira(built), "dodge", save + bonus);
        assertDefenseSpeed(mira(built), "dive", save + bonus);
        assertThat(built.outline().features()).noneMatch(it -> it.name().equals("Unarmored Defense"));
    }

    @Test
    @Rule("speed.danger-sense.unperceived")
    void anUnperceivedAttackCanBeDodgedWithDisadvantageButNotParried() {
        var blinded = fightUnder(SPEED, ogre, mira(barbarian(2, MACE))).given(mira, Condition.BLINDED);
        assertThat(blinded.offeredAfter(ogre.attacks())).containsExactly("dodge", "dive", "dodge-in-place", "none");
        assertThat(blinded.toldAfter(ogre.attacks(), mira.picks("dodge"), ogre.speedRoll(10), mira.speedRoll(20, 1)))
                .contains("Ogre is faster.");
        assertThat(fightUnder(SPEED, ogre, mira(barbarian(2, MACE)).entering(Combatant::surprised))
                        .offeredAfter(ogre.attacks()))
                .contains("dodge");
        assertThat(fightUnder(SPEED, ogre, mira(barbarian(2, MACE)))
                        .given(mira, Condition.STUNNED)
                        .askedAfter(ogre.attacks())
                        .kind())
                .isEqualTo("attack roll");
    }

    @Test
    @Rule("speed.berserker.bloodlust")
    void oneRecklessMissATurnIsFollowedByAnotherAttack() {
        var scene = fightUnder(SPEED, mira(barbarian(5, MACE)), ogre)
                .when(
                        mira.attacks(),
                        mira.picks("yes"),
                        swings(1, 1),
                        mira.picks("yes"),
                        swings(1, 15),
                        mira.d6(2),
                        mira.attacks(),
                        swings(1, 1));
        scene.then(ogre).hasLost(5);
        assertThat(scene.offeredAfter()).contains("end-turn").doesNotContain("attack-0");
        assertThat(fightUnder(SPEED, mira(barbarian(3, MACE)), ogre)
                        .offeredAfter(mira.attacks(), mira.picks("no"), swings(1)))
                .contains("end-turn");
    }

    @ParameterizedTest
    @CsvSource({"nature, 2", "intimidation, 4"})
    @Rule("speed.berserker.intimidating-presence")
    void intimidatingPresenceGivesProficiencyOrDoublesIt(String skill, int bonus) {
        assertThat(barbarian(3)
                        .choosing(skill, "athletics")
                        .sheet()
                        .skill(Skill.INTIMIDATION)
                        .value())
                .isEqualTo(bonus);
    }

    @Test
    @Rule("speed.berserker.mindless-rage")
    void fearIsSuspendedForTheRage() {
        var scene = fightUnder(SPEED, mira(barbarian(6, MACE)), ogre)
                .given(mira, Condition.FRIGHTENED)
                .when(rages);
        scene.given(mira, Condition.CHARMED)
                .then(mira)
                .isNot(Condition.FRIGHTENED)
                .isNot(Condition.CHARMED);
        scene.byHand(dm -> dm.lift(scene.the(mira), "Raging")).then(mira).is(Condition.FRIGHTENED);
    }

    @Test
    @Rule("speed.berserker.retaliation")
    void retaliationComesAtLevelTen() {
        var hurt = Cue.all(ogre.attacks(), mira.doesNotDefend(), ogre.attackRoll(10));
        assertThat(fightUnder(SPEED, ogre, mira(barbarian(9, MACE)))
                        .askedAfter(hurt)
                        .who())
                .isEqualTo("ogre");
        fightUnder(SPEED, ogre, mira(barbarian(10, MACE)))
                .when(hurt, mira.picks("yes"), mira.picks("Mace"), swings(10), mira.d6(2))
                .then(ogre)
                .hasLost(5);
    }

    @Test
    @Rule("speed.berserker.frenzy")
    void ragingAndRecklessABonusActionIsOneAttackOrTwo() {
        var hit = Cue.all(mira.attacks(), mira.picks("yes"), swings(10, 10), mira.d6(1));
        var secondTurn = Cue.all(rages, mira.attacks(), mira.picks("no"), swings(1), mira.endsTurn(), ogre.endsTurn());
        var scene = fightUnder(SPEED, mira(barbarian(14, MACE)), ogre).when(secondTurn);
        assertThat(scene.offeredAfter()).doesNotContain("frenzy");
        scene.when(hit, mira.picks("frenzy"), swings(10, 10), mira.d6(1))
                .then(ogre)
                .hasLost(2 * (1 + 3 + 3));
        fightUnder(SPEED, mira(barbarian(14, SHORTSWORD, DAGGER)), ogre)
                .when(secondTurn, hit, mira.picks("frenzy"), swings(10, 10), mira.d6(1), swings(10, 10), mira.d4(1))
                .then(ogre)
                .hasLost(2 * (1 + 3 + 3) + 1 + 3);
        assertThat(fightUnder(SPEED, mira(barbarian(13, MACE)), ogre).offeredAfter(secondTurn, hit))
                .doesNotContain("frenzy");
    }
}
