package tablewright.downtime.web;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.SheetPanel;
import tablewright.downtime.Boards;
import tablewright.downtime.views.RequestView;

/** A character's open requests, on its sheet. */
@ApplicationScoped
class DowntimePanel implements SheetPanel {
    @Inject
    Boards boards;

    @CheckedTemplate(basePath = "downtime")
    static class Templates {
        static native TemplateInstance panel(Membership membership, long characterId, List<RequestView> requests);
    }

    @Override
    public Tab tab() {
        return Tab.CAMP;
    }

    @Override
    public int order() {
        return 80;
    }

    @Override
    public Optional<TemplateInstance> render(Membership viewer, CharacterSheet character) {
        return Optional.of(Templates.panel(viewer, character.id(), boards.openFor(viewer, character)));
    }
}
