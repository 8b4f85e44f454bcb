package tablewright.features;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.features.Cast.brute;
import static tablewright.features.Cast.fighter;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.content.Size;
import tablewright.rules.features.Modifiers;
import tablewright.rules.fight.Life;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Script;

class TraitsTest {
    private static final String REGENERATION = """
            - {name: Regeneration, trigger: turn-start, requires: {not: {recently-took: [acid, fire]}}, outcomes: {heal: 10}}
            - {name: Regeneration, modifiers: {has: dies-at-turn-start}}
            """;

    private final Figurine mira = fighter("Mira");

    @Test
    void fireStopsRegenerationForOneTurn() {
        var troll = brute(REGENERATION);
        var scene = fightUnder(STANDARD, mira, troll).byHand(Cast.hurt(troll, "25 fire"));
        var round = Cue.all(mira.endsTurn(), troll.endsTurn());

        scene.when(round).then(troll).hasLost(25);
        scene.when(round).then(troll).hasLost(15);
    }

    @Test
    void aFallenTrollGetsUpUnlessItIsBurned() {
        var troll = brute(REGENERATION);

        var scene = fightUnder(STANDARD, mira, troll).byHand(Cast.hurt(troll, "150 cold"));
        scene.then(troll).is(Condition.UNCONSCIOUS);
        scene.when(mira.endsTurn(), troll.endsTurn())
                .then(troll)
                .hasHitPoints(10)
                .hasEffects("Prone");

        scene.byHand(Cast.hurt(troll, "20 cold"))
                .byHand(Cast.hurt(troll, "1 fire"))
                .when(mira.endsTurn());
        scene.fight().step(new Script());
        scene.then(troll).is(Life.DEAD);
    }

    @Test
    void undeadFortitudeSavesAgainstFivePlusTheDamage() {
        var zombie = brute("""
                - name: Fortitude
                  trigger: would-drop
                  requires: {not: [is: critical, damage-type: radiant]}
                  outcomes: {save: {ability: con, dc: 5, plusDamage: true, success: {fate: keeps-one-hit-point}}}
                """).hitPoints(5);

        fightUnder(STANDARD, mira, zombie)
                .when(mira.attacks(), mira.attackRoll(10), zombie.d20(11))
                .then(zombie)
                .hasHitPoints(1);
        fightUnder(STANDARD, mira, zombie)
                .when(mira.attacks(), mira.attackRoll(10), zombie.d20(10))
                .then(zombie)
                .is(Life.DEAD);
        fightUnder(STANDARD, mira, zombie)
                .when(mira.attacks(), mira.attackRoll(20))
                .then(zombie)
                .is(Life.DEAD);
        fightUnder(STANDARD, mira, zombie)
                .byHand(Cast.hurt(zombie, "5 radiant"))
                .then(zombie)
                .is(Life.DEAD);
    }

    @Test
    void relentlessWorksOnceAndOnlyAgainstSmallBlows() {
        var boar = brute(
                        "- {name: Relentless, trigger: would-drop, limit: {per-rest: 1}, requires: {damage-at-most: 7}, outcomes: {fate: keeps-one-hit-point}}")
                .hitPoints(5);
        var scene = fightUnder(STANDARD, mira, boar);

        scene.byHand(Cast.hurt(boar, "7 fire")).then(boar).hasHitPoints(1);
        scene.byHand(Cast.hurt(boar, "1 fire")).then(boar).is(Life.DEAD);
        fightUnder(STANDARD, mira, boar)
                .byHand(Cast.hurt(boar, "8 fire"))
                .then(boar)
                .is(Life.DEAD);
    }

    @Test
    void aDeathBurstCatchesThoseBesideIt() {
        var mephit = brute(
                        "- {name: Burst, trigger: death, affects: {around: {within: 5}}, outcomes: {save: {ability: dex, dc: 10, damage: 5 fire}}}")
                .hitPoints(5);

        fightUnder(STANDARD, mira, mephit)
                .when(mira.attacks(), mira.attackRoll(10), mira.d20(9))
                .then(mira)
                .hasLost(5);
    }

    @Test
    void absorbedDamageHeals() {
        var golem = brute("- {name: Absorption, modifiers: {absorbs: fire}}");

        fightUnder(STANDARD, mira, golem)
                .byHand(Cast.hurt(golem, "20 cold"))
                .byHand(Cast.hurt(golem, "8 fire"))
                .then(golem)
                .hasLost(12);
    }

