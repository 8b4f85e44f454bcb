package tablewright.bestiary;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import tablewright.bestiary.api.Bestiary;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Refusal;
import tablewright.rules.RuleBook;

/** Looks creatures up for a DM and puts them under the campaign's rules. */
@ApplicationScoped
class CreatureSheets {
    @Inject
    Bestiary bestiary;

    CreatureSheet one(Membership dm, String key) {
        var creature = bestiary.find(dm.campaignId(), key)
                .orElseThrow(() -> Refusal.notFound("There is no creature “" + key + "”."));
        return new CreatureSheet(creature, RuleBook.assemble(dm.rules()).sheet(creature.statBlock()));
    }

    List<CreatureSheet> search(Membership dm, String query, int limit) {
        var rules = RuleBook.assemble(dm.rules());
        return bestiary.search(dm.campaignId(), query, limit).stream()
                .map(creature -> new CreatureSheet(creature, rules.sheet(creature.statBlock())))
                .toList();
    }
}
