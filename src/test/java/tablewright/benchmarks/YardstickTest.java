package tablewright.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tablewright.bestiary.api.Bestiary;
import tablewright.rules.bots.BotTable;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Vitals;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.testing.Group;

@QuarkusTest
@Tag("engine-only")
class YardstickTest {
    @Inject
    Bestiary bestiary;

    /** The benchmark has no database, and takes gear from the tests. Its creatures must fight as the real ones do. */
    @Test
    void theBenchmarkPlaysTheBestiarysOwnFight() {
        for (int seed = 0; seed < 5; seed++) {
            var written = Matchup.YARDSTICK.under("standard");
            var real = Matchup.between(
                    creatures(4, "veteran"),
                    Matchup.both(creatures(10, "orc"), creatures(2, "ogre")),
                    "standard",
                    Geometry.NO_MAP);
            written.playOut(BotTable.seeded(seed));
            real.playOut(BotTable.seeded(seed));
            assertThat(vitals(written)).isEqualTo(vitals(real));
        }
    }

    private List<StatBlock> creatures(int count, String key) {
        return Collections.nCopies(
                count, bestiary.find(Group.untouched(), key).orElseThrow().statBlock());
    }

    private static List<Vitals> vitals(Fight fight) {
        return fight.combatants().stream().map(it -> it.health().save()).toList();
    }
}
