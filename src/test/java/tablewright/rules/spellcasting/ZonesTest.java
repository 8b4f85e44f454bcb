package tablewright.rules.spellcasting;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.spellcasting.Casters.all;
import static tablewright.rules.spellcasting.Casters.casts;
import static tablewright.rules.spellcasting.Casters.chips;
import static tablewright.rules.spellcasting.Casters.ogre;
import static tablewright.rules.spellcasting.Casters.wizard;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Size;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.features.Conjuring;
import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Script;

class ZonesTest {
    private final Figurine mira = hero("Mira");
    private final Figurine ogre = ogre("Ogre");

    @Test
    void guardiansStrikeWhoeverEntersOrStartsATurnAndFollowTheirCaster() {
        wizard(mira.at(0, 0), 5, "spirit-guardians");
        var scene = fightUnder(STANDARD, mira, ogre.at(5, 0))
                .when(casts(mira, "spirit-guardians", "option-0"), mira.endsTurn())
                .when(ogre.movesTo(3, 0), ogre.d20(1), mira.d8(1, 1, 1));
        scene.then(ogre).hasLost(3);
        assertThat(scene.the(ogre).speed()).isEqualTo(15);

        scene.when(ogre.endsTurn(), mira.endsTurn(), ogre.d20(1), mira.d8(2, 2, 2), ogre.endsTurn());
        scene.then(ogre).hasLost(9);
        scene.when(mira.movesTo(0, 5));
        assertThat(chips(scene.the(ogre))).isEmpty();
    }

    @Test
    void spikesCanBeLaidWhereNobodyIsAndCostDoubleAndHurtAtEachStep() {
        wizard(mira.at(0, 5), 3, "spike-growth");
        fightUnder(STANDARD, mira, ogre.at(15, 5).speed(20))
                .when(casts(mira, "spike-growth", new Square(11, 5).label()), mira.endsTurn())
                .when(ogre.movesTo(13, 5), mira.d4(1, 2), mira.d4(3, 4))
                .then(ogre)
                .hasLost(10)
                .hasFeetLeft(0);
    }

    @Test
    void aWallRunsBetweenTwoSquares() {
        wizard(mira.at(0, 0), 7, "wall-of-fire");
        var troll = ogre("Troll").at(6, 3);
        var scene = fightUnder(STANDARD, mira, ogre.at(5, 3), troll)
                .when(casts(mira, "wall-of-fire", "F1", "F8"), ogre.d20(1), mira.d8(all(5, 1)), mira.picks("west"))
                .when(mira.endsTurn(), ogre.endsTurn(), mira.d8(all(5, 2)));
        scene.then(ogre).hasLost(15);
        scene.then(troll).isUnhurt();
    }

    @Test
    void withNoMapACreatureLeavesByMovingAndTheDmPutsItBack() {
        wizard(mira, 3, "moonbeam");
        var scene = fightUnder(STANDARD, mira, ogre)
                .when(casts(mira, "moonbeam"), mira.endsTurn(), ogre.d20(13), mira.d10(4, 4))
                .when(ogre.picks("Leave the Moonbeam"), ogre.endsTurn());
        assertThat(chips(scene.the(ogre))).isEmpty();

        scene.byHand(dm -> dm.perform(scene.the(ogre), "zone-mira-1"), ogre.d20(1), mira.d10(1, 1));
        scene.then(ogre).hasLost(4 + 2);
    }

    @Test
    void aTransformedCreatureChangesBackAndTakesWhatIsLeftOver() {
        wizard(mira, 7, "polymorph");
        var scene =
                fightUnder(STANDARD, mira, ogre).when(casts(mira, "polymorph", "ogre"), ogre.d20(1), mira.picks("rat"));
        var victim = scene.the(ogre);
        victim.effects()
                .first(Conjuring.class)
                .become(monster("Rat").hitPoints(3).statBlock(), victim, new Script());
        assertThat(victim.sheet().strikes()).isEmpty();

        scene.byHand(dm -> dm.damage(victim, List.of(Damage.parse("10 fire")), Potency.MUNDANE));
        scene.then(ogre).hasLost(7);
        assertThat(victim.sheet().strikes()).hasSize(1);
        assertThat(chips(scene.the(mira))).isEmpty();
    }

