package tablewright.rules.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.rules.bots.Bot;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Table;

/** A table that plays one step again and again, once for each way in which its dice can fall. */
public final class EveryRoll implements Table {
    /** Past this, exploding dice show 1. What is cut off moves no mean by a millionth. */
    private static final double NEGLIGIBLE = 1e-13;

    private final Map<String, String> answers;
    private final Map<List<Integer>, List<Fall>> fallsByDice = new HashMap<>();
    private final List<Integer> path = new ArrayList<>();
    private final List<Integer> forks = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();
    private final List<int[]> rolled = new ArrayList<>();
    private List<int[]> fixedStart = List.of();
    private String onlyPurpose = "";
    private double chance;

    /** The faces of one roll in rising order, and the chance of those faces in any order. */
    private record Fall(List<Integer> faces, double chance) {}

    /** One way in which the step went. {@code lines} is empty unless only one kind of roll varies. */
    public record Outcome(double chance, List<int[]> rolls, List<Line> lines) {}

    /** {@code answers} holds an option's key or standing key by kind of question. A bot answers the other kinds. */
    public EveryRoll(Map<String, String> answers) {
        this.answers = answers;
    }

    /** The first rolls always show these faces. */
    public EveryRoll startingWith(List<int[]> rolls) {
        fixedStart = rolls;
        return this;
    }

    /** Rolls for any other purpose show 1, and the table listens. */
    public EveryRoll varyingOnly(String purpose) {
        onlyPurpose = purpose;
        return this;
    }

    public double mean(Fight fight, ToDoubleFunction<Outcome> measure) {
        double[] sum = {0};
        forEach(fight, outcome -> sum[0] += outcome.chance() * measure.applyAsDouble(outcome));
        return sum[0];
    }

    /** The fight stands after the step while the visitor looks, and is put back at the end. */
    public void forEach(Fight fight, Consumer<Outcome> visitor) {
        var start = fight.save();
        do {
            chance = 1;
            forks.clear();
            rolled.clear();
            lines.clear();
            fight.step(this);
            visitor.accept(new Outcome(chance, List.copyOf(rolled), List.copyOf(lines)));
            fight.restore(start);
        } while (takeNextPath());
    }

    private boolean takeNextPath() {
        for (int last = path.size() - 1; last >= 0; last--) {
            int next = path.remove(last) + 1;
            if (next < forks.get(last)) {
                path.add(next);
                return true;
            }
        }
        return false;
    }

    @Override
    public int[] roll(Combatant roller, String purpose, int count, int sides) {
        int[] faces;
        if (rolled.size() < fixedStart.size()) {
            faces = fixedStart.get(rolled.size());
        } else if (chance < NEGLIGIBLE || !purpose.startsWith(onlyPurpose)) {
            faces = new int[count];
            Arrays.fill(faces, 1);
        } else {
            faces = fork(fallsByDice.computeIfAbsent(List.of(count, sides), dice -> falls(count, sides)));
        }
        rolled.add(faces);
        return faces;
    }

    private int[] fork(List<Fall> falls) {
        if (forks.size() == path.size()) {
            path.add(0);
        }
        var fall = falls.get(path.get(forks.size()));
        forks.add(falls.size());
        chance *= fall.chance();
        return fall.faces().stream().mapToInt(Integer::intValue).toArray();
    }

    /** No rule cares in which order the dice of one roll land, so such rolls are played once. */
    private static List<Fall> falls(int count, int sides) {
        Map<List<Integer>, Double> chances = Map.of(List.of(), 1.0);
        for (int die = 0; die < count; die++) {
            var longer = new LinkedHashMap<List<Integer>, Double>();
            chances.forEach((faces, likelihood) -> IntStream.rangeClosed(1, sides)
                    .forEach(face -> longer.merge(
                            Stream.concat(faces.stream(), Stream.of(face))
                                    .sorted()
                                    .toList(),
                            likelihood / sides,
                            Double::sum)));
            chances = longer;
        }
        return chances.entrySet().stream()
                .map(it -> new Fall(it.getKey(), it.getValue()))
                .toList();
    }

    @Override
    public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
        String answer = answers.get(question.kind());
        if (answer == null) {
            return Bot.answer(question);
        }
        return question.options().stream()
                .filter(it -> it.standingKey().equals(answer))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public boolean listening() {
        return !onlyPurpose.isEmpty();
    }

    @Override
    public void report(Line line) {
        lines.add(line);
    }
}
