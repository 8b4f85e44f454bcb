package tablewright.benchmarks;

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

/** Whole fights a second on one core, played by bots on the real engine. */
@State(Scope.Thread)
@Fork(
        value = 2,
        jvmArgs = {"-Xmx256m", "-XX:+UseSerialGC"})
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class HeadlessBenchmark {
    @Param({"standard", "speed", "revised", "acless", "block", "all"})
    public String preset;

    private Fight fight;
    private FightState opening;
    private Table table;

    @Setup
    public void muster() {
        fight = Yardstick.under(preset);
        opening = fight.save();
        table = BotTable.seeded(1);
    }

    @Benchmark
    public Result fight() {
        fight.restore(opening);
        return fight.playOut(table);
    }
}
