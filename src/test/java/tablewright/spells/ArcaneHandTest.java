package tablewright.spells;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

/** Mira's modifier is +3, and every die but a d20 shows 2. */
class ArcaneHandTest {
    private final Figurine mira = Rehearsal.mira(17, "arcane-hand").at(0, 0);
    private final Figurine ogre = Rehearsal.foe("Ogre", "giant").at(1, 0);

    private Rehearsal play() {
        return new Rehearsal(Scene.STANDARD, mira, ogre);
    }

    @Test
    void aShoveAtPlusEightMustBeatAthleticsAndGoesTwentyFeet() {
        ogre.skill(Skill.ATHLETICS, 5);
        var tied = play().rolling(mira, 10).rolling(ogre, 13).casts(mira, "arcane-hand", "Shove");
        assertThat(tied.the(ogre).square()).isEqualTo(new Square(1, 0));

        var won = play().rolling(mira, 10).rolling(ogre, 12).casts(mira, "arcane-hand", "Shove");
        assertThat(won.the(ogre).square()).isEqualTo(new Square(5, 0));
    }

    @Test
    void itHasAdvantageOnlyAgainstMediumOrSmaller() {
        assertThat(play().casts(mira, "arcane-hand", "Shove").rolls()).contains("2d20");
        ogre.size(Size.LARGE);
        assertThat(play().casts(mira, "arcane-hand", "Shove").rolls()).doesNotContain("2d20");
    }

    @Test
    void itCrushesWhomItGraspsAndLetsGoToPunch() {
        var play = play().casts(mira, "arcane-hand", "level-7", "Grasp");
        play.then(ogre).is(Condition.GRAPPLED);
        assertThat(play.the(ogre).speed()).isZero();

        play.does(mira, "Crush").then(ogre).hasLost(6 * 2 + 3).is(Condition.GRAPPLED);
        play.does(mira, "Arcane Hand", "Punch").then(ogre).isNot(Condition.GRAPPLED);
        assertThat(play.rolls()).contains("6d6", "8d8");
        play.then(ogre).hasLost(15 + 8 * 2);
        assertThat(play.tries(mira, "Crush")).isFalse();
    }

    @Test
    void itCannotGraspTheGargantuan() {
        ogre.size(Size.GARGANTUAN);
        play().casts(mira, "arcane-hand", "Grasp").then(ogre).isNot(Condition.GRAPPLED);
    }

    @Test
    void interposedItGivesTwoToArmorClass() {
        var play = play().casts(mira, "arcane-hand", "Interpose");
        play.rolling(ogre, 11).does(ogre, "Club").then(mira).isUnhurt();
        play.rolling(ogre, 12).does(ogre, "Club").then(mira).hasLost(10);
    }
}
