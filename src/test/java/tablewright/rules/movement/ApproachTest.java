package tablewright.rules.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.movement.Maps.drawn;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Scene.REVISED;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightOn;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tablewright.rules.bots.BotTable;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

class ApproachTest {
    private static final BattleMap FIELD = BattleMap.empty(40, 10);

    private final Figurine orc = monster("Orc").wielding(MACE).at(0, 0);
    private final Figurine mira = hero("Mira").hitPoints(500).speed(0);

    /** Returns the orc's deeds. */
    private List<String> playRound(Scene scene) {
        var told = new ArrayList<String>();
        var table = new BotTable(new SplittableRandom(1)) {
            @Override
            public boolean listening() {
                return true;
            }

            @Override
            public void report(Line line) {
                if (line.kind() == Line.Kind.DEED && line.text().startsWith("Orc ")) {
                    told.add(line.text().split("[ .]", -1)[1]);
                }
            }
        };
        for (int round = scene.fight().clock().round(); scene.fight().clock().round() == round; ) {
            scene.fight().step(table);
        }
        return told;
    }

    @Test
    void aBotClosesAndAttacksUnderEitherTurnStructure() {
        for (var rules : List.of(STANDARD, REVISED)) {
            var scene = fightOn(FIELD, rules, orc, mira.at(5, 0));
            assertThat(playRound(scene)).containsExactly("moves", "attacks");
            scene.then(orc).isAt(4, 0);
        }
    }

    @Test
    void aBotDashesWhenItCannotAttack() {
        var scene = fightOn(FIELD, STANDARD, orc, mira.at(30, 0));
        assertThat(playRound(scene)).containsExactly("moves", "dashes", "moves");
        scene.then(orc).isAt(12, 0);
    }

    @Test
    void aBotTakesTheLongWayRoundAWall() {
        var scene = fightOn(drawn(".#..", ".#..", ".#..", ".#..", ".#..", "...."), STANDARD, orc, mira.at(2, 0));
        assertThat(playRound(scene)).doesNotContain("attacks");
        assertThat(playRound(scene)).containsExactly("attacks");
    }

    @Test
    void anArcherMovesOnlyAsFarAsItNeedsForAShot() {
        var archer = monster("Orc").wielding(LONGBOW).at(0, 0);
        assertThat(playRound(fightOn(FIELD, STANDARD, archer, mira.at(20, 0)))).containsExactly("attacks");
        var scene = fightOn(drawn(".#........", ".#........", ".........."), STANDARD, archer, mira.at(9, 0));
        assertThat(playRound(scene)).containsExactly("moves", "attacks");
        scene.then(archer).isAt(0, 2);
    }

    @Test
    void aBotThatCannotGetPastAnAllyTakesANearerFreeSquare() {
        var slow = monster("Orc").wielding(MACE).speed(5).at(0, 1);
        var ally = monster("Goblin").speed(0).at(1, 1);
        var scene = fightOn(drawn("..#...", "......", "###..."), REVISED, slow, ally, mira.at(5, 1));
        assertThat(playRound(scene)).containsExactly("moves");
        scene.then(slow).isAt(1, 0);
    }

    @Test
    void aBotWithNoWayThroughStaysWhereItIs() {
        for (var rules : List.of(STANDARD, REVISED)) {
            assertThat(playRound(fightOn(drawn("...#.."), rules, orc, mira.at(5, 0))))
                    .isEmpty();
        }
    }
}
