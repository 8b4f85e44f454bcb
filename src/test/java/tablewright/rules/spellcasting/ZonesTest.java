package tablewright.rules.spellcasting;

import tablewright.rules.features.Conjuring;
import tablewright.rules.content.Damage;
import tablewright.rules.testing.Figurine;
import java.util.List;
import tablewright.rules.content.Potency;
import tablewright.rules.testing.Script;
import tablewright.rules.fight.geometry.Square;
import org.junit.jupiter.api.Test;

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
                .when(casts(mira, "wall-of-fire", "F1", "F8"), ogre.d20(1), mira.d8(all(5, 1)))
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
        var scene = fightUnder(STANDARD, mira, ogre).when(casts(mira, "polymorph", "ogre"), ogre.d20(1), mira.picks("rat"));
        var victim = scene.the(ogre);
        victim.effects().first(Conjuring.class).become(monster("Rat").hitPoints(3).statBlock(), victim, new Script());
        assertThat(victim.sheet().strikes()).isEmpty();

        scene.byHand(dm -> dm.damage(victim, List.of(Damage.parse("10 fire")), Potency.MUNDANE));
        scene.then(ogre).hasLost(7);
        assertThat(victim.sheet().strikes()).hasSize(1);
        assertThat(chips(scene.the(mira))).isEmpty();
    }
}
