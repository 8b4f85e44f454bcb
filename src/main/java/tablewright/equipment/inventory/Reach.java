package tablewright.equipment.inventory;

import java.util.List;
import java.util.Set;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Holder;
import tablewright.platform.api.Refusal;

/**
 * Which of the party's holders a member may open, and which they may give to.
 *
 * @param played the holders of a player's own characters
 */
record Reach(Membership member, List<Holder> party, Set<Long> played) {
    List<Holder> controlled() {
        return party.stream().filter(this::controls).toList();
    }

    /** Those that the member knows of. */
    List<Holder> known() {
        return party.stream()
                .filter(holder -> member.isDm() || Desks.isInTheOpen(holder))
                .toList();
    }

    Holder known(long id) {
        return known().stream().filter(holder -> holder.id() == id).findFirst().orElseThrow(Holders::unknown);
    }

    Holder controlled(long id) {
        var holder = known(id);
        if (!controls(holder))
            throw Refusal.forbidden("Only the DM and " + holder.name() + "’s player can open this inventory.");
        return holder;
    }

    void requireDm(String what) {
        if (!member.isDm()) throw Refusal.forbidden("Only the DM can " + what + ".");
    }

    private boolean controls(Holder holder) {
        return member.isDm() || holder.shared() || played.contains(holder.id());
    }
}
