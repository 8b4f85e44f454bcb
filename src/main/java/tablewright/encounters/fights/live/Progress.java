package tablewright.encounters.fights.live;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.play.api.Answer;
import tablewright.play.api.Habits;
import tablewright.play.api.Orders;
import tablewright.play.api.Prompt;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Line;

/**
 * Where a fight stands.
 *
 * @param settled the state before the action in hand
 * @param habits by combatant id. Undo leaves them alone.
 * @param questionsPut how many questions each combatant has been put, which numbers its next one
 * @param orders what answers for those whose turn it is, if anything does
 * @param award the XP that each character has been given for the fight, or 0
 */
public record Progress(
        FightState settled,
        Action action,
        Map<String, Habits> habits,
        Map<String, Integer> questionsPut,
        @Nullable Orders orders,
        Rulings rulings,
        int award) {

    static Progress opening(FightState state, Map<String, Habits> habits) {
        return new Progress(state, Action.NONE, habits, Map.of(), null, Rulings.NONE, 0);
    }

    /**
     * The action in hand. Running it again from the settled state with its answers leads back here.
     *
     * @param shown the state where it stopped, or null if that is the settled state
     * @param lines what it has told so far, which joins the log when it ends
     * @param editsSinceAnswer the DM's edits since the last answer, which undo takes back first
     */
    public record Action(
            List<Answer> answers,
            @Nullable FightState shown,
            List<Line> lines,
            List<Asked> questions,
            int editsSinceAnswer) {
        static final Action NONE = new Action(List.of(), null, List.of(), List.of(), 0);
    }

    /** An open question. Its id is never used again, which is how a late answer is known to be stale. */
    public record Asked(String id, Prompt prompt) {}

    public FightState shown() {
        return action.shown() == null ? settled : action.shown();
    }

    public Habits habitsOf(String combatantId) {
        return habits.getOrDefault(combatantId, Habits.USUAL);
    }

    /** The chooser may think again about the last choice, until a die is rolled or something comes of it. */
    public boolean canGoBack(Asked asked) {
        var answers = action.answers();
        int chosen = answers.size() - 1;
        while (chosen >= 0 && !answers.get(chosen).byPerson()) {
            chosen--;
        }
        String owner = asked.prompt().key().owner();
        var lines = action.lines();
        return asked.prompt().dice() == null
                && chosen >= 0
                && (lines.isEmpty() || lines.get(lines.size() - 1).kind() == Line.Kind.DEED)
                && answers.subList(chosen, answers.size()).stream()
                        .allMatch(it -> it.faces().isEmpty() && it.key().owner().equals(owner));
    }
}