    @Test
    void aWallOfFireBurnsWithinTenFeetOfTheChosenSideOnly() {
        wizard(mira.at(0, 0), 7, "wall-of-fire");
        var troll = ogre("Troll").at(4, 3);
        var giant = ogre("Giant").at(8, 3);
        var scene = fightUnder(STANDARD, mira, ogre.at(7, 3), troll, giant)
                .when(casts(mira, "wall-of-fire", "F1", "F8", "east"), mira.endsTurn())
                .when(ogre.endsTurn(), mira.d8(all(5, 2)), troll.endsTurn(), giant.endsTurn());
        scene.then(ogre).hasLost(10);
        scene.then(troll).isUnhurt();
        scene.then(giant).isUnhurt();
    }

    @Test
    void aLargeCreatureBothInAndBesideAWallOfFireBurnsOnce() {
        wizard(mira.at(0, 0), 7, "wall-of-fire");
        fightUnder(STANDARD, mira, ogre.size(Size.LARGE).at(5, 3))
                .when(casts(mira, "wall-of-fire", "F1", "F8"), ogre.d20(1), mira.d8(all(5, 1)), mira.picks("east"))
                .when(mira.endsTurn(), ogre.endsTurn(), mira.d8(all(5, 2)), mira.endsTurn())
                .then(ogre)
                .hasLost(5 + 10);
    }

    @Test
    void aWallOfForceMovesWhoeverStoodThereAndGivesTotalCoverUntilItEnds() {
        wizard(mira.at(3, 5), 9, "wall-of-force");
        var troll = ogre("Troll").at(5, 1);
        var scene = fightUnder(STANDARD, mira, ogre.at(6, 5).speed(20), troll)
                .when(casts(mira, "wall-of-force", "F1", "F12"));
        var fight = scene.fight();
        assertThat(scene.the(troll).square().x()).isNotEqualTo(5);
        assertThat(fight.geometry().cover(fight, scene.the(mira), scene.the(ogre)))
                .isEqualTo(Cover.TOTAL);
        assertThat(scene.offeredAfter(mira.endsTurn(), ogre.picks("move")))
                .contains("G7")
                .doesNotContain("F6", "E6");

        scene.byHand(dm -> Concentration.end(scene.the(mira), new Script()));
        assertThat(scene.fight().geometry().cover(scene.fight(), scene.the(mira), scene.the(ogre)))
                .isEqualTo(Cover.NONE);
    }

    @Test
    void fogHidesThoseInItAndBehindItFromAllButBlindsight() {
        wizard(mira.at(0, 5), 1, "fog-cloud");
        var behind = ogre("Troll").at(16, 5);
        var aside = ogre("Giant").at(0, 15);
        var bat = ogre("Bat").at(9, 5).withBlindsight();
        var scene =
                fightUnder(STANDARD, mira, ogre.at(10, 5), behind, aside, bat).when(casts(mira, "fog-cloud", "K6"));
        assertThat(List.of(ogre, behind, aside))
                .map(it -> Conditions.perceives(scene.the(mira), scene.the(it)))
                .containsExactly(false, false, true);
        assertThat(List.of(ogre, behind, bat))
                .map(it -> Conditions.perceives(scene.the(it), scene.the(mira)))
                .containsExactly(false, false, true);
    }

    @Test
    void devilsSightSeesThroughDarkness() {
        var warlock =
                Figurine.hero("Vex").with(draft -> draft.features = List.of(Casters.trait(Quality.SEES_IN_DARKNESS)));
        wizard(mira.at(0, 5), 3, "darkness");
        var scene = fightUnder(STANDARD, mira, warlock.at(0, 6), ogre.at(8, 5)).when(casts(mira, "darkness", "I6"));
        assertThat(Conditions.perceives(scene.the(warlock), scene.the(ogre))).isTrue();
        assertThat(Conditions.perceives(scene.the(mira), scene.the(ogre))).isFalse();
    }
}
