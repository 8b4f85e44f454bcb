package tablewright.rules.build;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.build.content.ChoiceKind;

/** Tells what was chosen anew between two states of a character. */
public final class ChangedChoices {
    private ChangedChoices() {}

    /** A line for each choice, with only what went and what came. Scores are left to the numbers that they move. */
    public static List<String> between(Outline before, Outline after) {
        var lines = new ArrayList<String>();
        if (!before.raceName().equals(after.raceName()))
            lines.add("Race: " + before.raceName() + " → " + after.raceName());
        for (var now : after.decisions()) {
            if (now.kind() == ChoiceKind.ABILITY) continue;
            var was = before.decisions().stream()
                    .filter(it -> it.id().equals(now.id()))
                    .findFirst();
            var had = was.map(Decision::picked).orElse(List.of());
            String went = was.orElse(now).textOf(without(had, now.picked()));
            String came = now.textOf(without(now.picked(), had));
            if (!went.isEmpty()) lines.add(now.label() + ": " + went + " → " + (came.isEmpty() ? "given up" : came));
            else if (!came.isEmpty()) lines.add(now.label() + ": " + came);
        }
        return lines;
    }

    private static List<String> without(List<String> all, List<String> others) {
        return all.stream().filter(it -> !others.contains(it)).toList();
    }
}
