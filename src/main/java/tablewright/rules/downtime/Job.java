package tablewright.rules.downtime;

import java.util.Optional;

/** An approved activity in a character's queue, as {@link Workdays} works on it. */
public interface Job {
    Arrangement terms();

    /** It can use no day of the calendar that ended by then. */
    long approvedOn();

    Headway headway();

    void become(Headway headway);

    /** Empty while somebody's own dice are awaited. */
    Optional<Stint> begin(long day);

    /** Likewise. Whatever an ending brings counts for the jobs that follow. */
    Optional<Verdict> finish(long day);
}