    @Test
    void savesHaveAdvantageOnlyAgainstWhatTheTraitNames() {
        var brute = brute("""
                - {name: Magic Resistance, requires: {is: magical}, modifiers: {advantage: saves}}
                - {name: Brave, requires: {against: frightened}, modifiers: {advantage: wisdom-saves}}
                """);
        var roar = new SaveEffect("Roar", Ability.WIS, 12, null, false, Condition.FRIGHTENED, false, Potency.MUNDANE);
        var flash = new SaveEffect("Flash", Ability.WIS, 12, null, false, Condition.BLINDED, false, Potency.MUNDANE);

        fightUnder(STANDARD, mira, brute)
                .forcing(mira, Attacks.fireball(12, "10"), brute)
                .when(brute.d20(2, 12))
                .forcing(mira, roar, brute)
                .when(brute.d20(2, 12))
                .forcing(mira, flash, brute)
                .when(brute.d20(2))
                .then(brute)
                .hasLost(5)
                .hasEffects("Blinded");
    }

    @Test
    void theDmSwitchesASituationOnForAllWhoCare() {
        String shy = "- {name: Shy, requires: {while: In Sunlight}, modifiers: {disadvantage: [attacks, perception]}}";
        var first = brute(shy);
        var second = brute(shy).withId("second");
        var scene = fightUnder(STANDARD, first, second, mira);

        scene.byHand(dm -> dm.perform(scene.the(second), "situation-all-in-sunlight"))
                .when(
                        first.attacks(),
                        first.attackRoll(20, 2),
                        first.endsTurn(),
                        second.picks("search"),
                        second.d20(20, 2))
                .byHand(dm -> dm.perform(scene.the(first), "situation-in-sunlight"));

        scene.then(first).hasEffects();
        scene.then(second).hasEffects("In sunlight");
    }

    @Test
    void aDeafenedBatIsBlindToTheInvisible() {
        var bat = brute("- {name: Echolocation, requires: {it-has: deafened}, modifiers: {has: no-blindsight}}")
                .withBlindsight();

        fightUnder(STANDARD, bat, mira)
                .given(mira, Condition.INVISIBLE)
                .when(bat.attacks(), bat.attackRoll(10))
                .then(mira)
                .hasLost(4);
        fightUnder(STANDARD, bat, mira)
                .given(mira, Condition.INVISIBLE)
                .given(bat, Condition.DEAFENED)
                .when(bat.attacks(), bat.attackRoll(10, 2))
                .then(mira)
                .isUnhurt();
    }

    @Test
    void twoHeadsGrowForOneUnlessItWasSeared() {
        var hydra = brute(
                        "- {name: Heads, modifiers: {heads: {count: 2, diesAfter: 25, healsEach: 10, stoppedBy: fire}}}")
                .multiattack("Bite", "Bite");
        var miss = Cue.all(hydra.attacks(), hydra.attackRoll(2));
        var scene = fightUnder(STANDARD, mira, hydra)
                .untilAsked()
                .byHand(Cast.hurt(hydra, "20 cold"))
                .byHand(Cast.hurt(hydra, "5 cold"));

        assertThat(scene.when(mira.endsTurn(), miss).askedAfter().labels()).doesNotContain("Bite");
        scene.when(hydra.endsTurn(), mira.endsTurn(), miss, miss, miss)
                .then(hydra)
                .hasLost(5);
        scene.byHand(Cast.hurt(hydra, "25 fire"))
                .when(hydra.endsTurn())
                .then(hydra)
                .hasLost(30);
        assertThat(scene.the(hydra).effects().all())
                .extracting(it -> it.effect().label())
                .contains("2 heads");
    }

    @Test
    void aTraitCanWaitForTheFightToStartOrForAWound() {
        var brute = brute("""
                - {name: Unseen, trigger: fight-start, outcomes: {condition: invisible}}
                - {name: Frenzy, trigger: turn-end, requires: {hit-points: 60}, outcomes: {effect: {name: Berserk}}}
                - {name: Freeze, trigger: damaged, requires: {damage-type: cold}, outcomes: {effect: {name: Frozen, modifiers: {has: no-speed}}}}
                """);
        var scene = fightUnder(STANDARD, brute, mira)
                .byHand(Cast.hurt(brute, "39 fire"))
                .when(brute.endsTurn());

        scene.then(brute).hasEffects("Invisible");
        scene.byHand(Cast.hurt(brute, "1 cold"))
                .when(mira.endsTurn(), brute.endsTurn())
                .then(brute)
                .hasEffects("Invisible", "Frozen", "Berserk")
                .hasFeetLeft(0);
    }

