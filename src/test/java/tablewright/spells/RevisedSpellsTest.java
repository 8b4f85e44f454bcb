package tablewright.spells;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.spells.Rehearsal.foe;
import static tablewright.spells.Rehearsal.mira;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import tablewright.platform.api.Notation;
import tablewright.rules.RuleBook;
import tablewright.rules.adventuring.ventures.Looking;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Size;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.paper.Aging;
import tablewright.rules.spellcasting.Slots;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;
import tablewright.spells.api.SpellCard;
import tablewright.spells.api.SpellList;
import tablewright.testing.Rule;

/** The Spell Revisions of 5E Revised, each on top of plain 5e, so that nothing else moves its numbers. */
class RevisedSpellsTest {
    private static final RuleChoices REVISIONS = Scene.STANDARD.withAddOn("revised.spell-revisions");
    private static final RuleChoices JINXES = Scene.STANDARD.withAddOn("revised.jinxes");
    private static final RuleChoices DYING = Scene.STANDARD.with(RuleBook.topic("dying"), "revised");

    private final Figurine tom = Figurine.hero("Tom").hitPoints(100).attack("Maul", 0, Damage.parse("2d6 bludgeoning"));
    private final Figurine ogre = foe("Ogre", "giant");

    private static Spell under(RuleChoices rules, String key) {
        return SpellCard.of(
                        SpellList.builtIn().get(key), RuleBook.assemble(rules).sheetRules())
                .spell();
    }

    @Test
    @Rule("revised.spell.eldritch-blast")
    void eldritchBlastHasTwoBeamsFromLevelFiveAndNeverMore() {
        assertThat(beams(JINXES, 4)).isEqualTo(1);
        assertThat(beams(JINXES, 5)).isEqualTo(2);
        assertThat(beams(JINXES, 17)).isEqualTo(2);
        assertThat(beams(Scene.STANDARD, 17)).isEqualTo(4);
    }

    private int beams(RuleChoices rules, int level) {
        var mira = mira(level, "eldritch-blast");
        return Collections.frequency(
                new Rehearsal(rules, mira, ogre).casts(mira, "eldritch-blast").rolls(), "1d10");
    }

    @Test
    @Rule("revised.spell.magic-stone")
    void magicStoneTakesThreePiecesAndFourFromLevelFive() {
        assertThat(stones(4)).isEqualTo(3);
        assertThat(stones(5)).isEqualTo(4);
    }

    @Test
    @Rule("revised.spell.magic-stone")
    void magicStoneTakesAmmunitionForThreeShotsAndFourFromLevelFive() {
        // A magic shot deals 1d6 + 3 for Intelligence, and a plain one 1d8.
        assertThat(fiveShots(4)).isEqualTo(3 * (2 + 3) + 2 * 2);
        assertThat(fiveShots(5)).isEqualTo(4 * (2 + 3) + 2);
    }

    private int fiveShots(int level) {
        var mira = mira(level, "magic-stone").wielding(Gear.LONGBOW);
        var play = new Rehearsal(JINXES, mira, ogre).casts(mira, "magic-stone", "Arrows, bolts or sling bullets");
        for (int shot = 0; shot < 5; shot++) {
            play.does(mira, "Longbow");
        }
        return 100 - play.the(ogre).vitals().hitPoints();
    }

    @Test
    @Rule("revised.spell.control-flames")
    void aKindledFlameBurnsForEightHoursAndAnAlteredOneForOne() {
        Map.of("Kindle a flame", 8 * 60, "Brighten, dim, tint or shape", 60).forEach((option, minutes) -> {
            var mira = mira(1, "control-flames");
            var play = new Rehearsal(REVISIONS, mira, ogre).casts(mira, "control-flames", option);
            Aging.of(play.the(mira), minutes - 1, play);
            assertThat(play.isUnder(mira, " flame")).isTrue();
            Aging.of(play.the(mira), 1, play);
            assertThat(play.isUnder(mira, " flame")).isFalse();
        });
    }

