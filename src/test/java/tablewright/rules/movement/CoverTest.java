package tablewright.rules.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.movement.Maps.drawn;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightOn;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

class CoverTest {
    private final Figurine mira = hero("Mira").wielding(LONGBOW).at(0, 0);
    private final Figurine orc = monster("Orc").at(5, 0);

    private Cover cover(Scene scene) {
        return scene.fight().geometry().cover(scene.fight(), scene.the(mira), scene.the(orc));
    }

    private Cover coverOn(String... rows) {
        return cover(fightOn(drawn(rows), STANDARD, mira, orc));
    }

    @Test
    void theWallsOfACorridorGiveNoneAndAWallAcrossItBarsTheAttack() {
        assertThat(coverOn("......")).isEqualTo(Cover.NONE);
        assertThat(coverOn("...#..")).isEqualTo(Cover.TOTAL);
        assertThat(fightOn(drawn("...#.."), STANDARD, mira, orc).offeredAfter()).doesNotContain("attack-0");
    }

    @Test
    void aCornerGivesPartialCover() {
        orc.at(5, 1);
        assertThat(coverOn("......", "....#.")).isEqualTo(Cover.THREE_QUARTERS);
        mira.at(3, 0);
        assertThat(coverOn("......", "....#.")).isEqualTo(Cover.THREE_QUARTERS);
        mira.at(4, 0);
        assertThat(coverOn("......", "....#.")).isEqualTo(Cover.NONE);
    }

    @Test
    void nothingPassesBetweenTwoWallsThatMeetAtACorner() {
        orc.at(1, 1);
        assertThat(coverOn(".#..", "#...")).isEqualTo(Cover.TOTAL);
    }

    @Test
    void onlyTheBestObstacleCountsAndNotTheOneThatTheArcherStandsBehind() {
        assertThat(coverOn("...hh.")).isEqualTo(Cover.HALF);
        assertThat(coverOn("...qh.")).isEqualTo(Cover.THREE_QUARTERS);
        assertThat(coverOn(".q....")).isEqualTo(Cover.NONE);
    }

    @Test
    void aCreatureOnTheLineGivesHalfCoverUnlessItIsProneOrHidden() {
        var wolf = monster("Wolf").at(3, 0);
        var scene = fightOn(drawn("......"), STANDARD, mira, orc, wolf);
        assertThat(cover(scene)).isEqualTo(Cover.HALF);
        assertThat(scene.fight().geometry().between(scene.fight(), scene.the(mira), scene.the(orc)))
                .containsExactly(scene.the(wolf));
        assertThat(cover(scene.given(wolf, Condition.PRONE))).isEqualTo(Cover.NONE);
        assertThat(cover(fightOn(drawn("......"), STANDARD, mira, orc, wolf.undiscovered())))
                .isEqualTo(Cover.NONE);
    }

    @Test
    void halfCoverAddsTwoToArmorClassAndThreeQuartersFive() {
        fightOn(drawn("....h."), STANDARD, mira, orc)
                .when(mira.attacks(), mira.attackRoll(9))
                .then(orc)
                .isUnhurt();
        fightOn(drawn("....h."), STANDARD, mira, orc).when(mira.attacks(), mira.attackRoll(10), mira.d8(4));
        fightOn(drawn("....q."), STANDARD, mira, orc)
                .when(mira.attacks(), mira.attackRoll(12))
                .then(orc)
                .isUnhurt();
        fightOn(drawn("....q."), STANDARD, mira, orc).when(mira.attacks(), mira.attackRoll(13), mira.d8(4));
    }

    @Test
    void coverAddsToDexteritySavesOnce() {
        for (int face : List.of(9, 10)) {
            fightOn(drawn("....q."), STANDARD, mira, orc)
                    .forcing(mira, Attacks.fireball(15, "1d8"), orc)
                    .when(orc.d20(face), mira.d8(8))
                    .then(orc)
                    .hasLost(face == 10 ? 4 : 8);
        }
    }

    @Test
    void withNoMapTheDmGivesCoverByHand() {
        var archer = hero("Archer").wielding(LONGBOW);
        var goblin = monster("Goblin");
        var byHand = RuleBook.assemble(STANDARD).byHand();
        fightUnder(STANDARD, archer, goblin)
                .given(goblin, byHand.get("half-cover"))
                .when(archer.attacks(), archer.attackRoll(9))
                .then(goblin)
                .isUnhurt();
        assertThat(fightUnder(STANDARD, archer, goblin)
                        .given(goblin, byHand.get("total-cover"))
                        .offeredAfter())
                .doesNotContain("attack-0");
    }
}