    @Test
    void damageThatItIsImmuneToCanStillSetATraitOff() {
        var ooze = brute(
                        "- {name: Quiver, trigger: subjected, requires: {damage-type: slashing}, outcomes: {effect: {name: Swollen, modifiers: {size: large}, ends: {at: start-of-its-next-turn}}}}")
                .trait(DamageTrait.Kind.IMMUNITY, DamageType.SLASHING);
        var scene = fightUnder(STANDARD, mira, ooze).when(mira.attacks(), mira.attackRoll(10));

        scene.then(ooze).isUnhurt();
        assertThat(scene.the(ooze).creature().size()).isEqualTo(Size.LARGE);
        assertThat(scene.when(mira.endsTurn()).untilAsked().the(ooze).creature().size())
                .isEqualTo(Size.MEDIUM);
    }

    @Test
    void companyCanMakeItFearless() {
        var devil = brute("- {name: Steadfast, requires: {ally-within: 30}, modifiers: {immune: frightened}}")
                .at(0, 0);
        var hero = Cast.having(
                        mira,
                        "- {name: Boo, use: action, affects: {picked: {within: 5}}, outcomes: {condition: frightened}}")
                .at(1, 0);

        fightUnder(STANDARD, hero, devil, Figurine.monster("Imp").at(0, 6))
                .when(hero.picks("Boo"))
                .then(devil)
                .hasEffects();
        fightUnder(STANDARD, hero, devil, Figurine.monster("Imp").at(0, 7))
                .when(hero.picks("Boo"))
                .then(devil)
                .hasEffects("Frightened");
    }

    @Test
    void itsAttacksCanNeedDifferentTargets() {
        var brute = brute("- {name: Bite, use: attack, requires: {not: {is: target-attacked}}}")
                .multiattack("Bite", "Bite");
        var tom = fighter("Tom");

        fightUnder(STANDARD, brute, mira, tom)
                .when(brute.attacks(), brute.picks(mira), brute.attackRoll(2), brute.attacks(), brute.attackRoll(10))
                .then(tom)
                .hasLost(4);
    }

    @Test
    void reactionsCanComeBackOnEveryTurn() {
        String parry = "- {name: Parry, use: reaction, trigger: would-be-hit, outcomes: {deflect: 5}}\n";
        var marilith = brute(parry + "- {name: Reactive, modifiers: {has: reaction-every-turn}}");
        var tom = fighter("Tom");

        fightUnder(STANDARD, mira, tom, marilith)
                .when(mira.attacks(), mira.attackRoll(14), marilith.picks("Use it"), mira.endsTurn())
                .when(tom.attacks(), tom.attackRoll(14), marilith.picks("Use it"))
                .then(marilith)
                .isUnhurt();
    }

    @Test
    void recklessnessGivesAdvantageBothWays() {
        var berserker = brute("""
                - name: Reckless
                  use: free
                  trigger: turn-start
                  outcomes: {effect: {modifiers: {advantage: [melee-attacks, attacks-against-it]}, ends: {at: start-of-its-next-turn}}}
                """);
        var scene = fightUnder(STANDARD, berserker, mira)
                .when(berserker.picks("Use it"), berserker.attacks(), berserker.attackRoll(2, 10), berserker.endsTurn())
                .when(mira.attacks(), mira.attackRoll(2, 10), mira.endsTurn(), berserker.picks("No"));

        scene.then(mira).hasLost(4);
        scene.then(berserker).hasLost(6).hasEffects();
    }

    @Test
    void aHouseRulesFigureIsAdjustedByKey() {
        var brute = brute("- {name: Feint, modifiers: {adjust: {figure: Block DC, bonus: 2}}}");
        var scene = fightUnder(STANDARD, brute, mira);

        assertThat(Modifiers.adjustment(scene.the(brute), "block-dc").value()).isEqualTo(2);
        assertThat(Modifiers.adjustment(scene.the(brute), "block-check").value())
                .isZero();
    }
}