    @Test
    @Rule("revised.spell.control-flames")
    void aKindledFlameLightsTheDarkAsATorchDoes() {
        var mira = mira(1, "control-flames");
        var play = new Rehearsal(REVISIONS, mira, ogre);
        IntFunction<String> sight = feet -> new Looking()
                .outlook(
                        play.the(mira),
                        new Particulars(Map.of("light", "darkness", "feet", "" + feet, "dc", "15")),
                        play.fight());
        assertThat(sight.apply(20)).startsWith("Sees nothing");

        play.casts(mira, "control-flames", "Kindle a flame");

        assertThat(sight.apply(20)).startsWith("Sees clearly");
        assertThat(sight.apply(40)).startsWith("Sees dimly");
        assertThat(sight.apply(45)).startsWith("Sees nothing");
    }

    @Test
    @Rule("revised.spell.goodberry")
    void eachCastingGivesTenHalfRations() {
        var mira = mira(1, "goodberry");
        var play = new Rehearsal(REVISIONS, mira, ogre).hurts(mira, "50 force");
        for (int casting = 1; casting <= 2; casting++) {
            play.casts(mira, "goodberry");
            for (int berry = 0; berry < 11; berry++) {
                assertThat(play.tries(mira, "Eat a goodberry")).isEqualTo(berry < 10);
            }
            play.then(mira).hasLost(50 - 10 * casting);
            assertThat(play.isUnder(mira, "Ate half a ration ×" + 10 * casting)).isTrue();
        }
    }

    private int stones(int level) {
        var mira = mira(level, "magic-stone");
        var play = new Rehearsal(JINXES, mira, ogre).casts(mira, "magic-stone");
        int loosed = 0;
        while (play.tries(mira, "Loose a magic stone")) {
            loosed++;
        }
        play.then(ogre).hasLost(loosed * (2 + 3));
        return loosed;
    }

    @Test
    @Rule("revised.spell.shillelagh")
    void shillelaghGivesPlusOneFromLevelFive() {
        // A d20 of 4 meets AC 10 only with +3 Intelligence, +2 proficiency and the +1.
        assertThat(clubbed(5, 4)).isEqualTo(2 + 3 + 1);
        assertThat(clubbed(4, 4)).isZero();
        assertThat(clubbed(4, 5)).isEqualTo(2 + 3);
    }

    private int clubbed(int level, int d20) {
        var mira = mira(level, "shillelagh").attack("Club", 2, Damage.parse("1d4 bludgeoning"));
        var play = new Rehearsal(JINXES, mira, ogre).casts(mira, "shillelagh");
        play.rolling(mira, d20).does(mira, "Club");
        return 100 - play.the(ogre).vitals().hitPoints();
    }

    @Test
    @Rule("revised.spell.guidance")
    void guidanceHelpsACreatureOnceBetweenRests() {
        var mira = mira(1, "guidance");
        var play = new Rehearsal(REVISIONS, mira, ogre).casts(mira, "guidance", mira.id());
        play.tries(mira, "spell-guidance");
        assertThat(play.told()).filteredOn(it -> it.contains("casts Guidance")).hasSize(1);

        play.byHand(dm -> dm.rest(play.the(mira), Rest.SHORT)).casts(mira, "guidance", mira.id());
        assertThat(play.told()).filteredOn(it -> it.contains("casts Guidance")).hasSize(2);
    }

    @Test
    @Rule({"revised.spell.control-flames", "revised.spell.dancing-lights", "revised.spell.light"})
    void threeCantripsOfLightTakeASlotAndLastLonger() {
        Map.of("control-flames", 8 * 600, "dancing-lights", 600, "light", 8 * 600)
                .forEach((key, rounds) -> {
                    assertThat(under(REVISIONS, key).level()).isEqualTo(1);
                    assertThat(under(REVISIONS, key).rounds()).isEqualTo(rounds);
                    assertThat(under(Scene.STANDARD, key).level()).isZero();
                    var mira = mira(1, key);
                    var caster = new Rehearsal(REVISIONS, mira, ogre)
                            .casts(mira, key)
                            .the(mira);
                    assertThat(Slots.left(caster, Slots.reserves(caster.sheet()).get(0)))
                            .isEqualTo(1);
                });
        assertThat(under(REVISIONS, "control-flames").description()).contains("torch");
        assertThat(under(REVISIONS, "light").description()).contains("fixed point");
    }

