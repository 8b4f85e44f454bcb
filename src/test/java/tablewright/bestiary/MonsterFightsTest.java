package tablewright.bestiary;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.GRAPPLED;
import static tablewright.rules.content.Condition.PETRIFIED;
import static tablewright.rules.content.Condition.POISONED;
import static tablewright.rules.content.Condition.RESTRAINED;

import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import tablewright.rules.bots.BotTable;
import tablewright.rules.content.Size;
import tablewright.rules.fight.Life;

@QuarkusTest
class MonsterFightsTest extends CreatureScenes {
    @Test
    void aTrollGetsUpAgainUnlessItWasBurned() {
        var troll = srd("troll");
        var scene = hurt(fight(mira, troll), troll, "84 slashing");
        scene.when(mira.endsTurn()).untilAsked().then(troll).hasHitPoints(10);
        scene.when(troll.endsTurn());
        hurt(scene, troll, "10 fire");
        assertThat(scene.fight().isOver()).isFalse();
        scene.when(mira.endsTurn());
        scene.fight().playOut(BotTable.seeded(1));
        scene.then(troll).is(Life.DEAD);
    }

    @Test
    void aZombieSavesAgainstFivePlusTheDamageUnlessThatIsRadiant() {
        var zombie = srd("zombie");
        var scene = hurt(fight(mira, zombie), zombie, "20 slashing");
        hurt(scene, zombie, "8 slashing", zombie.d20(10)).then(zombie).hasHitPoints(1);
        hurt(scene, zombie, "8 slashing", zombie.d20(9)).then(zombie).is(Life.DEAD);
        hurt(fight(mira, zombie), zombie, "22 radiant").then(zombie).is(Life.DEAD);
    }

    @Test
    void aMedusasGazeTakesTwoFailuresOrOneBadOne() {
        var medusa = srd("medusa");
        var scene = fight(mira, medusa).when(mira.picks("No"), mira.d20(13));
        scene.then(mira).is(RESTRAINED).isNot(PETRIFIED);
        scene.when(mira.endsTurn(), medusa.endsTurn(), mira.picks("No"), mira.d20(14), mira.endsTurn(), mira.d20(13))
                .then(mira)
                .is(PETRIFIED);
        fight(mira, medusa).when(mira.picks("No"), mira.d20(9)).then(mira).is(PETRIFIED);
    }

    @Test
    void whoeverLooksAwayFromAMedusaMakesNoSaveAndAttacksBlindly() {
        var medusa = srd("medusa");
        fight(mira, medusa)
                .when(mira.picks("Yes"), mira.attacks(), mira.attackRoll(19, 2))
                .then(medusa)
                .isUnhurt();
    }

    @Test
    void aVampireBitesOnlyWhomItHoldsAndDrinksTheNecroticDamage() {
        var vampire = srd("vampire");
        var scene = fight(vampire, mira).untilAsked();
        hurt(scene, vampire, "30 fire");
        assertThat(scene.askedAfter().labels()).doesNotContain("Bite");
        scene.when(vampire.picks("Unarmed Strike (Grab)"), vampire.attackRoll(10));
        scene.then(mira).isUnhurt().is(GRAPPLED);
        scene.when(vampire.picks("Bite"), vampire.attackRoll(10), vampire.d6(1), vampire.d6(3, 3, 3));
        scene.then(mira).hasHitPoints(200 - 5 - 9);
        assertThat(scene.the(mira).maxHitPoints()).isEqualTo(200 - 9);
        scene.then(vampire).hasLost(30 - 9);
    }

    @Test
    void radiantDamageStopsAVampiresRegenerationForOneTurn() {
        var vampire = srd("vampire");
        var scene = hurt(fight(mira, vampire), vampire, "50 radiant");
        scene.when(mira.endsTurn(), vampire.picks("None"))
                .untilAsked()
                .then(vampire)
                .hasLost(50);
        scene.when(vampire.endsTurn(), mira.endsTurn(), vampire.picks("None"))
                .untilAsked()
                .then(vampire)
                .hasLost(30);
    }

