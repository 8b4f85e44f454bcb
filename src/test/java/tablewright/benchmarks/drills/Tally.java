package tablewright.benchmarks.drills;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What happened in one stretch of the load run. Only the driver's one thread writes it. */
final class Tally {
    /** From sending a command until a player's screen has its new board. */
    final List<Long> nanos = new ArrayList<>();

    final List<String> errors = new ArrayList<>();
    int commands;
    int fetches;

    /** Commands that fell due while their table still waited for its last. */
    int skipped;

    double millis(double quantile) {
        if (nanos.isEmpty()) return Double.NaN;
        Collections.sort(nanos);
        return nanos.get((int) Math.ceil(quantile * nanos.size()) - 1) / 1e6;
    }

    void add(Tally other) {
        nanos.addAll(other.nanos);
        errors.addAll(other.errors);
        commands += other.commands;
        fetches += other.fetches;
        skipped += other.skipped;
    }
}
