package tablewright.rules.fight;

import java.util.List;
import java.util.function.Consumer;

/**
 * Where a rule gets every die and every decision, and tells what happened. People, bots or a test's script sit
 * behind it, and the rule cannot tell which.
 */
public interface Table {

    /** The faces are the first {@code count} entries. The array may be reused by the next roll. */
    int[] roll(Combatant roller, String purpose, int count, int sides);

    <T extends Choice> T choose(Combatant chooser, Question<T> question);

    /** Runs parts that do not depend on each other, so that people can answer them in any order. */
    default <T> void together(List<T> parts, Consumer<T> part) {
        for (int i = 0; i < parts.size(); i++) {
            part.accept(parts.get(i));
        }
    }

    /** When nobody listens, rules build no text. */
    default boolean listening() {
        return false;
    }

    default void report(Line line) {}

    /** Reports an outcome. Each {@code {}} takes the next value; naming a hidden combatant makes the line secret. */
    default void tell(String rule, String template, Object... values) {
        tell(Line.Kind.OUTCOME, rule, template, values);
    }

    default void tell(Line.Kind kind, String rule, String template, Object... values) {
        if (listening()) {
            report(Line.of(kind, rule, template, values));
        }
    }

    /** Asks only if there is more than one option. Bots take the first. */
    default <T extends Choice> T pick(Combatant chooser, String kind, String prompt, List<T> options) {
        return options.size() == 1
                ? options.get(0)
                : choose(chooser, new Question.Plain<>(kind, prompt, options, false));
    }

    /** Bots answer {@code usually}. */
    default boolean agrees(Combatant chooser, String kind, String prompt, String yes, String no, boolean usually) {
        return pick(chooser, kind, prompt, Labeled.yesOrNo(yes, no, usually)).value();
    }

    /** A question for the DM about this combatant, where a rule turns on something that only the DM knows. */
    default boolean dmRules(Combatant about, String kind, String prompt, boolean usually) {
        return choose(about, new Question.Plain<>(kind, prompt, Labeled.yesOrNo("Yes", "No", usually), true))
                .value();
    }

    /** A table that changes one thing about another, and leaves the rest to it. */
    interface Forwarding extends Table {
        Table table();

        @Override
        default int[] roll(Combatant roller, String purpose, int count, int sides) {
            return table().roll(roller, purpose, count, sides);
        }

        @Override
        default <T extends Choice> T choose(Combatant chooser, Question<T> question) {
            return table().choose(chooser, question);
        }

        @Override
        default <T> void together(List<T> parts, Consumer<T> part) {
            table().together(parts, part);
        }

        @Override
        default boolean listening() {
            return table().listening();
        }

        @Override
        default void report(Line line) {
            table().report(line);
        }
    }
}
