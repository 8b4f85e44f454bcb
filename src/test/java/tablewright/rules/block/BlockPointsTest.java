package tablewright.rules.block;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.DamageType.FIRE;
import static tablewright.rules.content.DamageType.SLASHING;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Use;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Vitals;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class BlockPointsTest {
    static final RuleChoices BLOCK = RuleBook.preset("block").choices();

    private final Figurine mira = hero("Mira").dexterity(14);
    /** Block DC 12. */
    private final Figurine bandit = monster("Bandit")
            .attack("Scimitar", 4, Damage.of("1d6+2", SLASHING))
            .attacksPerAction(6);

    private Cue hit() {
        return Cue.all(bandit.attacks(), bandit.attackRoll(19));
    }

    @Test
    @Rule({"block.action.check", "block.action.timing", "block.action.scope"})
    void aCheckThatMeetsTheDcNegatesTheDamageBeforeItIsRolledAndCostsNoReaction() {
        var scene = fightUnder(BLOCK, bandit, mira).when(hit(), mira.picks("block"), mira.d20(10));
        scene.then(mira).isUnhurt().hasEffects("1 block point");
        assertThat(scene.the(mira).budget().has(Cost.REACTION)).isTrue();
    }

    @Test
    @Rule({"block.action.cost", "block.action.check"})
    void aFailedBlockIsSpentAndTheDamageLands() {
        fightUnder(BLOCK, bandit, mira)
                .when(hit(), mira.picks("block"), mira.d20(9), bandit.d6(3))
                .then(mira)
                .hasLost(5)
                .hasEffects("1 block point");
    }

    @Test
    @Rule("block.action.cost")
    void nobodyIsAskedWithAnEmptyPoolOrAfterAMiss() {
        fightUnder(BLOCK, bandit, mira.dexterity(12))
                .when(bandit.attacks(), bandit.attackRoll(2))
                .when(hit(), mira.picks("keep"), bandit.d6(1))
                .when(hit(), mira.picks("block"), mira.d20(20))
                .when(hit(), bandit.d6(1))
                .then(mira)
                .hasLost(6)
                .hasEffects("0 block points");
    }

    @Test
    @Rule("block.action.scope")
    void aSpellAttackCanBeBlockedButNotASaveAndNotWhileIncapacitated() {
        var mage =
                monster("Mage").rangedSpell("Bolt", 4, Damage.of("1d10", FIRE)).attacksPerAction(2);
        var blast = new SaveEffect("Blast", Ability.DEX, 15, Damage.of("4", FIRE), false, null, true, Potency.SPELL);
        var scene = fightUnder(BLOCK, mage, mira)
                .when(mage.attacks(), mage.attackRoll(15), mira.picks("block"), mira.d20(15));
        scene.then(mira).isUnhurt();
        scene.forcing(mage, blast, mira).when(mira.d20(1)).then(mira).hasLost(4);
        scene.given(mira, Condition.INCAPACITATED)
                .when(mage.attacks(), mage.attackRoll(15), mage.d10(2))
                .then(mira)
                .hasLost(6);
    }

    @Test
    @Rule("block.action.narration")
    void theLogTellsItAsThePlayerDoes() {
        var scene = fightUnder(BLOCK, bandit, mira)
                .when(hit(), mira.picks("as-parry"), mira.d20(10), hit(), mira.picks("as-dodge"), mira.d20(10));
        scene.then(mira).isUnhurt().hasEffects("0 block points");
        assertThat(scene.log())
                .contains("Mira turns the blow aside, against DC 12.", "Mira slips away from the blow, against DC 12.");
    }

    @Test
    @Rule({"block.action.dc", "block.action.magic-weapon"})
    void theDcIsEightPlusProficiencyAndAbilityAndAMagicWeaponAddsItsBonus() {
        var plain = monster("Knight").strength(16).wielding(Gear.LONGSWORD);
        var magic = monster("Knight").strength(16).attack("Longsword +1", 6, Damage.of("1d8+4", SLASHING));
        fightUnder(BLOCK, plain, mira)
                .when(plain.attacks(), plain.attackRoll(19), mira.picks("block"), mira.d20(11))
                .then(mira)
                .isUnhurt();
        fightUnder(BLOCK, plain, mira)
                .when(plain.attacks(), plain.attackRoll(19), mira.picks("block"), mira.d20(10), plain.d8(1))
                .then(mira)
                .hasLost(4);
        fightUnder(BLOCK, magic, mira)
                .when(magic.attacks(), magic.attackRoll(19), mira.picks("block"), mira.d20(11), magic.d8(1))
                .then(mira)
                .hasLost(5);
        fightUnder(BLOCK, magic, mira)
                .when(magic.attacks(), magic.attackRoll(19), mira.picks("block"), mira.d20(12))
                .then(mira)
                .isUnhurt();
    }

    @Test
    @Rule("block.action.modifiers")
    void aTraitCanRaiseTheDcOrTheCheck() {
        having(
                bandit,
                new Feature(
                        "Feint",
                        Use.PASSIVE,
                        0,
                        null,
                        null,
                        null,
                        null,
                        null,
                        List.of(new Modifier.Adjust("block-dc", 2)),
                        false,
                        null));
        fightUnder(BLOCK, bandit, mira)
                .when(hit(), mira.picks("block"), mira.d20(11), bandit.d6(1))
                .then(mira)
                .hasLost(3);

        having(
                mira,
                new Feature(
                        "Poise",
                        Use.PASSIVE,
                        0,
                        null,
                        null,
                        null,
                        null,
                        null,
                        List.of(new Modifier.Adjust("block-check", 1)),
                        false,
                        null));
        fightUnder(BLOCK, bandit, mira)
                .when(hit(), mira.picks("block"), mira.d20(11))
                .then(mira)
                .isUnhurt();
    }

    @Test
    @Rule("block.temporary.spent-first")
    void anAbilityCanGrantTemporaryBlock() {
        var brace = List.<Outcome>of(new Bodily.Grant("temporary-block", Dice.flat(2)));
        having(bandit, new Feature("Brace", Use.BONUS_ACTION, 0, null, null, null, null, brace, null, false, null));
        fightUnder(BLOCK, bandit, mira).when(bandit.picks("Brace")).then(bandit).hasEffects("2 temporary block");
    }

    private static void having(Figurine figurine, Feature feature) {
        figurine.with(draft -> draft.features = List.of(feature));
    }

    @Test
    @Rule("block.action.proficiency")
    void proficiencyCountsOnceAndOnlyWithArmorOrAShield() {
        assertThat(stat("Block check", hero("A").dexterity(14))).isEqualTo("+2");
        assertThat(stat("Block check", hero("A").dexterity(14).wearing(Gear.LEATHER)))
                .isEqualTo("+4");
        assertThat(stat("Block check", hero("A").dexterity(14).carrying(Gear.SHIELD)))
                .isEqualTo("+4");
        assertThat(stat(
                        "Block check",
                        hero("A").dexterity(14).wearing(Gear.LEATHER).carrying(Gear.SHIELD)))
                .isEqualTo("+4");
        assertThat(stat(
                        "Block check",
                        hero("A").dexterity(14).wearing(Gear.LEATHER).picking(BlockPool.PROFICIENT, "no")))
                .isEqualTo("+2");
    }

    @Test
    @Rule("block.action.strength")
    void strengthServesInMediumOrHeavyArmorOrBehindAHeavyShield() {
        assertThat(stat(
                        "Block check",
                        hero("A").strength(18).wearing(Gear.LEATHER).carrying(Gear.SHIELD)))
                .isEqualTo("+2");
        assertThat(stat("Block check", hero("A").strength(18).wearing(Gear.CHAIN_SHIRT)))
                .isEqualTo("+6");
        assertThat(stat("Block check", hero("A").strength(18).carrying(Gear.PAVISE)))
                .isEqualTo("+6");
        fightUnder(BLOCK, bandit, mira.strength(18).wearing(Gear.PLATE))
                .when(hit(), mira.picks("block"), mira.d20(6))
                .then(mira)
                .isUnhurt();
    }

    @Test
    @Rule("block.action.critical")
    void aCriticalHitIsBlockedWithDisadvantage() {
        fightUnder(BLOCK, bandit, mira)
                .when(bandit.attacks(), bandit.attackRoll(20), mira.picks("block"), mira.d20(18, 9), bandit.d6(1, 1))
                .then(mira)
                .hasLost(4);
    }

    @Test
    @Rule("block.action.critical")
    void whereDiceExplodeTheyAreRolledUnseenBeforeTheChoice() {
        var scene = fightUnder(BLOCK.with(Topic.CRITICALS, "revised"), bandit, mira);
        assertThat(scene.toldAfter(hit(), bandit.d6(6), bandit.d6(2))).noneMatch(line -> line.contains("damage"));
        scene.when(hit(), bandit.d6(6), bandit.d6(2), mira.picks("block"), mira.d20(18, 9))
                .then(mira)
                .hasLost(10);
        scene.when(hit(), bandit.d6(5), mira.picks("block"), mira.d20(10))
                .then(mira)
                .hasLost(10);
        assertThat(scene.log()).last().isEqualTo("Mira blocks the blow, against DC 12.");
    }

    @Test
    @Rule({"block.action.unblockable", "block.action.mixed-damage"})
    void onlyWhatIsBlockableIsBlocked() {
        var wraith = monster("Wraith").attack("Touch", 4, Damage.parse("1d6 necrotic (unblockable)"));
        fightUnder(BLOCK, wraith, mira)
                .when(wraith.attacks(), wraith.attackRoll(19), wraith.d6(4))
                .then(mira)
                .hasLost(4)
                .hasEffects("2 block points");

        var mixed =
                monster("Azer").attack("Hammer", 4, Damage.of("1d8", SLASHING), Damage.parse("1d6 fire, unblockable"));
        fightUnder(BLOCK, mixed, mira)
                .when(mixed.attacks(), mixed.attackRoll(19), mira.picks("block"), mira.d20(10), mixed.d6(3))
                .then(mira)
                .hasLost(3);
        fightUnder(BLOCK.with(Topic.CRITICALS, "revised"), mixed, mira)
                .when(
                        mixed.attacks(),
                        mixed.attackRoll(19),
                        mixed.d8(7),
                        mixed.d6(3),
                        mira.picks("block"),
                        mira.d20(10))
                .then(mira)
                .hasLost(3);
    }

    @Test
    void underTheOtherRulingOnlyACriticalHitNeedsACheck() {
        fightUnder(BLOCK.withAlternative(BlockRules.NO_CHECK), bandit, mira)
                .when(hit(), mira.picks("block"))
                .when(bandit.attacks(), bandit.attackRoll(20), mira.picks("block"), mira.d20(9, 18), bandit.d6(1, 1))
                .then(mira)
                .hasLost(4);
    }

    @Test
    @Rule("block.pool.maximum")
    void thePoolIsDexterityArmorAndShield() {
        assertThat(stat(
                        "Block points",
                        hero("A").dexterity(14).wearing(Gear.CHAIN_MAIL).carrying(Gear.SHIELD)))
                .isEqualTo("6");
        assertThat(stat(
                        "Block points",
                        hero("A").dexterity(6).wearing(Gear.PLATE).carrying(Gear.TOWER_SHIELD)))
                .isEqualTo("6");
        fightUnder(BLOCK.with(GearPoints.ARMOR, "plate-armor", "points", 7), mira.wearing(Gear.PLATE), bandit)
                .then(mira)
                .hasEffects("9 block points");
    }

    @Test
    @Rule("block.pool.maximum")
    void creaturesHaveNoneUnlessTheDmSaysSo() {
        bandit.dexterity(14).wearing(Gear.LEATHER);
        fightUnder(BLOCK, mira, bandit).then(bandit).hasEffects();
        fightUnder(BLOCK.withAlternative(BlockRules.EVERY_CREATURE), mira, bandit)
                .then(bandit)
                .hasEffects("3 block points");
        fightUnder(BLOCK, mira, bandit.picking(BlockPool.GIVEN, "5"))
                .then(bandit)
                .hasEffects("5 block points");
    }

    @Test
    @Rule({"block.pool.rest", "block.pool.armour-last"})
    void pointsStaySpentUntilARestAndTheArmorsGoLast() {
        mira.dexterity(12).wearing(Gear.LEATHER).carrying(Gear.SHIELD);
        var scene = fightUnder(BLOCK, bandit, mira)
                .when(hit(), mira.picks("block"), mira.d20(20), hit(), mira.picks("block"), mira.d20(20));
        var spent = scene.the(mira).vitals();

        fightUnder(BLOCK, bandit, mira.arrivingWith(spent)).then(mira).hasEffects("1 block point");
        fightUnder(BLOCK, bandit, mira.wearing(null)).then(mira).hasEffects("0 block points");
        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.SHORT));
        fightUnder(
                        BLOCK,
                        bandit,
                        mira.wearing(Gear.LEATHER).arrivingWith(scene.the(mira).vitals()))
                .then(mira)
                .hasEffects("3 block points");
    }

    @Test
    @Rule("block.pool.rest")
    void underTheOtherRulingOnlyALongRestRestoresThem() {
        var scene = fightUnder(BLOCK.withAlternative(BlockRules.LONG_REST_ONLY), bandit, mira)
                .when(hit(), mira.picks("block"), mira.d20(20));
        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.SHORT)).then(mira).hasEffects("1 block point");
        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.LONG)).then(mira).hasEffects();
    }

    @Test
    @Rule("block.pool.initiative-floor")
    void armorGivesItsFloorAtInitiativeWhateverIsTemporary() {
        var drained = new Vitals(30, 0, Life.UP, 0, 0)
                .with(0, List.of(new BlockPoints(0, 0, 1, false), new TemporaryBlock(5, 600)));
        fightUnder(BLOCK, bandit, mira.wearing(Gear.CHAIN_MAIL).arrivingWith(drained))
                .then(mira)
                .hasEffects("3 block points", "5 temporary block");
    }

    @Test
    @Rule("block.temporary.spent-first")
    void temporaryBlockIsSpentFirstEvenByACreatureWithNoPool() {
        var scene = fightUnder(BLOCK, bandit, mira.wielding(Gear.MACE));
        give(scene, mira, 1)
                .when(hit(), mira.picks("block"), mira.d20(10))
                .then(mira)
                .isUnhurt()
                .hasEffects("2 block points");
        give(scene, bandit, 2)
                .when(bandit.endsTurn(), mira.attacks(), mira.attackRoll(19), bandit.picks("block"), bandit.d20(10))
                .then(bandit)
                .isUnhurt()
                .hasEffects("1 temporary block");
    }

    @Test
    @Rule("block.temporary.no-stacking")
    void theHigherTemporaryBlockStays() {
        var scene = fightUnder(BLOCK, bandit, mira);
        give(give(scene, bandit, 2), bandit, 1).then(bandit).hasEffects("2 temporary block");
        give(scene, bandit, 3).then(bandit).hasEffects("3 temporary block");
    }

    @Test
    @Rule("block.temporary.duration")
    void temporaryBlockLastsAnHourFromTheLastGrant() {
        var scene = give(fightUnder(BLOCK, mira, bandit), bandit, 3);
        pass(scene, 400);
        pass(give(scene, bandit, 1), 599).then(bandit).hasEffects("3 temporary block");
        pass(scene, 1).then(bandit).hasEffects();
    }

    private Scene pass(Scene scene, int rounds) {
        IntStream.range(0, rounds).forEach(round -> scene.when(mira.endsTurn(), bandit.endsTurn()));
        return scene;
    }

    private static Scene give(Scene scene, Figurine bearer, int points) {
        return scene.byHand(dm -> dm.perform(scene.the(bearer), "temporary-block-" + points));
    }

    private static String stat(String label, Figurine figurine) {
        return RuleBook.assemble(BLOCK).sheet(figurine.statBlock()).defenseStats().stream()
                .filter(it -> it.label().equals(label))
                .findFirst()
                .orElseThrow()
                .value();
    }
}
