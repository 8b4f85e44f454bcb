package tablewright.rules.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;


import tablewright.rules.build.Decision;
import tablewright.rules.build.Outline;

/** A number that differs between two sheets. {@code before} or {@code after} is empty where a sheet lacks it. */
public record Difference(String label, String before, String after) {
    /** In the order of the sheets. */
    public static List<Difference> between(ExplainedSheet before, ExplainedSheet after) {
        var was = before.sections();
        var is = after.sections();
        return Stream.concat(
                        IntStream.range(0, was.size()).boxed().flatMap(i -> between(was.get(i), is.get(i))),
                        between(before.capacities(), after.capacities()))
                .toList();
    }

    /** The race and the choices that were made anew. A long list names only what went and what came. */
    public static List<Difference> ofChoices(Outline before, Outline after) {
        var differences = new ArrayList<Difference>();
        differences.add(new Difference("Race", before.facts().race(), after.facts().race()));
        for (var now : after.decisions()) {
            var was = before.decisions().stream().filter(it -> it.id().equals(now.id())).findFirst();
            var had = was.map(Decision::picked).orElse(List.of());
            differences.add(new Difference(
                    now.label(), was.orElse(now).textOf(without(had, now.picked())), now.textOf(without(now.picked(), had))));
        }
        return differences.stream().filter(it -> !it.before.equals(it.after)).toList();
    }

    private static List<String> without(List<String> all, List<String> others) {
        return all.stream().filter(it -> !others.contains(it)).toList();
    }

    private static Stream<Difference> between(List<Entry> was, List<Entry> is) {
        return Stream.concat(was.stream(), is.stream())
                .map(Entry::label)
                .distinct()
                .map(label -> new Difference(label, valueOf(label, was), valueOf(label, is)))
                .filter(it -> !it.before.equals(it.after));
    }

    private static String valueOf(String label, List<Entry> entries) {
        return entries.stream()
                .filter(it -> it.label().equals(label))
                .map(Entry::value)
                .findFirst()
                .orElse("");
    }

    public String text() {
        return label + ": " + (before.isEmpty() ? "none" : before) + " → " + (after.isEmpty() ? "none" : after);
    }
}
