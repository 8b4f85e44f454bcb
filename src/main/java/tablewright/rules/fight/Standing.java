package tablewright.rules.fight;

import java.util.Arrays;
import tablewright.rules.content.feature.Quality;

/** What a combatant's traits and effects come to together, summed up when they change. The sets are {@link Bits}. */
final class Standing {
    private static final Hooks[] NO_HOOKS = {};
    private static final int POINTS = HookPoint.values().length;

    private Inborn inborn;
    private Borne[] effects = Effects.NONE;
    private long points;
    private long pointsOfEffects;
    private long qualities;
    private long conditions;
    private long barredCosts;
    private long marks;
    private long cues;

    /** By point, the hooks that were last listed there. They still hold at the points in {@link #listed}. */
    private final Hooks[][] byPoint = new Hooks[POINTS][];

    private long listed;

    Standing(Inborn inborn) {
        this.inborn = inborn;
        sumUp(effects, Bits.ALL);
    }

    void follow(Inborn changed) {
        inborn = changed;
        sumUp(effects, Bits.ALL);
    }

    /** {@code changedPoints} are those of the effects that have come or gone. */
    void sumUp(Borne[] borne, long changedPoints) {
        long imposed = 0;
        long suspended = 0;
        effects = borne;
        listed &= ~changedPoints;
        pointsOfEffects = 0;
        qualities = inborn.qualities;
        barredCosts = 0;
        marks = 0;
        cues = 0;
        for (var it : borne) {
            pointsOfEffects |= it.gist.points();
            qualities |= it.gist.qualities();
            imposed |= it.gist.imposed();
            suspended |= it.gist.suspended();
            barredCosts |= it.gist.barredCosts();
            marks |= it.gist.marks();
            cues |= it.cue;
        }
        points = inborn.points | pointsOfEffects;
        conditions = imposed & ~suspended;
    }

    /** With all these effects, even those that count for nothing here. */
    Hooks[] hooks(Borne[] borne) {
        if (borne.length == 0) {
            return inborn.all;
        }
        var hooks = Arrays.copyOf(inborn.all, inborn.all.length + borne.length);
        for (int i = 0; i < borne.length; i++) {
            hooks[inborn.all.length + i] = borne[i].effect;
        }
        return hooks;
    }

    Hooks[] hooksAt(HookPoint point) {
        if (!Bits.has(points, point)) {
            return NO_HOOKS;
        }
        return Bits.has(pointsOfEffects, point) ? withEffects(point) : inborn.at(point);
    }

    private Hooks[] withEffects(HookPoint point) {
        if (!Bits.has(listed, point)) {
            byPoint[Bits.place(point)] = list(point);
            listed |= Bits.of(point);
        }
        return byPoint[Bits.place(point)];
    }

    private Hooks[] list(HookPoint point) {
        var own = inborn.at(point);
        int count = own.length;
        for (var it : effects) {
            count += Bits.has(it.gist.points(), point) ? 1 : 0;
        }
        var hooks = new Hooks[count];
        System.arraycopy(own, 0, hooks, 0, own.length);
        int next = own.length;
        for (var it : effects) {
            if (Bits.has(it.gist.points(), point)) {
                hooks[next++] = it.effect;
            }
        }
        return hooks;
    }

    boolean heeds(HookPoint point) {
        return Bits.has(points, point);
    }

    boolean anyEffectStepsIn() {
        return pointsOfEffects != 0;
    }

    /** False is sure. */
    boolean mayHave(Quality quality) {
        return Bits.has(qualities, quality);
    }

    boolean watchesOthers() {
        return inborn.watchesOthers;
    }

    long conditions() {
        return conditions;
    }

    long barredCosts() {
        return barredCosts;
    }

    long cues() {
        return cues;
    }

    boolean is(Gist.Mark mark) {
        return Bits.has(marks, mark);
    }
}
