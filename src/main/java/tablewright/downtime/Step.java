package tablewright.downtime;

import java.util.List;
import tablewright.rules.downtime.FreeDays;

/** Something that gave or spent days, with what it takes to put it back. */
sealed interface Step {
    /** The calendar moved, between these minutes of the campaign's clock. */
    record Advanced(long from, long to) implements Step {}

    record Granted(int days, List<Long> characters) implements Step {}

    /**
     * One character worked or rolled.
     *
     * @param ledgerLine 0 if nothing changed hands
     */
    record Worked(List<Before> requests, FreeDays days, long ledgerLine) implements Step {}

    record Before(long requestId, Progress progress) {}
}
