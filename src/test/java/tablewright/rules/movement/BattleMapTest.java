package tablewright.rules.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tablewright.rules.movement.Maps.drawn;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightOn;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Size;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.fight.geometry.Terrain;
import tablewright.rules.testing.Figurine;

class BattleMapTest {
    private final Figurine mira = hero("Mira");
    private final Figurine orc = monster("Orc");

    @Test
    void aBadMapIsRefusedWithTheReason() {
        var square = new Square(27, 1);
        assertThatThrownBy(() -> BattleMap.empty(61, 10))
                .isInstanceOf(BadInput.class)
                .hasMessage("A map is 4 to 60 squares on each side, not 61 by 10.");
        assertThatThrownBy(() -> new BattleMap(10, 10, List.of(square), List.of(), List.of()))
                .hasMessage("The wall at AB2 is outside the map, which is 10 by 10 squares.");
        var mud = new BattleMap.Patch(square, Set.of(Terrain.MUD));
        assertThatThrownBy(() -> new BattleMap(30, 10, List.of(square), List.of(mud), List.of()))
                .hasMessage("The terrain at AB2 is inside a wall.");
        assertThatThrownBy(() -> new BattleMap.Obstacle(square, Cover.TOTAL)).hasMessageContaining("draw a wall");
    }

    @Test
    void aTokenIsPlacedByHandOnlyWhereItFits() {
        var scene = fightOn(
                drawn("....#.", "......"),
                STANDARD,
                mira.at(0, 0),
                orc.size(Size.LARGE).at(1, 0));
        Consumer<Square> placing = square -> scene.byHand(dm -> dm.place(scene.the(orc), square));
        assertThatThrownBy(() -> placing.accept(new Square(0, 0))).hasMessage("Orc cannot stand at A1: Mira is there.");
        assertThatThrownBy(() -> placing.accept(new Square(3, 0))).hasMessageEndingWith("a wall in the way.");
        assertThatThrownBy(() -> placing.accept(new Square(5, 0))).hasMessageEndingWith("off the map.");
        assertThatThrownBy(() -> placing.accept(new Square(Integer.MAX_VALUE, 0)))
                .hasMessageEndingWith("off the map.");
        placing.accept(new Square(2, 0));
        scene.then(orc).isAt(2, 0);
    }

    @Test
    void thoseWithNoSquareStartWithTheirSideAndApartFromTheOther() {
        var bram = hero("Bram");
        var ogre = monster("Ogre").size(Size.LARGE);
        var scene = fightOn(BattleMap.empty(30, 20), STANDARD, mira, orc, bram, ogre);
        var grid = scene.fight().geometry();
        assertThat(grid.distance(scene.the(mira), scene.the(bram), false)).isEqualTo(5);
        assertThat(grid.distance(scene.the(orc), scene.the(ogre), false)).isEqualTo(5);
        assertThat(grid.distance(scene.the(mira), scene.the(orc), false)).isEqualTo(40);
    }

    @Test
    void aTakenOrWalledStartingSquareGivesWayToTheNearestFreeOne() {
        var wolf = monster("Wolf").at(5, 0);
        var scene = fightOn(drawn(".....#"), STANDARD, mira.at(0, 0), orc.at(0, 0), wolf);
        scene.then(orc).isAt(1, 0);
        scene.then(wolf).isAt(4, 0);
    }

    @Test
    void aCreatureThatGrowsAgainstAWallSpreadsTheOtherWay() {
        var scene = fightOn(drawn("....#.", "....#."), STANDARD, mira.at(0, 0), orc.at(3, 1))
                .given(orc, new Enlarged());
        scene.fight().geometry().refit(scene.fight(), scene.the(orc));
        scene.then(orc).isAt(2, 0);
    }

    private record Enlarged() implements Effect.Reshaping {
        @Override
        public String label() {
            return "Enlarged";
        }

        @Override
        public StatBlock reshape(StatBlock creature) {
            return creature.changed(draft -> draft.size = Size.LARGE);
        }
    }

    @Test
    void aCreatureThatFitsNowhereIsRefused() {
        assertThatThrownBy(() -> fightOn(drawn("......"), STANDARD, mira, orc.size(Size.LARGE)))
                .isInstanceOf(BadInput.class)
                .hasMessage("The map has no room for Orc.");
    }
}
