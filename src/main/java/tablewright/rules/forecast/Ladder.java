package tablewright.rules.forecast;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Numbers of foes, group by group, where each rung has one creature more than the rung below. */
public record Ladder(List<List<Integer>> rungs) {
    /** A group of foes as it is now, with the XP of each. */
    public record Group(int count, int xp) {}

    /** Keeps the groups in proportion, up to {@code room} creatures. The weakest come first, and so go last. */
    public static Ladder inProportion(List<Group> groups, int room) {
        var counts = new ArrayList<>(Collections.nCopies(groups.size(), 0));
        var mostBehind = Comparator.<Integer>comparingDouble(
                        i -> (counts.get(i) + 0.5) / groups.get(i).count())
                .thenComparingInt(i -> groups.get(i).xp());
        var rungs = new ArrayList<List<Integer>>();
        while (rungs.size() < room) {
            int next = IntStream.range(0, groups.size()).boxed().min(mostBehind).orElseThrow();
            counts.set(next, counts.get(next) + 1);
            rungs.add(List.copyOf(counts));
        }
        return new Ladder(rungs);
    }

    /** Changes one group alone, which keeps at least one creature. */
    public static Ladder varying(int group, List<Group> groups, int room) {
        var counts = new ArrayList<>(groups.stream().map(Group::count).toList());
        int others = counts.stream().mapToInt(it -> it).sum() - counts.get(group);
        var rungs = new ArrayList<List<Integer>>();
        for (int count = 1; others + count <= room; count++) {
            counts.set(group, count);
            rungs.add(List.copyOf(counts));
        }
        return new Ladder(rungs);
    }

    /**
     * The rungs on either side of a target risk, or the one at the end if the ladder does not reach it. It climbs from
     * the bottom in doubling steps, because large fights take long to play.
     */
    public List<List<Integer>> around(double target, ToDoubleFunction<List<Integer>> risk) {
        int below = -1;
        int above = rungs.size();
        while (above - below > 1) {
            int tried = above == rungs.size() ? Math.min(2 * (below + 1), above - 1) : (below + above) / 2;
            if (risk.applyAsDouble(rungs.get(tried)) < target) below = tried;
            else above = tried;
        }
        return rungs.subList(Math.max(0, below), Math.min(rungs.size(), above + 1));
    }
}
