package tablewright.downtime;

import java.util.List;
import tablewright.rules.content.Keyed;

/** Where a request stands between its player and the DM. */
enum RequestStatus implements Keyed {
    /** The DM has yet to decide. */
    SUBMITTED,
    /** The DM has agreed, and a player has yet to accept the terms or to consent. */
    OFFERED,
    APPROVED,
    DECLINED,
    WITHDRAWN,
    FINISHED;

    static final List<RequestStatus> OPEN = List.of(SUBMITTED, OFFERED, APPROVED);

    boolean isOpen() {
        return OPEN.contains(this);
    }

    boolean isUndecided() {
        return this == SUBMITTED || this == OFFERED;
    }
}
