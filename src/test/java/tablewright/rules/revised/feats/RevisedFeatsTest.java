package tablewright.rules.revised.feats;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.feats.Cast.bare;
import static tablewright.rules.feats.Cast.fighter;
import static tablewright.rules.feats.Cast.mira;
import static tablewright.rules.feats.Cast.orc;
import static tablewright.rules.feats.Cast.stat;
import static tablewright.rules.feats.Cast.strike;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.CHAIN_MAIL;
import static tablewright.rules.testing.Gear.JAVELIN;
import static tablewright.rules.testing.Gear.LEATHER;
import static tablewright.rules.testing.Gear.LIGHT_CROSSBOW;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.bots.BotTable;
import tablewright.rules.build.Built;
import tablewright.rules.build.Proficiency;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Range;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.content.Skill;
import tablewright.rules.content.Weapon;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.feats.Wreathed;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.deeds.Reactions;
import tablewright.rules.maneuvers.ShieldMaster;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Rack;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;
import tablewright.testing.Rule;

class RevisedFeatsTest {
    private static final RuleChoices RULES = STANDARD.withAddOn(RevisedFeats.KEY);

    private final Figurine orc = orc();
    private final Figurine mira = hero("Mira");

    private static Built with(String feat, int strength, int dexterity, Weapon... weapons) {
        return fighter(strength, dexterity, weapons)
                .under(RULES)
                .choosing("protection")
                .with(feat);
    }

    @Test
    @Rule("revised.feat.long-thrower")
    void aLongThrowHasThreeTimesTheNormalRangeAndTwiceTheLong() {
        var thrower = with("long-thrower", 16, 10, JAVELIN);
        assertThat(strike(thrower, "Javelin (long throw)").attack().range()).isEqualTo(new Range(90, 240));
        fightUnder(RULES, mira(thrower).at(0, 0), orc.at(18, 0))
                .when(mira.picks("Javelin (long throw)"), mira.attackRoll(10), mira.d6(1))
                .then(orc)
                .hasLost(4);
        fightUnder(RULES, mira(thrower).at(0, 0), orc.at(4, 0))
                .when(mira.picks("power-long-thrower"), mira.attackRoll(10), mira.d6(1))
                .then(orc)
                .hasLost(14);
    }

    @Test
    @Rule("revised.feat.long-thrower-one-benefit")
    void coverIsIgnoredOnlyByAThrowWithNoOtherBenefit() {
        var scene = fightUnder(
                RULES,
                mira(with("long-thrower", 16, 10, JAVELIN)).at(0, 0),
                hero("Tor").at(2, 0),
                orc.at(4, 0));
        assertThat(scene.toldAfter(mira.picks("Javelin (thrown)"), mira.attackRoll(5)))
                .anyMatch(it -> it.startsWith("Mira hits"));
        assertThat(scene.toldAfter(mira.picks("Javelin (long throw)"), mira.attackRoll(6)))
                .anyMatch(it -> it.startsWith("Mira misses"));
        assertThat(scene.toldAfter(mira.picks("power-long-thrower"), mira.attackRoll(11)))
                .anyMatch(it -> it.startsWith("Mira misses"));
    }

    @Test
    @Rule("revised.feat.sharpshooter")
    void aSharpshooterHasOneBenefitAnAttack() {
        var scene = fightUnder(
                RULES,
                mira(with("sharpshooter", 10, 16, Rack.SLING)).at(0, 0),
                hero("Tor").at(4, 0),
                orc.at(8, 0));
        assertThat(scene.toldAfter(mira.attacks(), mira.picks("range"), mira.attackRoll(6)))
                .anyMatch(it -> it.startsWith("Mira misses: 11 against AC 12"));
        assertThat(scene.toldAfter(mira.attacks(), mira.picks("cover"), mira.attackRoll(5, 19)))
                .contains("Mira hits: 10 against AC 10.");
        scene.when(mira.picks("power-sharpshooter"), mira.attackRoll(12, 19), mira.d4(1))
                .then(orc)
                .hasLost(14);
    }

