package tablewright.encounters.fights.views;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.live.Progress;
import tablewright.play.api.Prompt;

/** An open question, for somebody who may answer it. It has either {@code options} or {@code dice}. */
public record QuestionView(
        String id,
        String combatant,
        String who,
        String kind,
        String text,
        List<Prompt.Offer> options,
        @Nullable Roll dice,
        boolean canGoBack) {
    private static final String MOVEMENT = "Movement";

    public record Roll(int count, int sides) {

        /** Whether a button for each face is quicker than typing. */
        public boolean fitsAPad() {
            return count == 1 && sides <= 20;
        }
    }

    public record Heading(String name, List<Prompt.Offer> options) {}

    static QuestionView of(Progress.Asked asked, Scene scene) {
        var prompt = asked.prompt();
        var owner = scene.owner(asked);
        return new QuestionView(
                asked.id(),
                owner.id(),
                prompt.forDm() ? "DM" : owner.name(),
                prompt.dice() == null ? prompt.key().question() : "roll",
                prompt.text(),
                prompt.options(),
                prompt.dice() == null
                        ? null
                        : new Roll(prompt.dice().count(), prompt.dice().sides()),
                scene.progress().canGoBack(asked));
    }

    /** Changes whenever what is shown does. */
    public String fingerprint() {
        return Integer.toHexString(toString().hashCode());
    }

    /** The options that are always in view. */
    public List<Prompt.Offer> main() {
        return options.stream()
                .filter(it -> it.group().isEmpty() || it.group().equals(MOVEMENT))
                .toList();
    }

    public List<Heading> more() {
        var groups = new LinkedHashMap<String, List<Prompt.Offer>>();
        var main = main();
        options.stream()
                .filter(it -> !main.contains(it))
                .forEach(it -> groups.computeIfAbsent(it.group(), name -> new ArrayList<>())
                        .add(it));
        return groups.entrySet().stream()
                .map(it -> new Heading(it.getKey(), it.getValue()))
                .toList();
    }
}
