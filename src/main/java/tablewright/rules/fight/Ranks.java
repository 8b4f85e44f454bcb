package tablewright.rules.fight;

import java.util.ArrayList;
import java.util.List;

/** One side's members, counted again only when one of them falls, rises, hides or leaves. */
final class Ranks {
    private final Combatant[] members;
    private final List<Combatant> targets = new ArrayList<>();
    private boolean anyStanding;
    private boolean anyWaiting;

    Ranks(Side side, List<Combatant> combatants) {
        this.members = combatants.stream().filter(it -> it.side() == side).toArray(Combatant[]::new);
        recount();
    }

    List<Combatant> targets() {
        return targets;
    }

    boolean anyStanding() {
        return anyStanding;
    }

    boolean hasLost() {
        return !anyStanding && !anyWaiting;
    }

    /** The usual change, which needs no new list. */
    void died(Combatant member) {
        targets.remove(member);
        anyStanding = false;
        for (int i = members.length - 1; i >= 0 && !anyStanding; i--) {
            anyStanding = members[i].isStanding();
        }
    }

    void recount() {
        targets.clear();
        anyStanding = false;
        anyWaiting = false;
        for (var member : members) {
            anyStanding |= member.isStanding();
            anyWaiting |= member.isWaiting();
            if (member.presence() == Combatant.Presence.SEEN && member.health().life() != Life.DEAD) {
                targets.add(member);
            }
        }
    }
}