    @Test
    @Rule("revised.feat.reactive")
    void reactiveAnswersTwoTriggersAndNoThird() {
        var second = monster("Second").at(1, 2);
        var third = monster("Third").at(0, 1);
        var swing = Cue.all(mira.picks("attack-0"), mira.attackRoll(1));
        var scene = fightUnder(
                        RULES,
                        orc.at(2, 1),
                        second,
                        third,
                        mira(with("reactive", 16, 10, MACE)).at(1, 1))
                .when(orc.movesTo(4, 1), swing, orc.endsTurn(), second.movesTo(1, 4), swing, second.endsTurn());
        scene.when(third.movesTo(-2, 1)).then(third).isAt(-2, 1);
        scene.when(third.endsTurn()).untilAsked().then(mira).hasEffects("Second reaction");
    }

    @Test
    @Rule("revised.feat.reactive")
    void oneMoveWithNoMapIsOneTrigger() {
        var scene = fightUnder(RULES, orc, mira(with("reactive", 16, 10, MACE))).when(orc.moves(10));
        var reactor = scene.the(mira);
        scene.byHand(dm -> dm.react(reactor)).when(mira.picks("attack-0"), mira.attackRoll(1));
        assertThat(reactor.budget().has(Cost.REACTION)).isTrue();
        assertThat(Reactions.open(reactor, scene.fight())).isEmpty();
    }

    @Test
    @Rule("revised.feat.crossbow-expert-spells")
    void aCrossbowExpertsSpellsAreStillHinderedBesideAnEnemy() {
        var bolt = Attacks.natural("Bolt", 4, Potency.SPELL, new Range(60, 60), Attacks.fire("5"));
        var expert = mira(with("crossbow-expert", 10, 16, LIGHT_CROSSBOW))
                .with(it -> it.attacks = List.of(it.attacks.get(0), bolt))
                .at(0, 0);
        fightUnder(RULES, expert, orc.at(1, 0))
                .when(mira.picks("Bolt"), mira.attackRoll(19, 1))
                .then(orc)
                .isUnhurt();
        fightUnder(STANDARD, expert, orc)
                .when(mira.picks("Bolt"), mira.attackRoll(19))
                .then(orc)
                .hasLost(5);
        fightUnder(RULES, expert, orc)
                .when(mira.attacks(), mira.attackRoll(10), mira.d8(1))
                .then(orc)
                .hasLost(4);
    }

    @ParameterizedTest
    @CsvSource({"crossbow-light, 3", "crossbow-heavy, 1"})
    @Rule("revised.feat.crossbow-expert-loading")
    void withPlainWeaponsEachLaterShotTakesTheInteractionOrTheBonusAction(String key, int shots) {
        var crossbow = key.equals(LIGHT_CROSSBOW.key()) ? LIGHT_CROSSBOW : Rack.HEAVY_CROSSBOW;
        var scene = fightUnder(
                RULES,
                mira(bare(Built.of("fighter", 20), 10, 16, crossbow)
                        .under(RULES)
                        .with("crossbow-expert")),
                orc);
        for (int i = 0; i < shots; i++) {
            scene.when(mira.attacks(), mira.attackRoll(1));
        }
        assertThat(scene.offeredAfter()).doesNotContain("attack-0");
    }

    @Test
    @Rule("revised.feat.durable")
    void durableSavesAgainstExhaustionWithAdvantage() {
        var scene = fightUnder(RULES, mira(with("durable", 10, 10)), orc);
        var tough = scene.the(mira);
        assertThat(SavingThrow.againstExhaustion(tough, "March", 15)
                        .succeeds(scene.fight(), new Script().add(mira.d20(1, 18))))
                .isTrue();
        assertThat(SavingThrow.plain(tough, tough, "Poison", Ability.CON, 15)
                        .succeeds(scene.fight(), new Script().add(mira.d20(1))))
                .isFalse();
    }

