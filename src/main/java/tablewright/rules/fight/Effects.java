package tablewright.rules.fight;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.effects.Afflicted;

/** The effects on one combatant. The array is replaced and never changed, so a hook may remove its own effect. */
public final class Effects {
    static final Borne[] NONE = {};

    private final Combatant bearer;
    private Borne[] all = NONE;

    public record Lasting(Effect effect, Expiry expiry) {}

    Effects(Combatant bearer) {
        this.bearer = bearer;
    }

    public boolean isEmpty() {
        return all.length == 0;
    }

    public List<Lasting> all() {
        return Lists.map(Arrays.asList(all), it -> new Lasting(it.effect, it.expiry));
    }

    /** The oldest of this type. */
    public <E> @Nullable E first(Class<E> type) {
        for (var lasting : all) {
            if (type.isInstance(lasting.effect)) {
                return type.cast(lasting.effect);
            }
        }
        return null;
    }

    /** The oldest of this type that passes the test. */
    public <E> @Nullable E first(Class<E> type, Predicate<E> test) {
        for (var lasting : all) {
            if (type.isInstance(lasting.effect) && test.test(type.cast(lasting.effect))) {
                return type.cast(lasting.effect);
            }
        }
        return null;
    }

    /** Whether it bears one that is equal to this. */
    public boolean contains(Effect effect) {
        for (var lasting : all) {
            if (lasting.is(effect)) {
                return true;
            }
        }
        return false;
    }

    public boolean has(Class<?> type) {
        return first(type) != null;
    }

    public <E> List<E> ofType(Class<E> type) {
        List<E> found = List.of();
        for (var lasting : all) {
            if (type.isInstance(lasting.effect)) {
                found = Lists.plus(found, type.cast(lasting.effect));
            }
        }
        return found;
    }

    public boolean any(Predicate<Effect> test) {
        for (var lasting : all) {
            if (test.test(lasting.effect)) {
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
            become(more, added);
            var watch = bearer.watch();
            if (watch != null) {
                watch.noteGain(added, this);
            }
        }
        // Whoever falls unconscious is still on the ground on waking.
        if (Bits.has(added.gist.imposed(), Condition.UNCONSCIOUS)) {
            add(Condition.PRONE, Expiry.NEVER);
        }
    }

    private boolean bears(Effect effect, Expiry expiry) {
        for (var lasting : all) {
            if (lasting.is(effect) && expiry.equals(lasting.expiry)) {
                return true;
            }
        }
        return false;
    }

    /** The new effect takes the old one's place and expiry. */
    public void replace(Effect old, Effect changed) {
        for (int i = 0; i < all.length; i++) {
            if (all[i].is(old)) {
                var others = all.clone();
                others[i] = new Borne(changed, all[i].expiry);
                becomeAnew(others);
            }
        }
    }

    public void remove(Effect effect) {
        for (int i = all.length - 1; i >= 0; i--) {
            if (all[i].is(effect)) {
                removeAt(i);
            }
        }
    }

    /** Ends the plain condition, but no effect that imposes it along with something else. */
    public void remove(Condition condition) {
        removeIf(effect -> effect instanceof Afflicted it && it.condition() == condition);
    }

    public void removeAll(Class<? extends Effect> type) {
        for (int i = all.length - 1; i >= 0; i--) {
            if (type.isInstance(all[i].effect)) {
                removeAt(i);
            }
        }
    }

    public void removeIf(Predicate<Effect> ended) {
        for (int i = all.length - 1; i >= 0; i--) {
            if (ended.test(all[i].effect)) {
                removeAt(i);
            }
        }
    }

    /** An effect that was to last until the end of the next turn is now in that turn. */
    void turnStarts(String whose) {
        expire(Expiry.Moment.START_OF_NEXT_TURN, whose);
        for (int i = 0; i < all.length; i++) {
            var expiry = all[i].expiry;
            if (expiry.is(Expiry.Moment.END_OF_NEXT_TURN, whose)) {
                all[i].expiry = new Expiry(Expiry.Moment.END_OF_THIS_TURN, whose, expiry.laterRounds());
            }
        }
    }

    void expire(Expiry.Moment now, String whose) {
        for (int i = all.length - 1; i >= 0; i--) {
            var expiry = all[i].expiry;
            if (!expiry.is(now, whose)) {
                continue;
            }
            if (expiry.laterRounds() > 0) {
                all[i].expiry = expiry.later(-1);
            } else {
                removeAt(i);
            }
        }
    }

    boolean anyWaitsFor(String whose) {
        for (var it : all) {
            if (it.expiry.whose().equals(whose)) {
                return true;
            }
        }
        return false;
    }

    /** These vitals with the effects that outlast the fight. Of two alike, the one that lasts longer counts. */
    Vitals carriedBy(Vitals vitals) {
        var minutes = new LinkedHashMap<Effect, Integer>();
        for (var it : all) {
            int left = it.expiry.equals(Expiry.NEVER) ? Integer.MAX_VALUE : it.expiry.wholeMinutesLeft();
            if (left > 0 && it.effect.outlastsFight()) {
                minutes.merge(it.effect, left, Math::max);
            }
        }
        var timers = minutes.entrySet().stream()
                .filter(it -> it.getValue() < Integer.MAX_VALUE)
                .map(it -> new Vitals.Timer(it.getKey(), it.getValue()));
        return vitals.carrying(List.copyOf(minutes.keySet()), timers.toList());
    }

    void restore(List<Lasting> saved) {
        if (all.length > 0 || !saved.isEmpty()) {
            var restored = saved.isEmpty() ? NONE : new Borne[saved.size()];
            for (int i = 0; i < restored.length; i++) {
                restored[i] = new Borne(saved.get(i).effect(), saved.get(i).expiry());
            }
            becomeAnew(restored);
        }
    }

    /** As they are now. Not to be changed. */
    Borne[] borne() {
        return all;
    }

    private void removeAt(int place) {
        var fewer = all.length == 1 ? NONE : new Borne[all.length - 1];
        System.arraycopy(all, 0, fewer, 0, place);
        System.arraycopy(all, place + 1, fewer, place, fewer.length - place);
        var lost = all[place];
        become(fewer, lost);
        var watch = bearer.watch();
        if (watch != null) {
            watch.lapses().note(lost);
        }
    }

    /** With one effect more, or one fewer. */
    private void become(Borne[] effects, Borne changed) {
        all = effects;
        if (changed.cue != 0 || !changed.gist.isBlank()) {
            bearer.effectsChanged(changed.gist.points(), changed.gist.reshaping() != null);
        }
    }

    private void becomeAnew(Borne[] effects) {
        all = effects;
        bearer.effectsChanged(Bits.ALL, /* mayReshape= */ true);
        var watch = bearer.watch();
        if (watch != null) {
            watch.noteAll(this);
        }
    }

    /** Oldest first. */
    List<Effect.Reshaping> reshapings() {
        List<Effect.Reshaping> found = List.of();
        for (var it : all) {
            var reshaping = it.gist.reshaping();
            found = reshaping == null ? found : Lists.plus(found, reshaping);
        }
        return found;
    }
}
