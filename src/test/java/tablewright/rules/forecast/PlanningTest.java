package tablewright.rules.forecast;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlanningTest {
    @Test
    void sixCharactersHalveTheXpOfOneMonster() {
        assertThat(Difficulty.of(nCopies(6, 3), 0, List.of(1800)))
                .isEqualTo(new Difficulty(900, Difficulty.Grade.MEDIUM, List.of(450, 900, 1350, 2400)));
    }

    @Test
    void theMultiplierGoesByTheNumberOfFoesAndTheSizeOfTheParty() {
        var multipliers = Map.of(1, 1.0, 2, 1.5, 3, 2.0, 6, 2.0, 7, 2.5, 10, 2.5, 11, 3.0, 14, 3.0, 15, 4.0);
        multipliers.forEach((foes, multiplier) -> assertThat(
                        Difficulty.of(nCopies(4, 5), 0, nCopies(foes, 100)).adjustedXp())
                .isEqualTo((int) (100 * foes * multiplier)));
        assertThat(Difficulty.of(List.of(1, 1), 4, nCopies(15, 100)).adjustedXp())
                .isEqualTo(7500);
        assertThat(Difficulty.of(nCopies(4, 1), 0, List.of(50)).grade()).isEqualTo(Difficulty.Grade.TRIVIAL);
        assertThat(Difficulty.of(nCopies(4, 20), 0, List.of(155_000)).grade()).isEqualTo(Difficulty.Grade.DEADLY);
        assertThat(Difficulty.of(List.of(), 4, List.of(100))).isEqualTo(new Difficulty(100, null, List.of()));
    }

    @Test
    void theMarginIsAPointInTenThousandFightsAndNeverNothing() {
        assertThat(Margin.widest(10_000)).isCloseTo(0.0098, within(0.0001));
        assertThat(Margin.of(0, 100)).isCloseTo(3.8416 / 103.8416, within(1e-9));
        assertThat(Margin.tellsApart(0.5, 100, 0.6, 100)).isFalse();
        assertThat(Margin.tellsApart(0.5, 1000, 0.6, 1000)).isTrue();
    }

    @Test
    void aLadderKeepsTheProportionsAndFindsTheRungsAroundATarget() {
        var groups = List.of(new Ladder.Group(6, 100), new Ladder.Group(2, 450));
        var ladder = Ladder.inProportion(groups, 40);
        assertThat(ladder.rungs())
                .hasSize(40)
                .startsWith(List.of(1, 0))
                .contains(List.of(3, 1), List.of(6, 2), List.of(12, 4));

        var orcs = Ladder.varying(0, groups, 40);
        for (int count = 2; count <= 38; count++) {
            assertThat(orcs.around(count - 0.5, it -> it.get(0)))
                    .containsExactly(List.of(count - 1, 2), List.of(count, 2));
        }
        assertThat(orcs.around(0, it -> it.get(0))).containsExactly(List.of(1, 2));
        assertThat(orcs.around(99, it -> it.get(0))).containsExactly(List.of(38, 2));
    }
}