    @Test
    @Rule("revised.spell.light-blind")
    void lightBlindsForAD4OfRoundsAndEndsWithThatOrASave() {
        var mira = mira(1, "light");
        var play = new Rehearsal(REVISIONS, mira, ogre).rolling(ogre, 12).casts(mira, "light", "Blind a creature");
        assertThat(play.rolls()).contains("1d4");
        play.untilRound(2).then(ogre).is(Condition.BLINDED);
        play.untilRound(4).then(ogre).isNot(Condition.BLINDED);
        assertThat(play.isUnder(mira, "Light")).isFalse();

        var saved = new Rehearsal(REVISIONS, mira, ogre).rolling(ogre, 13).casts(mira, "light", "Blind a creature");
        saved.then(ogre).isNot(Condition.BLINDED);
        assertThat(saved.isUnder(mira, "Light")).isFalse();
    }

    @Test
    @Rule("revised.spell.goodberry")
    void goodberriesKeepForEightHours() {
        var mira = mira(1, "goodberry");
        var play = new Rehearsal(REVISIONS, mira, ogre).casts(mira, "goodberry");
        Aging.of(play.the(mira), 8 * 60 - 1, play);
        assertThat(play.isUnder(mira, "Goodberries")).isTrue();
        Aging.of(play.the(mira), 1, play);
        assertThat(play.isUnder(mira, "Goodberries")).isFalse();
        assertThat(under(REVISIONS, "goodberry").description()).contains("half a day's food or water");
    }

    @Test
    @Rule("revised.spell.enlarge-reduce")
    void enlargeIsOfFirstLevelAndAddsAWeaponDie() {
        var mira = mira(1, "enlarge-reduce");
        var play = new Rehearsal(REVISIONS, mira, tom, ogre).casts(mira, "enlarge-reduce", "Enlarge", tom.id());
        play.does(tom, "Maul").then(ogre).hasLost(3 * 2);
        assertThat(play.rolls()).doesNotContain("1d4");
    }

    @Test
    @Rule("revised.spell.mage-armor")
    void mageArmorTakesThreeOffACriticalHitOnly() {
        var mira = mira(1, "mage-armor");
        var play = new Rehearsal(REVISIONS, mira, ogre).casts(mira, "mage-armor", mira.id());
        play.rolling(ogre, 12).does(ogre, "Club").then(mira).isUnhurt();
        play.rolling(ogre, 13).does(ogre, "Club").then(mira).hasLost(10);
        play.rolling(ogre, 20).does(ogre, "Club").then(mira).hasLost(10 + 7);
    }

    @Test
    @Rule("revised.spell.shield")
    void shieldLastsUntilTheCastersFirstTurnOfTheNextRound() {
        var revised = Scene.REVISED.withAddOn("revised.spell-revisions");
        assertThat(isShieldedAfterHerTurn(Scene.REVISED, 1)).isFalse();
        assertThat(isShieldedAfterHerTurn(revised, 1)).isTrue();
        assertThat(isShieldedAfterHerTurn(revised, 2)).isFalse();
    }

    private boolean isShieldedAfterHerTurn(RuleChoices rules, int round) {
        var mira = mira(1, "shield");
        var play = new Rehearsal(rules, mira, ogre)
                .rolling(mira, 3)
                .rolling(ogre, 14)
                .eager(mira);
        play.does(ogre, "Club", "level-1").then(mira).isUnhurt();
        play.untilRound(round).does(mira, "end-turn");
        assertThat(play.fight().clock().round()).isEqualTo(round);
        return play.isUnder(mira, "Shield");
    }

    @Test
    @Rule("revised.spell.aid")
    void aCreatureLeftWithNoMaximumDiesAsAidEnds() {
        var mira = mira(3, "aid");
        var wraith = Figurine.monster("Wraith")
                .with(draft -> draft.features = List.of(Notation.read(
                        Notation.parse(
                                "{name: Drain, use: action, affects: {picked: {within: 5}}, outcomes: [damage: 100 necrotic, drain]}"),
                        Feature.class)));
        var play = new Rehearsal(REVISIONS, mira, tom, wraith).casts(mira, "aid", tom.id());
        assertThat(play.the(tom).maxHitPoints()).isEqualTo(105);
        play.does(wraith, "Drain", tom.id()).then(tom).is(Life.UP);

        play.byHand(dm -> dm.lift(play.the(tom), "Aid")).untilRound(3).then(tom).is(Life.DEAD);
    }