    @Test
    void aVampireKeepsItsWoundsAsABat() {
        var vampire = srd("vampire");
        var scene = hurt(fight(vampire, mira).untilAsked(), vampire, "30 fire")
                .when(vampire.picks("Shapechanger"), vampire.picks("Vampire, Bat Form"));
        scene.then(vampire).hasHitPoints(114);
        assertThat(scene.the(vampire).creature().size()).isEqualTo(Size.TINY);
    }

    @Test
    void aGhastsStenchSparesOnlyThoseWhoHaveSavedAgainstIt() {
        var ghast = srd("ghast");
        var scene = fight(mira, ghast).when(mira.d20(9));
        scene.then(mira).is(POISONED);
        scene.when(mira.endsTurn(), ghast.endsTurn(), mira.d20(10)).then(mira).isNot(POISONED);
        assertThat(scene.askedAfter(mira.endsTurn(), ghast.endsTurn()).keys()).contains("end-turn");
    }

    @Test
    void aBeardedDevilsWoundDeepensWithEachHit() {
        var devil = srd("bearded-devil");
        fight(devil, mira)
                .when(devil.picks("Glaive"), devil.attackRoll(10), devil.d10(1), mira.d20(11))
                .when(devil.endsTurn(), devil.d10(5), mira.endsTurn())
                .when(
                        devil.picks("Glaive"),
                        devil.attackRoll(10),
                        devil.d10(1),
                        devil.endsTurn(),
                        devil.d10(5),
                        devil.d10(5))
                .then(mira)
                .hasLost(4 + 5 + 4 + 10);
    }

    @Test
    void aHydraLosesAHeadToHeavyDamageAndGrowsTwo() {
        var hydra = srd("hydra");
        var scene = hurt(fight(mira, hydra), hydra, "25 slashing").when(mira.endsTurn());
        for (int bite = 0; bite < 4; bite++) {
            scene.when(hydra.attacks(), hydra.attackRoll(1));
        }
        assertThat(scene.askedAfter().labels()).doesNotContain("Bite");
        scene.when(hydra.endsTurn()).untilAsked().then(hydra).hasLost(25 - 20);
    }

    @Test
    void aDuergarThatEnlargesIsLargeAndRollsTwiceItsDice() {
        var duergar = srd("duergar");
        var scene = fight(duergar, mira).when(duergar.picks("Enlarge"), duergar.endsTurn(), mira.endsTurn());
        assertThat(scene.the(duergar).creature().size()).isEqualTo(Size.LARGE);
        scene.when(duergar.picks("War Pick"), duergar.attackRoll(10), duergar.d8(3, 4))
                .then(mira)
                .hasLost(9);
    }

    @Test
    void lightningHealsAFleshGolem() {
        var golem = srd("flesh-golem");
        hurt(hurt(fight(mira, golem), golem, "20 slashing"), golem, "15 lightning")
                .then(golem)
                .hasLost(5);
    }

    @Test
    void aKnightParriesAHitThatTwoMoreArmorClassWouldStop() {
        var knight = srd("knight");
        fight(mira, knight)
                .when(mira.attacks(), mira.attackRoll(17), knight.picks("Use it"))
                .then(knight)
                .isUnhurt();
    }

    @Test
    void whatIsNotComputedIsShownToTheDmAloneWhenItApplies() {
        var stirge = srd("stirge");
        var scene = fight(stirge, mira).untilAsked();
        String note = "It lets go once it has drunk 10 hit points.";
        assertThat(scene.log()).noneMatch(line -> line.contains(note));
        scene.when(stirge.attacks(), stirge.attackRoll(10), stirge.d4(1));
        assertThat(scene.log()).anyMatch(line -> line.contains(note));
        assertThat(scene.playersLog()).noneMatch(line -> line.contains(note));
    }
}