    @Test
    @Rule("revised.feat.elemental-adept")
    void anAdeptResistsItsTypeAndIgnoresResistanceToIt() {
        var breath = new SaveEffect("Breath", Ability.DEX, 25, Attacks.fire("2d6"), true, null, true, Potency.MUNDANE);
        var scene = fightUnder(
                        RULES,
                        mira(with("elemental-adept", 10, 10).choosing("fire")),
                        orc.trait(DamageTrait.Kind.RESISTANCE, DamageType.FIRE))
                .forcing(mira, breath, orc)
                .when(orc.d20(1), mira.d6(1, 6))
                .forcing(orc, breath, mira)
                .when(mira.d20(1), orc.d6(4, 6))
                .forcing(mira, Attacks.fireball(25, "2d6"), orc)
                .when(orc.d20(1), mira.d6(1, 1));
        scene.then(orc).hasLost(7 + 2);
        scene.then(mira).hasLost(5);
    }

    @ParameterizedTest
    @CsvSource({"13, 3, 3", "18, 3, 5"})
    @Rule("revised.feat.grappler-damage")
    void aGrappleDealsTheDieOrTheUnarmedStrike(int strength, int face, int damage) {
        fightUnder(RULES, mira(with("grappler", strength, 10)), orc)
                .when(mira.picks("grapple"), mira.d20(18), orc.d20(2), mira.d4(face))
                .then(orc)
                .is(Condition.GRAPPLED)
                .hasLost(damage);
    }

    @Test
    @Rule("revised.feat.grappler-restrain")
    void aPinHalvesTheGrapplersSpeedAndStopsItsTarget() {
        var wins = Cue.all(mira.d20(18), orc.d20(2));
        var scene = fightUnder(RULES, mira(with("grappler", 16, 10)), orc)
                .when(
                        mira.picks("grapple"),
                        wins,
                        mira.d4(1),
                        mira.endsTurn(),
                        orc.endsTurn(),
                        mira.picks("pin"),
                        wins);
        scene.then(orc).is(Condition.RESTRAINED).hasFeetLeft(0);
        scene.then(mira).isNot(Condition.RESTRAINED).hasFeetLeft(15);
    }

    @Test
    @Rule("revised.feat.shield-master")
    void aShieldMasterShovesWithoutAttacking() {
        var rules = STANDARD.with(ShieldMaster.TOPIC, "revised");
        var scene = fightUnder(
                        rules,
                        mira(with("shield-master", 16, 10, MACE).shields(SHIELD).under(rules)),
                        orc)
                .when(mira.picks("shield-shove"), mira.d20(18), orc.d20(2), mira.picks("prone"));
        scene.then(orc).is(Condition.PRONE);
        assertThat(scene.the(mira).budget().has(Cost.ACTION)).isTrue();
    }

    @Test
    @Rule("revised.feat.dragon-hide")
    void dragonHideReducesMundaneCriticalHitsUnlessArmorDoesMore() {
        var scaled = with("dragon-hide", 10, 10).race("dragonborn");
        var critical = Cue.all(orc.attacks(), orc.attackRoll(20), orc.d8(5, 5));
        fightUnder(RULES, orc, mira(scaled)).when(critical).then(mira).hasLost(13 - 3);
        fightUnder(RULES, orc, mira(scaled))
                .when(orc.attacks(), orc.attackRoll(19), orc.d8(5))
                .then(mira)
                .hasLost(8);
        var enchanted = orc().with(it -> it.attacks = List.of(it.attacks.get(0).withPotency(Potency.MAGIC_WEAPON)));
        fightUnder(RULES, enchanted, mira(scaled)).when(critical).then(mira).hasLost(13);
        var armored = RULES.with(Topic.ARMOR, "revised");
        fightUnder(armored, orc, mira(scaled.wearing(CHAIN_MAIL)))
                .when(critical)
                .then(mira)
                .hasLost(13 - 6);
        fightUnder(armored, orc, mira(scaled.wearing(LEATHER)))
                .when(critical)
                .then(mira)
                .hasLost(13 - 3);
    }

