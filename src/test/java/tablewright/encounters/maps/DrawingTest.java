package tablewright.encounters.maps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Size;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Square;

class DrawingTest {
    @Test
    void everySquareIsReadBackFromItsLabel() {
        for (int i = 0; i < BattleMap.MAX_SIDE; i++) {
            var square = new Square(i, BattleMap.MAX_SIDE - 1 - i);
            assertThat(Squares.read(" " + square.label().toLowerCase(Locale.ROOT)))
                    .isEqualTo(square);
        }
    }

    @Test
    void aWallStandsAloneAnObstacleStandsOnTerrainAndTerrainsLayerOnlyWhenAsked() {
        var painting = Painting.read(Map.of("mud", List.of("A1:E1")))
                .paint(Paint.WALL, squares("A1"), false)
                .paint(Paint.read("half-cover"), squares("B1"), false)
                .paint(Paint.read("ice"), squares("C1"), false)
                .paint(Paint.read("ice"), squares("D1"), true)
                .erase(squares("E1"));

        assertThat(painting.ranges())
                .isEqualTo(Map.of(
                        "wall", List.of("A1"),
                        "half-cover", List.of("B1"),
                        "mud", List.of("B1", "D1"),
                        "ice", List.of("C1:D1")));
        assertThat(Painting.of(painting.within(5, 5)).ranges()).isEqualTo(painting.ranges());
    }

    @Test
    void aPaintIsOnePathWithOneRectangleForEachRun() {
        var map = Painting.read(Map.of("wall", List.of("A1:BH1", "C2:A3"))).within(60, 60);

        assertThat(Scenery.of(map, null, "").layers())
                .extracting(Scenery.Layer::path)
                .containsExactly("M0 0h60v1h-60zM0 1h3v1h-3zM0 2h3v1h-3z");
    }

    @Test
    void labelsAreTwoLettersAndANumber() {
        assertThat(Stream.of("Goblin 12", "Goblin B", "Toll keeper", "Mira", "🐉")
                        .map(name -> new Token("", name, new Square(0, 0), 1, Size.MEDIUM, List.of(), "", "").label()))
                .containsExactly("Go12", "GoB", "TK", "Mi", "🐉");
    }

    private static Set<Square> squares(String range) {
        return Squares.inRanges(List.of(range));
    }
}
