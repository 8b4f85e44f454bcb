package tablewright.rules.build;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import tablewright.rules.sheet.Figure;

/** A character's hit point maximum in plain 5e. */
public final class HitPointMaximum {

    private HitPointMaximum() {}

    /** What a Hit Die gives in place of a roll. */
    public static int fixedValue(int sides) {
        return sides / 2 + 1;
    }

    /** Each level gives at least 1, whatever the Constitution. */
    static int shortfall(Build build, int constitution, Library library) {
        return IntStream.range(0, build.levels().size())
                .map(i -> Math.max(0, 1 - die(build, i, library) - constitution))
                .sum();
    }

    static Figure of(Build build, int constitution, Library library) {
        int count = build.levels().size();
        var later = new LinkedHashMap<String, List<Integer>>();
        for (int i = 1; i < count; i++) {
            later.computeIfAbsent(build.levels().get(i).classKey(), key -> new ArrayList<>())
                    .add(die(build, i, library));
        }
        var figure = Figure.of(die(build, 0, library), "at level 1");
        for (var dice : later.entrySet()) {
            figure = figure.plus(
                    dice.getValue().stream().mapToInt(Integer::intValue).sum(),
                    "for " + dice.getValue().size() + "d" + library.hitDie(dice.getKey()));
        }
        return figure.plus(count * constitution, count == 1 ? "CON" : "CON over " + count + " levels")
                .plus(shortfall(build, constitution, library), "for at least 1 a level");
    }

    private static int die(Build build, int index, Library library) {
        var level = build.levels().get(index);
        int sides = library.hitDie(level.classKey());
        if (index == 0) return sides;
        return level.hitPoints() == 0 ? fixedValue(sides) : level.hitPoints();
    }
}
