package tablewright.encounters.fights.live;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.play.api.Answer;
import tablewright.play.api.Run;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Line;

/** The action that waits for a person: its answers so far, what it has told, and the state where it stopped. */
final class ActionInHand {
    private final OpenQuestions questions;
    private List<Answer> answers;
    private List<Line> told;
    private @Nullable FightState shown;
    private int editsSinceAnswer;

    ActionInHand(Progress progress) {
        this.questions = new OpenQuestions(progress);
        this.answers = progress.action().answers();
        this.told = progress.action().lines();
        this.shown = progress.action().shown();
        this.editsSinceAnswer = progress.action().editsSinceAnswer();
    }

    Progress.Action save(FightState settled) {
        return new Progress.Action(
                answers, settled.equals(shown) ? null : shown, told, questions.open(), editsSinceAnswer);
    }

    Map<String, Integer> questionsPut() {
        return questions.counts();
    }

    List<Answer> answers() {
        return answers;
    }

    boolean isAnsweredByAPerson() {
        return answers.stream().anyMatch(Answer::byPerson);
    }

    List<Line> told() {
        return told;
    }

    /** An action tells its lines again each time that it is run. */
    List<Line> notYetTold(List<Line> lines) {
        return lines.stream().filter(line -> !told.contains(line)).toList();
    }

    void add(Answer answer) {
        answers = Stream.concat(answers.stream(), Stream.of(answer)).toList();
        editsSinceAnswer = 0;
        questions.close(answer.key());
    }

    /** Drops the last answer that a person gave, and those that followed from it. */
    void goBack() {
        int lastByPerson = answers.size() - 1;
        while (!answers.get(lastByPerson).byPerson()) {
            lastByPerson--;
        }
        answers = answers.subList(0, lastByPerson);
        questions.closeAll();
    }

    boolean isEditedSinceAnswer() {
        return editsSinceAnswer > 0;
    }

    void countEdit() {
        editsSinceAnswer++;
    }

    void uncountEdit() {
        editsSinceAnswer = Math.max(0, editsSinceAnswer - 1);
    }

    void stopAt(Run.Waiting waiting, FightState state) {
        answers = waiting.answers();
        told = waiting.lines();
        questions.put(waiting.prompts());
        shown = state;
    }

    /** The state before it has changed, so the one where it stopped no longer holds. */
    void forgetWhereItStopped() {
        shown = null;
    }

    /** Its questions stay open, so that one which the next action asks again keeps its id. */
    void finish() {
        answers = List.of();
        told = List.of();
        shown = null;
        editsSinceAnswer = 0;
    }

    void drop() {
        finish();
        questions.closeAll();
    }
}
