package tablewright.characters.api;

import io.quarkus.qute.TemplateInstance;
import java.util.List;
import java.util.Optional;
import tablewright.campaigns.api.Membership;

/** A bean that puts a card on the party page, under the terms of {@link SheetPanel}. Players see that page too. */
public interface PartyPanel {
    /** Lower comes first. The page's own cards go from 10 to 30. */
    int order();

    /** {@code party} is every active character, by name. No query may be made for each of them. */
    Optional<TemplateInstance> render(Membership viewer, List<CharacterSheet> party);
}
