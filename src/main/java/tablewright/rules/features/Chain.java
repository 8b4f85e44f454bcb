package tablewright.rules.features;

import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Table;

/**
 * The table as it is passed down through features that set each other off. None sets itself off, however indirectly,
 * and the whole chain has a bounded length, so that no homebrew can hang a fight.
 */
final class Chain implements Table.Forwarding {
    static final int MAX_LINKS = 1000;
    static final int MAX_DEPTH = 40;

    private final Table table;
    private final @Nullable Chain cause;
    private final Chain first;
    private final Combatant user;
    private final Object what;
    private final int depth;
    private int links;

    private Chain(Table table, @Nullable Chain cause, Combatant user, Object what) {
        this.table = table;
        this.cause = cause;
        this.first = cause == null ? this : cause.first;
        this.user = user;
        this.what = what;
        this.depth = cause == null ? 1 : cause.depth + 1;
    }

    /** Null if this, a feature or the id of a rule, must not be set off now. */
    static @Nullable Table link(Table table, Combatant user, Object what) {
        if (!(table instanceof Chain cause)) {
            return new Chain(table, null, user, what);
        }
        for (var link = cause; link != null; link = link.cause) {
            if (link.user.equals(user) && link.what.equals(what)) {
                return null;
            }
        }
        boolean tooLong = cause.depth >= MAX_DEPTH || ++cause.first.links > MAX_LINKS;
        return tooLong ? null : new Chain(cause.table, cause, user, what);
    }

    @Override
    public Table table() {
        return table;
    }
}
