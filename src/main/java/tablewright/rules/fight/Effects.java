package tablewright.rules.fight;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.effects.Afflicted;

/** The effects on one combatant. The array is replaced and never changed, so a hook may remove its own effect. */
public final class Effects {
    private static final Lasting[] NONE = {};

    private final Set<Condition> immunities;
    private Lasting[] all = NONE;
    /** A bit for each condition among them, because every roll asks about several. */
    private int conditions;

    public record Lasting(Effect effect, Expiry expiry) {}

    Effects(Set<Condition> immunities) {
        this.immunities = immunities;
    }

    public boolean isEmpty() {
        return all.length == 0;
    }

    public List<Lasting> all() {
        return List.of(all);
    }

    void forEach(Consumer<Effect> hook) {
        for (var lasting : all) {
            hook.accept(lasting.effect());
        }
    }

    public <E extends Effect> List<E> ofType(Class<E> type) {
        List<E> found = List.of();
        for (var lasting : all) {
            if (type.isInstance(lasting.effect())) {
                var effect = type.cast(lasting.effect());
                found = found.isEmpty()
                        ? List.of(effect)
                        : Stream.concat(found.stream(), Stream.of(effect)).toList();
            }
        }
        return found;
    }

    public boolean any(Predicate<Effect> test) {
        for (var lasting : all) {
            if (test.test(lasting.effect())) {
                return true;
            }
        }
        return false;
    }

    int conditions() {
        return conditions;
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
        if (!Arrays.asList(all).contains(lasting)) {
            var more = Arrays.copyOf(all, all.length + 1);
            more[all.length] = lasting;
            replace(more);
        }
    }

    public void remove(Effect effect) {
        removeIf(lasting -> lasting.effect().equals(effect));
    }

    public void remove(Condition condition) {
        remove(new Afflicted(condition));
    }

    public void removeAll(Class<? extends Effect> type) {
        removeIf(lasting -> type.isInstance(lasting.effect()));
    }

    /** An effect that was to last until the end of the next turn is now in that turn. */
    void turnStarts(String whose) {
        expire(Expiry.Moment.START_OF_NEXT_TURN, whose);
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

    boolean anyWaitsForATurn() {
        for (var lasting : all) {
            if (lasting.expiry().waitsForATurn()) {
                return true;
            }
        }
        return false;
    }

    private void removeIf(Predicate<Lasting> ended) {
        for (int i = all.length - 1; i >= 0; i--) {
            if (ended.test(all[i])) {
                var fewer = all.length == 1 ? NONE : Arrays.copyOf(all, all.length - 1);
                System.arraycopy(all, i + 1, fewer, i, fewer.length - i);
                replace(fewer);
            }
        }
    }

    void restore(List<Lasting> saved) {
        replace(saved.isEmpty() ? NONE : saved.toArray(NONE));
    }

    private void replace(Lasting[] effects) {
        all = effects;
        conditions = 0;
        for (var lasting : effects) {
            conditions |= lasting.effect() instanceof Afflicted it ? Conditions.bit(it.condition()) : 0;
        }
    }
}
