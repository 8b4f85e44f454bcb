package tablewright.rules.fight;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.effects.Afflicted;

/** The effects on one combatant. The array is replaced and never changed, so a hook may remove its own effect. */
public final class Effects {
    private static final Borne[] NONE = {};

    private final Combatant bearer;
    private Borne[] all = NONE;

    public record Lasting(Effect effect, Expiry expiry) {}

    private record Borne(Effect effect, Expiry expiry, Standing standing) {
        Borne(Effect effect, Expiry expiry) {
            this(effect, expiry, Standing.of(effect, expiry));
        }
    }

    Effects(Combatant bearer) {
        this.bearer = bearer;
    }

    public boolean isEmpty() {
        return all.length == 0;
    }

    public List<Lasting> all() {
        return Lists.map(Arrays.asList(all), it -> new Lasting(it.effect(), it.expiry()));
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

    /** The oldest of this type that passes the test. */
    public <E> @Nullable E first(Class<E> type, Predicate<E> test) {
        for (var lasting : all) {
            if (type.isInstance(lasting.effect()) && test.test(type.cast(lasting.effect()))) {
                return type.cast(lasting.effect());
            }
        }
        return null;
    }

    /** Whether it bears one that is equal to this. */
    public boolean contains(Effect effect) {
        for (var lasting : all) {
            if (isSame(effect, lasting.effect())) {
                return true;
            }
        }
        return false;
    }

    /** Most are told apart by their class, with no call to either. */
    private static boolean isSame(Effect one, Effect other) {
        return one.getClass() == other.getClass() && Objects.equals(one, other);
    }

    public boolean has(Class<?> type) {
        return first(type) != null;
    }

    public <E> List<E> ofType(Class<E> type) {
        List<E> found = List.of();
        for (var lasting : all) {
            if (type.isInstance(lasting.effect())) {
                found = Lists.plus(found, type.cast(lasting.effect()));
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
        var added = new Borne(effect, expiry);
        if (!bears(effect, expiry)) {
            var more = new Borne[all.length + 1];
            System.arraycopy(all, 0, more, 0, all.length);
            more[all.length] = added;
            become(more);
        }
        // Whoever falls unconscious is still on the ground on waking.
        if (Bits.has(added.standing().imposed(), Condition.UNCONSCIOUS)) {
            add(Condition.PRONE, Expiry.NEVER);
        }
    }

    private boolean bears(Effect effect, Expiry expiry) {
        for (var lasting : all) {
            if (isSame(effect, lasting.effect()) && expiry.equals(lasting.expiry())) {
                return true;
            }
        }
        return false;
    }

    /** The new effect takes the old one's place and expiry. */
    public void replace(Effect old, Effect changed) {
        for (int i = 0; i < all.length; i++) {
            if (isSame(all[i].effect(), old)) {
                put(i, new Borne(changed, all[i].expiry()));
            }
        }
    }

    public void remove(Effect effect) {
        removeIf(it -> isSame(it, effect));
    }

    /** Ends the plain condition, but no effect that imposes it along with something else. */
    public void remove(Condition condition) {
        removeIf(effect -> effect instanceof Afflicted it && it.condition() == condition);
    }

    public void removeAll(Class<? extends Effect> type) {
        if (has(type)) {
            removeIf(type::isInstance);
        }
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
                retime(i, new Expiry(Expiry.Moment.END_OF_THIS_TURN, whose, expiry.laterRounds()));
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
                retime(i, expiry.later(-1));
            } else {
                removeAt(i);
            }
        }
    }

    /** These vitals with the effects that outlast the fight. Of two alike, the one that lasts longer counts. */
    Vitals carriedBy(Vitals vitals) {
        var minutes = new LinkedHashMap<Effect, Integer>();
        for (var it : all) {
            int left = it.expiry().equals(Expiry.NEVER)
                    ? Integer.MAX_VALUE
                    : it.expiry().wholeMinutesLeft();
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
            become(Lists.map(saved, it -> new Borne(it.effect(), it.expiry())).toArray(NONE));
        }
    }

    /** These hooks, and then the effects that are called at this point. */
    Hooks[] following(Hooks[] inborn, HookPoint point) {
        int count = inborn.length;
        for (var lasting : all) {
            count += Bits.has(lasting.standing().points(), point) ? 1 : 0;
        }
        var hooks = new Hooks[count];
        System.arraycopy(inborn, 0, hooks, 0, inborn.length);
        int next = inborn.length;
        for (var lasting : all) {
            if (Bits.has(lasting.standing().points(), point)) {
                hooks[next++] = lasting.effect();
            }
        }
        return hooks;
    }

    /** These hooks, and then every effect. */
    Hooks[] following(Hooks[] inborn) {
        var hooks = Arrays.copyOf(inborn, inborn.length + all.length);
        for (int i = 0; i < all.length; i++) {
            hooks[inborn.length + i] = all[i].effect();
        }
        return hooks;
    }

    /** Goes through those that have a source, as they are now. */
    void forEachWithASource(Consumer<Effect> action) {
        for (var lasting : all) {
            if (lasting.standing().is(Standing.Mark.HANGS_ON_ANOTHER)) {
                action.accept(lasting.effect());
            }
        }
    }

    /** It waits for the same combatant as before, so nothing has to be summed up again. */
    private void retime(int place, Expiry expiry) {
        all = all.clone();
        all[place] = new Borne(all[place].effect(), expiry, all[place].standing());
    }

    private void put(int place, Borne lasting) {
        var changed = all.clone();
        changed[place] = lasting;
        become(changed);
    }

    private void removeAt(int place) {
        var fewer = all.length == 1 ? NONE : new Borne[all.length - 1];
        System.arraycopy(all, 0, fewer, 0, place);
        System.arraycopy(all, place + 1, fewer, place, fewer.length - place);
        become(fewer);
    }

    private void become(Borne[] effects) {
        all = effects;
        var sum = effects.length == 0 ? Standing.NONE : effects[0].standing();
        for (int i = 1; i < effects.length; i++) {
            sum = sum.and(effects[i].standing());
        }
        bearer.effectsChanged(sum);
    }
}
