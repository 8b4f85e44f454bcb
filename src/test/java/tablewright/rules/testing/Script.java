package tablewright.rules.testing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Table;

/** A table that takes every die and answer from its cues, in order, and fails the test on anything else. */
public final class Script implements Table {
    private final Deque<Cue> cues = new ArrayDeque<>();
    private final List<Line> log = new ArrayList<>();

    /** What the rules wanted next: a decision of some kind, or dice for some purpose and with no options. */
    public record Asked(String who, String kind, List<String> keys, List<String> labels) {}

    /** The script ran out. */
    static final class Unanswered extends AssertionError {
        private static final long serialVersionUID = 1;

        final transient Asked asked;

        Unanswered(Asked asked, String message) {
            super(message);
            this.asked = asked;
        }
    }

    public Script add(Cue... more) {
        for (var cue : more) {
            if (cue instanceof Cue.Several several) {
                several.cues().forEach(this::add);
            } else {
                cues.add(cue);
            }
        }
        return this;
    }

    public boolean isFinished() {
        return cues.isEmpty();
    }

    public void assertFinished() {
        if (!isFinished()) {
            throw new AssertionError("Never asked for: " + cues + story());
        }
    }

    public List<Line> log() {
        return log;
    }

    @Override
    public int[] roll(Combatant roller, String purpose, int count, int sides) {
        String wanted = roller + " rolls " + count + "d" + sides + " for " + purpose;
        var cue = next(new Asked(roller.id(), purpose, List.of(), List.of()), wanted);
        if (cue instanceof Cue.Roll roll
                && roll.who().equals(roller.id())
                && (roll.purpose().isEmpty() || roll.purpose().equals(purpose))
                && roll.sides() == sides
                && roll.faces().size() == count) {
            return roll.faces().stream().mapToInt(Integer::intValue).toArray();
        }
        throw mismatch(wanted, cue);
    }

    @Override
    public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
        var options = question.options();
        var keys = options.stream().map(Choice::key).toList();
        var labels = options.stream().map(Choice::label).toList();
        String wanted = chooser + " is asked \"" + question.prompt() + "\" " + keys;
        var cue = next(new Asked(chooser.id(), question.kind(), keys, labels), wanted);
        if (cue instanceof Cue.Answer answer
                && answer.who().equals(chooser.id())
                && answer.byDm() == question.forDm()) {
            return options.stream()
                    .filter(it ->
                            List.of(it.key(), it.label(), it.standingKey()).contains(answer.option()))
                    .findFirst()
                    .orElseThrow(() -> mismatch(wanted, cue));
        }
        throw mismatch(wanted, cue);
    }

    @Override
    public boolean listening() {
        return true;
    }

    @Override
    public void report(Line line) {
        log.add(line);
    }

    private Cue next(Asked asked, String wanted) {
        if (cues.isEmpty()) {
            throw new Unanswered(asked, wanted + ", but the script has ended." + story());
        }
        return cues.remove();
    }

    private AssertionError mismatch(String wanted, Cue cue) {
        return new AssertionError(wanted + ", but the script says " + cue + story());
    }

    private String story() {
        return log.stream().map(line -> "\n  " + line.text()).collect(Collectors.joining());
    }
}
