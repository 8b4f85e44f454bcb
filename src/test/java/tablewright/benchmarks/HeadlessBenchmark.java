package tablewright.benchmarks;

import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tablewright.rules.bots.BotTable;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Result;
import tablewright.rules.fight.Table;

/** Whole fights a second on one core, played by bots on the real engine. Spells take the compiler long to warm to. */
@State(Scope.Thread)
@Fork(
        value = 1,
        jvmArgs = {"-Xmx256m", "-XX:+UseSerialGC"})
@Warmup(iterations = 20, time = 1)
@Measurement(iterations = 5, time = 1)
public class HeadlessBenchmark {
    /** A {@link Matchup}, a preset and, for a fight on a map, the word {@code grid}. */
    @Param({
        "yardstick standard",
        "yardstick speed",
        "yardstick revised",
        "yardstick acless",
        "yardstick block",
        "yardstick all",
        "party standard",
        "party standard grid",
        "party all",
        "party all grid",
        "dragon standard",
        "casters standard",
        "skirmish standard",
        "battle standard"
    })
    public String setting;

    private Fight fight;
    private FightState opening;
    private Table table;

    @Setup
    public void muster() {
        var words = List.of(setting.split(" ", -1));
        var matchup = Matchup.valueOf(words.get(0).toUpperCase(Locale.ROOT));
        fight = words.contains("grid") ? matchup.onAGridUnder(words.get(1)) : matchup.under(words.get(1));
        opening = fight.save();
        table = BotTable.seeded(1);
    }

    @Benchmark
    public Result fight() {
        fight.restore(opening);
        return fight.playOut(table);
    }
}
