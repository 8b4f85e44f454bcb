package tablewright.play.api;

import java.util.List;
import tablewright.rules.fight.Line;

/** How far a rule got with the answers that it was given. */
public sealed interface Run {

    record Finished(List<Line> lines) implements Run {}

    /** {@code answers} now include the dice that the server rolled on the way. */
    record Waiting(List<Line> lines, List<Answer> answers, List<Prompt> prompts) implements Run {}

    /** The rule no longer asks what the answers answer, because the state or the rules have changed. */
    record Misfit() implements Run {}
}
