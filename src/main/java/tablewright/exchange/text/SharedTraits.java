package tablewright.exchange.text;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tablewright.bestiary.api.CreatureDraft;
import tablewright.exchange.text.Paragraph.Section;
import tablewright.platform.api.Notation;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Rolled;

/** Knows by their names the traits that the bestiary's creatures share, such as Pack Tactics. */
final class SharedTraits {
    private SharedTraits() {}

    static Optional<Features.Read> named(Heading heading, Section section, Names names) {
        var name = heading.name().equalsIgnoreCase("Legendary Resistances") ? "Legendary Resistance" : heading.name();
        var parts = CreatureDraft.sharedTraits().get(name);
        if (parts == null || !parts.stream().allMatch(part -> fits(part, section, names))) return Optional.empty();
        var features = new ArrayList<ObjectNode>();
        for (var part : parts) {
            var feature = (ObjectNode) Notation.tree(part);
            if (heading.limit() != null) feature.set("limit", heading.limit());
            features.add(feature.put("cost", heading.cost()));
        }
        return Optional.of(new Features.Read(features, List.of()));
    }

    /** It stands where that trait does, and the creature has the attacks that the trait makes. */
    private static boolean fits(Feature shared, Section section, Names names) {
        boolean placed = switch (shared.use()) {
            case ACTION, REACTION, LEGENDARY_ACTION -> shared.use().key().equals(Features.use(section));
            case BONUS_ACTION -> section == Section.TRAITS || section == Section.BONUS_ACTIONS;
            default -> section == Section.TRAITS;
        };
        return placed
                && shared.everyOutcome()
                        .allMatch(it -> !(it instanceof Rolled.MakeAttack made)
                                || made.attacks().stream().allMatch(names::isAttack));
    }
}
