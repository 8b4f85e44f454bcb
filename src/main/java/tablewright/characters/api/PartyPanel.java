package tablewright.characters.api;

import java.util.List;
import tablewright.campaigns.api.Membership;
import java.util.Optional;
import io.quarkus.qute.TemplateInstance;

/** A bean that puts a card on the party page, under the terms of {@link SheetPanel}. Players see that page too. */
public interface PartyPanel {
    /** Lower comes first. The page's own cards go from 10 to 30. */
    int order();

    /** {@code party} is every active character, by name. No query may be made for each of them. */
    Optional<TemplateInstance> render(Membership viewer, List<CharacterSheet> party);
}
