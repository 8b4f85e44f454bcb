package tablewright.encounters.fights;

import java.util.Set;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.fights.live.Roster;

/** A viewer's place at one fight, and the proof that they may be there. What they are shown is as new as {@code seen}. */
record Place(long fightId, Membership membership, Set<String> characters, Revisions seen) {

    boolean isDm() {
        return membership.isDm();
    }

    boolean controls(String combatantId) {
        return isDm() || characters.stream().anyMatch(it -> Roster.answersFor(it, combatantId));
    }

    /** Players have a revision of their own, which a secret change does not move. */
    static String channel(long fightId, boolean forDm) {
        return "fight/" + fightId + (forDm ? "/dm" : "/players");
    }

    String channel() {
        return channel(fightId, isDm());
    }
}
