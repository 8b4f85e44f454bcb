package tablewright.encounters.fights.views;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.live.Progress;
import tablewright.play.api.Prompt;

/**
 * An open question, for somebody who may answer it. It has either {@code options} or {@code dice}.
 *
 * @param ownTurn whether it asks what the combatant whose turn it is does next
 */
public record QuestionView(
        String id,
        String combatant,
        String who,
        String kind,
        String text,
        List<Prompt.Offer> options,
        @Nullable Roll dice,
        boolean canGoBack,
        @JsonIgnore boolean ownTurn,
        @JsonIgnore Menu menu) {

    public record Roll(int count, int sides) {

        /** Whether a button for each face is quicker than typing. */
        public boolean fitsAPad() {
            return count == 1 && sides <= 20;
        }
    }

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
                scene.progress().canGoBack(asked),
                owner.equals(scene.fight().active())
                        && scene.progress().settled().interruption() == null
                        && prompt.options().stream().anyMatch(Menu::endsTurn),
                Menu.of(prompt, scene.fight()));
    }

    /** The text as far as its question mark. */
    public String headline() {
        int mark = text.indexOf("? ");
        return mark < 0 ? text : text.substring(0, mark + 1);
    }

    /** What the text goes on to explain. */
    public String explanation() {
        return text.substring(headline().length()).strip();
    }

    /** Changes whenever what is shown does. */
    public String fingerprint() {
        return Integer.toHexString(hashCode());
    }
}
