package tablewright.rules.fight;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.effects.Afflicted;

/** The effects on one combatant. The array is replaced and never changed, so a hook may remove its own effect. */
public final class Effects {
    private static final Lasting[] NONE = {};

    private final Combatant bearer;
    private Lasting[] all = NONE;

    public record Lasting(Effect effect, Expiry expiry) {}

    Effects(Combatant bearer) {
        this.bearer = bearer;
    }

    public boolean isEmpty() {
        return all.length == 0;
    }

    public List<Lasting> all() {
        return List.of(all);
    }

    /** The oldest of this type. */
    public <E> @Nullable E first(Class<E> type) {
        for (var lasting : all) {
            if (type.isInstance(lasting.effect())) {
                return type.cast(lasting.effect());
            }
        }
        return null;
    }

    public boolean has(Class<?> type) {
        return first(type) != null;
    }

    public <E> List<E> ofType(Class<E> type) {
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

    /** Returns false if the combatant is immune. */
    public boolean add(Condition condition, Expiry expiry) {
        if (bearer.creature().conditionImmunities().contains(condition)) {
            return false;
        }
        add(new Afflicted(condition), expiry);
        return true;
    }

    public void add(Effect effect, Expiry expiry) {
        var lasting = new Lasting(effect, expiry);
        if (all.length == 0 || !Arrays.asList(all).contains(lasting)) {
            var more = Arrays.copyOf(all, all.length + 1);
            more[all.length] = lasting;
            become(more);
        }
        // Whoever falls unconscious is still on the ground on waking.
        if (effect.imposes().contains(Condition.UNCONSCIOUS)) {
            add(Condition.PRONE, Expiry.NEVER);
        }
    }

    /** The new effect takes the old one's place and expiry. */
    public void replace(Effect old, Effect changed) {
        for (int i = 0; i < all.length; i++) {
            if (all[i].effect().equals(old)) {
                put(i, new Lasting(changed, all[i].expiry()));
            }
        }
    }

    public void remove(Effect effect) {
        removeIf(effect::equals);
    }

    /** Ends the plain condition, but no effect that imposes it along with something else. */
    public void remove(Condition condition) {
        removeIf(effect -> effect instanceof Afflicted it && it.condition() == condition);
    }

    public void removeAll(Class<? extends Effect> type) {
        removeIf(type::isInstance);
    }

    public void removeIf(Predicate<Effect> ended) {
        for (int i = all.length - 1; i >= 0; i--) {
            if (ended.test(all[i].effect())) {
                removeAt(i);
            }
        }
    }

    /** An effect that was to last until the end of the next turn is now in that turn. */
    void turnStarts(String whose) {
        expire(Expiry.Moment.START_OF_NEXT_TURN, whose);
        for (int i = 0; i < all.length; i++) {
            var expiry = all[i].expiry();
            if (expiry.is(Expiry.Moment.END_OF_NEXT_TURN, whose)) {
                put(
                        i,
                        new Lasting(
                                all[i].effect(),
                                new Expiry(Expiry.Moment.END_OF_THIS_TURN, whose, expiry.laterRounds())));
            }
        }
    }

    void expire(Expiry.Moment now, String whose) {
        for (int i = all.length - 1; i >= 0; i--) {
            var expiry = all[i].expiry();
            if (!expiry.is(now, whose)) {
                continue;
            }
            if (expiry.laterRounds() > 0) {
                put(i, new Lasting(all[i].effect(), expiry.later(-1)));
            } else {
                removeAt(i);
            }
        }
    }

    /** These vitals with the effects that outlast the fight. Of two alike, the one that lasts longer counts. */
    Vitals carriedBy(Vitals vitals) {
        var minutes = new LinkedHashMap<Effect, Integer>();
        for (var it : all) {
            int left = it.expiry().equals(Expiry.NEVER) ? Integer.MAX_VALUE : it.expiry().wholeMinutesLeft();
            if (left > 0 && it.effect().outlastsFight()) {
                minutes.merge(it.effect(), left, Math::max);
            }
        }
        var timers = minutes.entrySet().stream()
                .filter(it -> it.getValue() < Integer.MAX_VALUE)
                .map(it -> new Vitals.Timer(it.getKey(), it.getValue()));
        return vitals.carrying(List.copyOf(minutes.keySet()), timers.toList());
    }

    void restore(List<Lasting> saved) {
        if (all.length > 0 || !saved.isEmpty()) {
            become(saved.toArray(NONE));
        }
    }

    private void put(int place, Lasting lasting) {
        var changed = all.clone();
        changed[place] = lasting;
        become(changed);
    }

    private void removeAt(int place) {
        var fewer = all.length == 1 ? NONE : Arrays.copyOf(all, all.length - 1);
        System.arraycopy(all, place + 1, fewer, place, fewer.length - place);
        become(fewer);
    }

    private void become(Lasting[] effects) {
        all = effects;
        bearer.effectsChanged(effects);
    }
}