    @Test
    @Rule("revised.spell.barkskin")
    void barkskinReducesAllButFireAndPsychicByOneMoreThanItsLevel() {
        assertThat(throughBark(REVISIONS, 2, "10 cold")).isEqualTo(10 - 3);
        assertThat(throughBark(REVISIONS, 4, "10 slashing")).isEqualTo(10 - 5);
        assertThat(throughBark(REVISIONS, 7, "10 slashing")).isEqualTo(10 - 6);
        assertThat(throughBark(REVISIONS, 2, "10 fire")).isEqualTo(10);
        assertThat(throughBark(REVISIONS, 2, "10 psychic")).isEqualTo(10);
    }

    /** From a hit on AC 10, which Barkskin no longer raises. */
    private static int throughBark(RuleChoices rules, int level, String damage) {
        var mira = mira(13, "barkskin");
        var biter = Figurine.monster("Biter").attack("Bite", 0, Damage.parse(damage));
        var play = new Rehearsal(rules, mira, biter).casts(mira, "barkskin", "level-" + level, mira.id());
        return 100
                - play.rolling(biter, 10).does(biter, "Bite").the(mira).vitals().hitPoints();
    }

    @Test
    @Rule("revised.spell.bestow-curse")
    void bestowCurseMustHitFirst() {
        var mira = mira(5, "bestow-curse");
        var missed = new Rehearsal(REVISIONS, mira, ogre).rolling(mira, 4).casts(mira, "bestow-curse");
        assertThat(missed.isUnder(ogre, "Cursed")).isFalse();
        var hit = new Rehearsal(REVISIONS, mira, ogre).rolling(mira, 5).casts(mira, "bestow-curse");
        assertThat(hit.isUnder(ogre, "Cursed")).isTrue();
    }

    @Test
    @Rule("revised.spell.call-lightning")
    void laterBoltsTakeABonusAction() {
        var mira = mira(5, "call-lightning");
        var play = new Rehearsal(REVISIONS, mira, ogre).casts(mira, "call-lightning", "all-enemies");
        play.does(mira, "end-turn");
        play.then(ogre).hasLost(6);

        play.does(mira, "Call a bolt", "all-enemies").then(ogre).hasLost(12);
        assertThat(play.the(mira).budget().has(Cost.ACTION)).isTrue();
        assertThat(play.the(mira).budget().has(Cost.BONUS_ACTION)).isFalse();
    }

    @Test
    @Rule("revised.spell.counterspell")
    void counterspellAlwaysChecksAgainstEightAndTwiceTheLevel() {
        // Against a 3rd-level spell the DC is 14, and Mira has +5.
        assertThat(counters(3, 8)).isFalse();
        assertThat(counters(3, 9)).isTrue();
        assertThat(counters(5, 6)).isFalse();
        assertThat(counters(5, 7)).isTrue();
    }

    private boolean counters(int level, int d20) {
        var mira = mira(9, "counterspell");
        var mage = Rehearsal.casting(foe("Mage", "humanoid"), 5, "fly");
        var play = new Rehearsal(REVISIONS, mira, mage).rolling(mira, d20);
        play.casts(mage, "fly", mage.id(), "level-" + level);
        return !play.isUnder(mage, "Fly");
    }

    @Test
    @Rule("revised.spell.dispel-magic")
    void dispelMagicChecksEvenAgainstALowerSpell() {
        // Against a 1st-level spell the DC is 10.
        assertThat(dispels(3, 4)).isFalse();
        assertThat(dispels(3, 5)).isTrue();
        assertThat(dispels(4, 4)).isTrue();
    }

    private boolean dispels(int level, int d20) {
        var mira = mira(9, "dispel-magic");
        var mage = Rehearsal.casting(foe("Mage", "humanoid"), 1, "longstrider");
        var play = new Rehearsal(REVISIONS, mira, mage).casts(mage, "longstrider", mage.id());
        play.rolling(mira, d20).casts(mira, "dispel-magic", "level-" + level, mage.id());
        return !play.isUnder(mage, "Longstrider");
    }

    @Test
    @Rule("revised.spell.fly")
    void flyGivesTwiceTheWalkingSpeedOrSixtyFeet() {
        assertThat(flying(REVISIONS, 25)).isEqualTo(60);
        assertThat(flying(REVISIONS, 40)).isEqualTo(80);
        assertThat(flying(Scene.STANDARD, 40)).isEqualTo(60);
    }

    private int flying(RuleChoices rules, int walking) {
        var mira = mira(5, "fly").speed(walking);
        return new Rehearsal(rules, mira, ogre)
                .casts(mira, "fly", mira.id())
                .the(mira)
                .speed();
    }

