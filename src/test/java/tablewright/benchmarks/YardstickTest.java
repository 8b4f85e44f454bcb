package tablewright.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tablewright.bestiary.api.Bestiary;
import tablewright.rules.bots.BotTable;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Vitals;
import tablewright.testing.Group;

@QuarkusTest
@Tag("engine-only")
class YardstickTest {
    @Inject
    Bestiary bestiary;

    /** The benchmark has no database, so it writes its three creatures out. They must fight as the real ones do. */
    @Test
    void theBenchmarkPlaysTheBestiarysOwnFight() {
        for (int seed = 0; seed < 20; seed++) {
            var written = Yardstick.under("standard");
            var real = Yardstick.under("standard", creature("veteran"), creature("orc"), creature("ogre"));
            written.playOut(BotTable.seeded(seed));
            real.playOut(BotTable.seeded(seed));
            assertThat(vitals(written)).isEqualTo(vitals(real));
        }
    }

    private StatBlock creature(String key) {
        return bestiary.find(Group.untouched(), key).orElseThrow().statBlock();
    }

    private static List<Vitals> vitals(Fight fight) {
        return fight.combatants().stream().map(it -> it.health().save()).toList();
    }
}
