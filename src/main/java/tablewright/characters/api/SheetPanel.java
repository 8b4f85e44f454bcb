package tablewright.characters.api;

import io.quarkus.qute.TemplateInstance;
import java.util.List;
import java.util.Optional;
import tablewright.campaigns.api.Membership;
import tablewright.rules.content.Keyed;

/**
 * A bean that puts a card on a character's sheet, which only its player and the DM see.
 *
 * <p>The root element has the class {@code card}, and may link its own stylesheet. The card is rendered on every change
 * in the campaign and swapped in if its HTML differs, keeping open {@code details} that have an id and what was typed.
 * Its forms therefore post with {@code hx-swap="none"} and are answered with 204.
 */
public interface SheetPanel {
    /** The parts of a sheet. One that has no card is left out. */
    enum Tab implements Keyed {
        PLAY,
        SKILLS,
        FEATURES,
        SPELLS,
        GEAR,
        /** Rests, feats of movement and downtime. */
        CAMP,
        HISTORY
    }

    /** A paragraph of the printed sheet. */
    record Printed(String heading, String text) {}

    Tab tab();

    /** Lower comes first. The sheet's own cards go from 10 to 50. */
    int order();

    Optional<TemplateInstance> render(Membership viewer, CharacterSheet character);

    /** What belongs on paper. The whole sheet has two pages, so names do without their descriptions. */
    default List<Printed> print(CharacterSheet character) {
        return List.of();
    }
}
