package tablewright.characters.adventuring;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.PartyPanel;
import tablewright.characters.api.SheetPanel;
import tablewright.rules.adventuring.ventures.Venture;

/** The buttons that open the ventures' forms: on a sheet for its character, and on the party page for the DM. */
final class VentureCards {
    private VentureCards() {}

    /** The ventures of one group. */
    record Row(String label, List<Venture> ventures) {
        static List<Row> of(List<Venture> ventures) {
            return ventures.stream()
                    .collect(Collectors.groupingBy(Venture::group, TreeMap::new, Collectors.toList()))
                    .entrySet()
                    .stream()
                    .map(it -> new Row(it.getKey().label(), it.getValue()))
                    .toList();
        }
    }

    @CheckedTemplate(basePath = "adventuring")
    static class Templates {
        /** {@code query} ends each form's address. */
        static native TemplateInstance card(Membership membership, List<Row> rows, String query);
    }

    @ApplicationScoped
    static class OnTheSheet implements SheetPanel {
        @Inject
        Expeditions expeditions;

        @Override
        public Tab tab() {
            return Tab.CAMP;
        }

        @Override
        public int order() {
            return 5;
        }

        @Override
        public Optional<TemplateInstance> render(Membership viewer, CharacterSheet character) {
            var own = expeditions.openTo(viewer, character.rules()).stream()
                    .filter(it -> !(it.isTheDms() && it.isForAll()))
                    .toList();
            return Optional.of(Templates.card(viewer, Row.of(own), "?who=" + character.id()));
        }
    }

    @ApplicationScoped
    static class OnThePartyPage implements PartyPanel {
        @Inject
        Expeditions expeditions;

        @Override
        public int order() {
            return 15;
        }

        @Override
        public Optional<TemplateInstance> render(Membership viewer, List<CharacterSheet> party) {
            if (!viewer.isDm() || party.isEmpty()) return Optional.empty();
            return Optional.of(Templates.card(
                    viewer, Row.of(expeditions.openTo(viewer, party.get(0).rules())), ""));
        }
    }
}