    @Test
    @Rule({"revised.feat.prodigy-proficiencies", "revised.feat.prodigy-expertise"})
    void aProdigyLearnsThreeThingsAndHasThreeMoreWithOne() {
        var prodigy = with("prodigy", 10, 14).choosing("stealth", "draconic", "thieves-tools", "skill:stealth");
        assertThat(prodigy.outline().proficiencies().stream().map(Proficiency::id))
                .contains("skill:stealth", "language:draconic", "tool:thieves-tools")
                .hasSize(with("reactive", 10, 14).outline().proficiencies().size() + 3);
        assertThat(prodigy.sheet().skill(Skill.STEALTH).value()).isEqualTo(2 + 2 + 3);
        var smith = with("prodigy", 10, 14).choosing("stealth", "smiths-tools", "tool:smiths-tools");
        assertThat(smith.sheet().skill(Skill.STEALTH).value()).isEqualTo(2 + 2);
        assertThat(stat(smith, Proficiency.words("smiths-tools"))).isEqualTo("+5");
    }

    @Test
    @Rule("revised.feat.ritual-caster")
    void afterTheFirstTwoARitualOfAnyClassCanBeCopied() {
        var scribe = with("ritual-caster", 10, 10).choosing("ritual-caster-wizard");
        assertThat(scribe.statBlock().spellcasting().sources().get(0).rituals())
                .hasSize(2)
                .allMatch(it -> it.classes().contains("wizard"));
        assertThat(scribe.choosing("speak-with-animals")
                        .statBlock()
                        .spellcasting()
                        .sources())
                .flatExtracting(Spellcasting.Source::rituals)
                .extracting(Spell::key)
                .hasSize(3)
                .contains("speak-with-animals");
        assertThat(with("ritual-caster", 10, 10)
                        .under(STANDARD)
                        .choosing("ritual-caster-wizard")
                        .outline()
                        .decisions())
                .noneMatch(it -> it.offer("speak-with-animals").isPresent());
    }

    @Test
    @Rule("revised.feat.flames-of-phlegethos")
    void theFlamesLastUntilTheNextRoundEnds() {
        var tiefling = bare(Built.of("wizard", 1), 10, 10)
                .race("tiefling")
                .with("flames-of-phlegethos")
                .choosing("fire-bolt");
        for (boolean revised : List.of(true, false)) {
            var rules = revised ? RULES : STANDARD;
            var scene = fightUnder(rules, mira(tiefling.under(rules)).with(it -> it.routines = List.of()), orc);
            String bolt = scene.askedAfter().labels().stream()
                    .filter(it -> it.startsWith("Fire Bolt"))
                    .findFirst()
                    .orElse("cast");
            scene.when(
                            mira.picks(bolt),
                            mira.attackRoll(15),
                            mira.d10(1),
                            mira.d10(6),
                            mira.endsTurn(),
                            orc.endsTurn(),
                            mira.endsTurn())
                    .when(orc.attacks(), orc.attackRoll(19), orc.d8(1), revised ? mira.d4(3) : Cue.all())
                    .then(orc)
                    .hasLost(revised ? 6 + 3 : 6);
            assertThat(scene.when(orc.endsTurn()).the(mira).effects().has(Wreathed.class))
                    .isFalse();
        }
    }

    @Test
    void amongCyclesTheSecondReactionComesBackWithTheRound() {
        var rules = Scene.REVISED.withAddOn(RevisedFeats.KEY);
        var scene = fightUnder(rules, orc, mira(with("reactive", 16, 10, MACE).under(rules)));
        var reactor = scene.the(mira);
        var bots = new BotTable(new SplittableRandom(1));
        for (int round = 1; round <= 2; round++) {
            for (boolean another : List.of(true, false)) {
                reactor.budget().spend(Cost.REACTION);
                scene.fight().step(bots);
                assertThat(reactor.budget().has(Cost.REACTION)).isEqualTo(another);
            }
            while (scene.fight().clock().round() == round) {
                scene.fight().step(bots);
            }
        }
    }
}
