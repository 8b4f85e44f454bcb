package tablewright.encounters.fights.live;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tablewright.play.api.Answer;
import tablewright.play.api.Prompt;

/**
 * Gives each question an id. A question keeps its id while it stays open, so an answer is stale only if its question
 * has really gone. Ids count each combatant's own questions, and so say nothing of anyone else's.
 */
final class OpenQuestions {
    private final Map<String, Integer> counts;
    private List<Progress.Asked> open;

    OpenQuestions(Progress progress) {
        this.counts = new TreeMap<>(progress.questionsPut());
        this.open = progress.action().questions();
    }

    List<Progress.Asked> open() {
        return open;
    }

    Map<String, Integer> counts() {
        return counts;
    }

    void put(List<Prompt> prompts) {
        open = prompts.stream()
                .map(prompt -> new Progress.Asked(idFor(prompt), prompt))
                .toList();
    }

    void close(Answer.Key answered) {
        open = open.stream().filter(it -> !it.prompt().key().equals(answered)).toList();
    }

    void closeAll() {
        open = List.of();
    }

    private String idFor(Prompt prompt) {
        String owner = prompt.forDm() ? "dm" : prompt.key().owner();
        return open.stream()
                .filter(it -> it.prompt().key().equals(prompt.key()))
                .map(Progress.Asked::id)
                .findFirst()
                .orElseGet(() -> owner + "-" + counts.merge(owner, 1, Integer::sum));
    }
}
