package tablewright.rules.downtime;

import java.util.Optional;
import java.util.OptionalLong;

/** A job as it would go if its checks were passed and nobody had to be waited for. No die is rolled for it. */
public final class Projection implements Job {
    private final Arrangement terms;
    private final Stint likely;
    private final Headway start;
    private Headway headway;
    private long endsOn = -1;

    /** {@code likely} stands in for a time that is not rolled yet. */
    public Projection(Arrangement terms, Headway headway, Stint likely) {
        this.terms = terms;
        this.likely = likely;
        this.start = headway.stage() == Headway.Stage.TIME_DUE ? headway.begun(likely) : headway.released();
        this.headway = start;
    }

    /** What the stint in hand will still cost, which is what is reserved for it. */
    public long stillCosts() {
        return start.stillCosts(terms.lifestyle());
    }

    public int daysLeft() {
        return start.daysLeft();
    }

    public int daysWorked() {
        return headway.daysSpent() - start.daysSpent();
    }

    public long copperPaid() {
        return headway.copperSpent() - start.copperSpent();
    }

    /** The day of its check, once the projection has reached it. */
    public OptionalLong endsOn() {
        return endsOn < 0 ? OptionalLong.empty() : OptionalLong.of(endsOn);
    }

    @Override
    public Arrangement terms() {
        return terms;
    }

    @Override
    public long approvedOn() {
        return -1;
    }

    @Override
    public Headway headway() {
        return headway;
    }

    @Override
    public void become(Headway next) {
        headway = next;
    }

    @Override
    public Optional<Stint> begin(long day) {
        return Optional.of(likely);
    }

    @Override
    public Optional<Verdict> finish(long day) {
        endsOn = day;
        return Optional.of(new Verdict.Ended(true, null, Prize.NONE, null));
    }
}
