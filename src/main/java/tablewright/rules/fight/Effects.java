package tablewright.rules.fight;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.effects.Afflicted;

/** The effects on one combatant. The list is replaced and never changed, so a hook may remove its own effect. */
public final class Effects {
    private final Set<Condition> immunities;
    private List<Lasting> all = List.of();
    private boolean none = true;

    public record Lasting(Effect effect, Expiry expiry) {}

    Effects(Set<Condition> immunities) {
        this.immunities = immunities;
    }

    public boolean isEmpty() {
        return none;
    }

    public List<Lasting> all() {
        return all;
    }

    public <E extends Effect> List<E> ofType(Class<E> type) {
        List<E> found = List.of();
        for (int i = 0; i < all.size(); i++) {
            if (type.isInstance(all.get(i).effect())) {
                found = new ArrayList<>(found);
                found.add(type.cast(all.get(i).effect()));
            }
        }
        return found;
    }

    public boolean any(Predicate<Effect> test) {
        for (int i = 0; i < all.size(); i++) {
            if (test.test(all.get(i).effect())) {
                return true;
            }
        }
        return false;
    }

    public boolean has(Condition condition) {
        return !none && any(effect -> effect instanceof Afflicted it && it.condition() == condition);
    }

    /** Returns false if the combatant is immune. */
    public boolean add(Condition condition, Expiry expiry) {
        if (immunities.contains(condition)) {
            return false;
        }
        add(new Afflicted(condition), expiry);
        return true;
    }

    public void add(Effect effect, Expiry expiry) {
        var lasting = new Lasting(effect, expiry);
        if (!all.contains(lasting)) {
            var more = new ArrayList<>(all);
            more.add(lasting);
            restore(more);
        }
    }

    public void remove(Effect effect) {
        removeIf(lasting -> lasting.effect().equals(effect));
    }

    public void remove(Condition condition) {
        remove(new Afflicted(condition));
    }

    /** An effect that was to last until the end of the next turn is now in that turn. */
    void turnStarts(String whose) {
        removeIf(it -> it.expiry().is(Expiry.Moment.START_OF_NEXT_TURN, whose));
        for (var lasting : all) {
            if (lasting.expiry().is(Expiry.Moment.END_OF_NEXT_TURN, whose)) {
                removeIf(lasting::equals);
                add(lasting.effect(), new Expiry(Expiry.Moment.END_OF_THIS_TURN, whose));
            }
        }
    }

    void expire(Expiry.Moment now, String whose) {
        removeIf(it -> it.expiry().is(now, whose));
    }

    boolean anyExpires() {
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).expiry().moment() != Expiry.Moment.NEVER) {
                return true;
            }
        }
        return false;
    }

    private void removeIf(Predicate<Lasting> ended) {
        var kept = new ArrayList<>(all);
        if (kept.removeIf(ended)) {
            restore(kept);
        }
    }

    void restore(List<Lasting> saved) {
        all = List.copyOf(saved);
        none = all.isEmpty();
    }
}