    @Test
    @Rule("revised.spell.spirit-guardians")
    void theGuardiansGoWhereTheCasterGoes() {
        var mira = mira(5, "spirit-guardians").at(0, 0);
        var far = ogre.at(8, 0);
        var play = new Rehearsal(REVISIONS, mira, far).casts(mira, "spirit-guardians");
        play.untilRound(2).then(far).isUnhurt();

        play.byHand(dm -> dm.place(play.the(mira), new Square(6, 0)));
        play.untilRound(3).then(far).hasLost(3 * 2);
    }

    @Test
    @Rule("revised.spell.dimension-door")
    void thePassengerMayBeOneSizeLarger() {
        assertThat(comesAlong(Scene.STANDARD, Size.MEDIUM)).isTrue();
        assertThat(comesAlong(Scene.STANDARD, Size.LARGE)).isFalse();
        assertThat(comesAlong(REVISIONS, Size.LARGE)).isTrue();
        assertThat(comesAlong(REVISIONS, Size.HUGE)).isFalse();
    }

    private boolean comesAlong(RuleChoices rules, Size size) {
        var mira = mira(7, "dimension-door").at(0, 0);
        var rider = tom.size(size).at(1, 0);
        var play = new Rehearsal(rules, mira, rider, ogre.at(12, 12));
        play.casts(mira, "dimension-door", rider.id(), new Square(8, 4).label());
        return !new Square(1, 0).equals(play.the(rider).square());
    }

    @Test
    @Rule("revised.spell.sickening-radiance")
    void theRadiancesExhaustionStopsAtSix() {
        var mira = mira(7, "sickening-radiance");
        var play = new Rehearsal(DYING, mira, ogre, foe("Troll", "giant"));
        play.byHand(dm -> dm.setExhaustion(play.the(ogre), 4)).casts(mira, "sickening-radiance", ogre.id());
        play.untilRound(5);
        assertThat(play.the(ogre).vitals().exhaustion()).isEqualTo(6);
        assertThat(play.the(ogre).isAlive()).isTrue();
        play.then(ogre).is(Condition.UNCONSCIOUS);
    }

    @Test
    @Rule("revised.spell.invulnerability")
    void invulnerabilityStopsAllDamageForAMinute() {
        var mira = mira(17, "invulnerability");
        var play = new Rehearsal(REVISIONS, mira, ogre).casts(mira, "invulnerability");
        play.untilRound(10).hurts(mira, "30 force").hurts(mira, "30 psychic");
        play.then(mira).isUnhurt();
        play.untilRound(12).hurts(mira, "30 force").then(mira).hasLost(30);
    }

    @Test
    @Rule("revised.spell.revivify")
    void revivifyLeavesItsTargetStableAtSixLevelsOfExhaustion() {
        var mira = mira(5, "revivify");
        var play = new Rehearsal(DYING, mira, tom, ogre);
        play.byHand(dm -> dm.setExhaustion(play.the(tom), 7)).then(tom).is(Life.DEAD);

        play.casts(mira, "revivify", tom.id()).then(tom).is(Condition.UNCONSCIOUS);
        assertThat(play.the(tom).isAlive()).isTrue();
        assertThat(play.the(tom).vitals().exhaustion()).isEqualTo(6);
    }

    @Test
    @Rule({"revised.restoration.lesser", "revised.restoration.greater", "revised.restoration.upcast"})
    void restorationTakesOneLevelOfExhaustionUpToItsLimit() {
        assertThat(restored("lesser-restoration", 2, 2)).isEqualTo(1);
        assertThat(restored("lesser-restoration", 2, 3)).isEqualTo(3);
        assertThat(restored("lesser-restoration", 3, 3)).isEqualTo(2);
        assertThat(restored("greater-restoration", 5, 5)).isEqualTo(4);
        assertThat(restored("greater-restoration", 5, 6)).isEqualTo(6);
        assertThat(restored("greater-restoration", 6, 6)).isEqualTo(5);
    }

    private int restored(String key, int level, int exhaustion) {
        var mira = mira(11, key);
        var play = new Rehearsal(DYING, mira, tom, ogre);
        play.byHand(dm -> dm.setExhaustion(play.the(tom), exhaustion));
        return play.casts(mira, key, "level-" + level, tom.id(), "Exhaustion")
                .the(tom)
                .vitals()
                .exhaustion();
    }
}
