package tablewright.rules.fight;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tablewright.rules.sheet.Sheet;

/** One side's members, counted again only when one of them falls, rises, hides or leaves. */
final class Ranks {
    private final Combatant[] members;
    private final List<Combatant> targets = new ArrayList<>();
    private Sheet[] sheets = {};
    private boolean anyStanding;
    private boolean anyWaiting;

    Ranks(Side side, List<Combatant> combatants) {
        this.members = combatants.stream().filter(it -> it.side() == side).toArray(Combatant[]::new);
        for (var member : members) {
            note(member.sheet().model());
        }
        recount();
    }

    List<Combatant> targets() {
        return targets;
    }

    Sheet[] sheets() {
        return sheets;
    }

    void note(Sheet sheet) {
        if (!Arrays.asList(sheets).contains(sheet)) {
            sheets = Arrays.copyOf(sheets, sheets.length + 1);
            sheets[sheets.length - 1] = sheet;
        }
    }

    boolean anyStanding() {
        return anyStanding;
    }

    boolean anyIsMissing() {
        return targets.size() < members.length;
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
