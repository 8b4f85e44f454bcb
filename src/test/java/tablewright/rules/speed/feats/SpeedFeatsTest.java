package tablewright.rules.speed.feats;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.feats.Cast.bare;
import static tablewright.rules.feats.Cast.fighter;
import static tablewright.rules.feats.Cast.mira;
import static tablewright.rules.feats.Cast.ogre;
import static tablewright.rules.feats.Cast.orc;
import static tablewright.rules.feats.Cast.strike;
import static tablewright.rules.speed.Duels.assertDefenseSpeed;
import static tablewright.rules.speed.Duels.defenderWins;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.fireball;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.CHAIN_MAIL;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.build.Built;
import tablewright.rules.build.Decision;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.build.content.Talent;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Weapon;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Drawing;
import tablewright.rules.fight.Rest;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class SpeedFeatsTest {
    private final Figurine orc = orc();
    private final Figurine ogre = ogre();

    private static Built with(String feat, int strength, int dexterity, Weapon... weapons) {
        return fighter(strength, dexterity, weapons)
                .under("speed")
                .choosing("mariner")
                .with(feat);
    }

    private static List<String> feats(RuleChoices rules) {
        return Built.library(rules).all(Talent.Kind.FEAT).stream()
                .map(Talent::key)
                .toList();
    }

    @Test
    @Rule("speed.feat.armour-feats-removed")
    void armorMasterIsTheOnlyArmorFeat() {
        assertThat(feats(STANDARD))
                .filteredOn(it -> it.contains("armor"))
                .hasSize(5)
                .doesNotContain("armor-master");
        assertThat(feats(SPEED)).filteredOn(it -> it.contains("armor")).containsExactly("armor-master");
    }

    @Test
    @Rule("speed.feat.armor-master-ability")
    void armorMasterRaisesAPhysicalScoreToTwentyAtMost() {
        assertThat(with("armor-master", 15, 10)
                        .choosing("con")
                        .statBlock()
                        .abilities()
                        .constitution())
                .isEqualTo(11);
        assertThat(with("armor-master", 20, 10).statBlock().abilities().strength())
                .isEqualTo(20);
        assertThat(with("armor-master", 10, 10).outline().decisions())
                .filteredOn(it -> it.kind() == ChoiceKind.ABILITY && it.id().contains("armor-master"))
                .flatExtracting(Decision::options)
                .extracting(Decision.Offer::key)
                .containsExactlyInAnyOrder("str", "dex", "con");
    }

    @Test
    @Rule("speed.feat.armor-master-stealth")
    void armorMasterHidesWithOneDie() {
        var noisy = new Armor("plate-armor", "Plate", Armor.Weight.HEAVY, 18, 8, 15, 15, true);
        var mira = mira(with("armor-master", 16, 10, MACE).wearing(noisy));
        assertThat(fightUnder(SPEED, mira, orc).toldAfter(mira.picks("hide"), mira.d20(15)))
                .contains("Mira is unseen.");
        var clanking = mira(with("skilled", 16, 10, MACE).wearing(noisy));
        assertThat(fightUnder(SPEED, clanking, orc).toldAfter(mira.picks("hide"), mira.d20(15, 1)))
                .contains("Mira is noticed.");
    }

    @Test
    @Rule("speed.feat.armor-master-reduction")
    void armorMasterAddsToArmorAgainstAttacksOfAnyType() {
        var armored = with("armor-master", 16, 10, MACE).wearing(CHAIN_MAIL);
        var mira = mira(armored);
        var hit = Cue.all(ogre.attacks(), mira.doesNotDefend(), ogre.attackRoll(10));
        fightUnder(SPEED, ogre, mira).when(hit).then(mira).hasLost(20 - 6 - 2);
        fightUnder(SPEED, monster("Ogre").touchSpell("Burn", 5, fire("20")), mira)
                .when(hit)
                .then(mira)
                .hasLost(20 - 2);
        fightUnder(SPEED, ogre, mira)
                .forcing(ogre, fireball(20, "2d6"), mira)
                .when(mira.d20(1), ogre.d6(5, 5))
                .then(mira)
                .hasLost(10);
        fightUnder(SPEED, ogre, mira(armored.wearing(null)))
                .when(hit)
                .then(mira)
                .hasLost(20);
    }

    @Test
    @Rule("speed.feat.elemental-warrior-style")
    void withTwoElementalStylesOneIsPickedBeforeTheAttackAndWorksOnceATurn() {
        var mira = mira(bare(Built.of("fighter", 5), 16, 10, MACE)
                .under("speed")
                .choosing("stone-style")
                .with("elemental-warrior")
                .choosing("flame-style"));
        var hit = Cue.all(ogre.doesNotDefend(), mira.attackRoll(10), mira.d6(1));
        int difficulty = 8 + 3 + 3;
        assertThat(fightUnder(SPEED, mira, ogre).offeredAfter(mira.attacks())).containsExactly("flame", "stone");
        fightUnder(SPEED, mira, ogre)
                .when(mira.attacks(), mira.picks("flame"), hit, ogre.d20(difficulty))
                .then(ogre)
                .hasLost(4);
        fightUnder(SPEED, mira, ogre)
                .when(
                        mira.attacks(),
                        mira.picks("flame"),
                        hit,
                        ogre.d20(difficulty - 5),
                        mira.d4(2),
                        mira.d4(3),
                        mira.attacks(),
                        hit)
                .then(ogre)
                .hasLost(4 + 2 + 3 + 4);
    }

    @ParameterizedTest
    @CsvSource({"stone-style, Prone", "frost-style, Chilled: speed -10 ft.", "storm-style, Jolted: no reaction"})
    @Rule("speed.feat.elemental-warrior-margin")
    void onceBetweenRestsAFailureIsABadOne(String style, String effect) {
        var mira = mira(with("elemental-warrior", 16, 10, MACE).choosing(style));
        var nearMiss = Cue.all(mira.attacks(), ogre.doesNotDefend(), mira.attackRoll(10), mira.d6(1), ogre.d20(12));
        var scene = fightUnder(SPEED, mira, ogre).when(nearMiss, mira.picks("yes"), mira.d4(2));
        scene.then(ogre).hasLost(4 + 2).hasEffects(effect);
        assertThat(Counters.left(scene.the(mira), "Elemental Surge")).isZero();
        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.SHORT));
        assertThat(Counters.left(scene.the(mira), "Elemental Surge")).isOne();
    }

    @Test
    void theElementalTableIsTheCampaigns() {
        var mira = mira(with("elemental-warrior", 16, 10, MACE).choosing("flame-style"));
        fightUnder(SPEED.with(ElementalStyle.TABLE, "flame", "dice", "1d8"), mira, ogre)
                .when(
                        mira.attacks(),
                        ogre.doesNotDefend(),
                        mira.attackRoll(10),
                        mira.d6(1),
                        ogre.d20(12),
                        mira.picks("no"),
                        mira.d8(8))
                .then(ogre)
                .hasLost(4 + 8);
    }

    @Test
    @Rule({"speed.feat.defensive-duelist-bonus", "speed.feat.defensive-duelist-ranged"})
    void aDefensiveDuelistParriesBetterAndParriesShots() {
        var mira = mira(with("defensive-duelist", 16, 10, MACE));
        assertDefenseSpeed(mira, "parry", 3 + 3 + 2);
        var archer = monster("Archer").dexterity(16).wielding(LONGBOW);
        fightUnder(SPEED, archer, mira)
                .when(
                        archer.attacks(),
                        mira.picks("parry"),
                        archer.speedRoll(2),
                        mira.speedRoll(19),
                        archer.attackRoll(10),
                        archer.d8(8),
                        mira.d6(1))
                .then(mira)
                .hasLost(11 - (1 + 3 + 2));
    }

    @Test
    @Rule("speed.feat.defensive-duelist-auto")
    void oneReactionParriesEverythingWithinReachForARound() {
        var mira = mira(with("defensive-duelist", 16, 10, MACE)).at(1, 0);
        var archer = monster("Archer").wielding(LONGBOW).at(1, 5);
        var scene = fightUnder(SPEED, ogre.at(0, 0), mira, orc.at(2, 0), archer)
                .when(ogre.attacks(), mira.picks("flawless-parry"), ogre.attackRoll(10), mira.d6(6));
        scene.then(mira).hasLost(20 - 11);
        assertThat(scene.the(mira).budget().has(Cost.REACTION)).isFalse();
        scene.when(
                ogre.endsTurn(),
                mira.endsTurn(),
                orc.attacks(),
                orc.attackRoll(10),
                orc.d8(3),
                mira.d6(1),
                orc.endsTurn());
        scene.then(mira).hasLost(9);
        assertThat(scene.askedAfter(archer.attacks()).kind()).isEqualTo("defense");
        assertThat(scene.offeredAfter(archer.endsTurn(), ogre.attacks()))
                .contains("parry-0")
                .doesNotContain("flawless-parry");
    }

    @ParameterizedTest
    @CsvSource({"mariner, 3", "two-weapon-fighting, 6"})
    @Rule({"speed.feat.dual-wielder-parry", "speed.style.two-weapon-parry"})
    void aDualWieldersParryAddsBothDice(String style, int strength) {
        var mira = mira(
                fighter(16, 10, LONGSWORD, MACE).under("speed").choosing(style).with("dual-wielder"));
        fightUnder(SPEED, ogre, mira)
                .when(
                        ogre.attacks(),
                        mira.picks("parry"),
                        defenderWins(ogre, mira),
                        ogre.attackRoll(5),
                        mira.d8(5),
                        mira.d6(4))
                .then(mira)
                .hasLost(20 - 5 - 4 - strength);
    }

    @Test
    @Rule("speed.feat.dual-wielder-non-light")
    void aDualWielderNeedsNoLightWeapon() {
        var mira = mira(with("dual-wielder", 16, 10, LONGSWORD, MACE));
        var miss = Cue.all(mira.attacks(), ogre.doesNotDefend(), mira.attackRoll(1));
        assertThat(fightUnder(SPEED, mira, ogre).askedAfter(miss).labels()).contains("Mace (off hand)");
        assertThat(fightUnder(SPEED, mira(with("skilled", 16, 10, LONGSWORD, MACE)), ogre)
                        .askedAfter(miss)
                        .labels())
                .doesNotContain("Mace (off hand)");
    }

    @ParameterizedTest
    @CsvSource({"dual-wielder, false", "skilled, true"})
    @Rule("speed.feat.dual-wielder-draw")
    void aDualWielderDrawsTheSecondWeaponWithTheFirst(String feat, boolean takesAnother) {
        var built = with(feat, 16, 10, LONGSWORD, MACE);
        var mira = mira(built);
        var wielder = fightUnder(SPEED, mira, ogre)
                .when(mira.picks("wield"), mira.picks("No weapon"), mira.endsTurn(), ogre.endsTurn())
                .when(mira.attacks(), ogre.doesNotDefend(), mira.attackRoll(1))
                .the(mira);
        assertThat(wielder.budget().has(Cost.INTERACTION)).isFalse();
        assertThat(Drawing.takesInteraction(wielder, strike(built, "Mace"))).isEqualTo(takesAnother);
    }

    @Test
    @Rule({"speed.feat.resilient-ability", "speed.feat.resilient-save"})
    void resilientGivesProficiencyOrDoublesIt() {
        for (var ability : Ability.values()) {
            var plain = with("skilled", 11, 11)
                    .choosing("str", "con", "wis")
                    .scores(11, 11, 11, 11, 11, 11)
                    .sheet();
            var base = with("resilient", 11, 11).scores(11, 11, 11, 11, 11, 11);
            var resilient = base.choosing(ability.key(), "str", "con", "wis").statBlock();
            assertThat(resilient.abilities().score(ability)).isEqualTo(12);
            assertThat(base.library().rules().sheet(resilient).save(ability).value())
                    .isEqualTo(plain.save(ability).value() + 1 + 2);
        }
        assertThat(with("resilient", 10, 10)
                        .scores(20, 20, 20, 20, 20, 20)
                        .statBlock()
                        .abilities()
                        .constitution())
                .isEqualTo(20);
    }

    @ParameterizedTest
    @CsvSource({"con, 2", "wis, 1"})
    void underRevisedSavesResilientAddsTheFocusBonus(String ability, int timesFocus) {
        var built = fighter(10, 10).under("speed-revised").with("resilient").choosing(ability);
        assertThat(built.sheet()
                        .save(Keyed.parse(Ability.class, "ability", ability))
                        .value())
                .isEqualTo(2 + timesFocus);
    }

    @Test
    @Rule("speed.feat.resilient-reroll")
    void resilientRollsThatSaveAgainOnceADay() {
        var mira = mira(with("resilient", 10, 10, MACE).choosing("dex", "str", "con", "wis"));
        var scene = fightUnder(SPEED, ogre, mira)
                .forcing(ogre, fireball(15, "2d6"), mira)
                .when(mira.d20(2), mira.picks("yes"), mira.d20(15), ogre.d6(5, 5));
        scene.then(mira).hasLost(5);
        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.SHORT))
                .forcing(ogre, fireball(15, "2d6"), mira)
                .when(mira.d20(2), ogre.d6(5, 5))
                .then(mira)
                .hasLost(15);
    }

    @Test
    @Rule("speed.feat.shield-master-shove")
    void aShieldMasterShovesOnlyAfterAttacking() {
        var mira = mira(with("shield-master", 16, 10, MACE).shields(SHIELD));
        var scene = fightUnder(SPEED, mira, ogre);
        assertThat(scene.offeredAfter()).doesNotContain("shield-shove");
        scene.when(mira.attacks(), ogre.doesNotDefend(), mira.attackRoll(1))
                .when(mira.picks("shield-shove"), mira.d20(15), ogre.d20(5), mira.picks("prone"))
                .then(ogre)
                .is(Condition.PRONE);
        assertThat(scene.the(mira).budget().has(Cost.BONUS_ACTION)).isFalse();
    }

    @Test
    @Rule("speed.feat.shield-master-area")
    void aShieldMasterBlocksAnAreaSpellWithAdvantage() {
        var mira = mira(with("shield-master", 16, 10, MACE).shields(SHIELD));
        fightUnder(SPEED, ogre, mira)
                .forcing(ogre, fireball(15, "2d6"), mira)
                .when(
                        mira.picks("shield-block"),
                        ogre.speedRoll(10),
                        mira.speedRoll(1, 11),
                        mira.d20(1),
                        ogre.d6(6, 6),
                        mira.d8(4))
                .then(mira)
                .hasLost(12 - 4 - 3);
    }

    @Test
    @Rule("speed.feat.shield-master-full-block")
    void aRaisedShieldBlocksItsMaximumOnceBetweenRests() {
        var mira = mira(with("shield-master", 16, 10, MACE).shields(SHIELD));
        var raisedAndHit = Cue.all(
                mira.picks("raise-shield"), mira.picks(ogre), mira.endsTurn(), ogre.attacks(), ogre.attackRoll(10, 10));
        var scene = fightUnder(SPEED, mira, ogre).when(raisedAndHit, mira.picks("yes"));
        scene.then(mira).hasLost(20 - 8 - 3);
        scene.when(ogre.endsTurn(), raisedAndHit, mira.d8(1)).then(mira).hasLost(9 + 20 - 1 - 3);
    }

    @Test
    @Rule({"speed.feat.weapon-master-style", "speed.feat.weapon-master-choice"})
    void weaponMasterGivesAStyleAndAPointOrASecondStyle() {
        var stronger = with("weapon-master", 15, 10).choosing("skirmisher", "weapon-master-ability");
        assertThat(stronger.sheet().speed().value()).isEqualTo(35);
        assertThat(stronger.statBlock().abilities().strength()).isEqualTo(16);
        var learned = with("weapon-master", 15, 10)
                .choosing("skirmisher", "weapon-master-style", "phalanx")
                .statBlock();
        assertThat(learned.talents().choices()).containsKeys("mariner", "skirmisher", "phalanx");
        assertThat(learned.abilities().strength()).isEqualTo(15);
    }
}
