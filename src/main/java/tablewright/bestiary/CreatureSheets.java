package tablewright.bestiary;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;
import tablewright.bestiary.api.Bestiary;
import tablewright.bestiary.api.Creature;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.equipment.api.Catalog;
import tablewright.rules.fight.Ruleset;

/** Looks creatures up for a DM and puts them under the campaign's rules. */
@ApplicationScoped
class CreatureSheets {
    @Inject
    Bestiary bestiary;

    @Inject
    BuiltInCreatures builtIn;

    @Inject
    CampaignIndexes indexes;

    @Inject
    Catalog catalog;

    Optional<CreatureSheet> find(Membership dm, String key) {
        return bestiary.find(dm.campaignId(), key).map(it -> sheet(it, Rulesets.of(dm.rules())));
    }

    CreatureSheet one(Membership dm, String key) {
        return find(dm, key).orElseThrow(() -> OwnCreatures.noSuch(key));
    }

    CreatureList search(Membership dm, TypedSearch search, int limit) {
        var rules = Rulesets.of(dm.rules());
        var index = indexes.of(dm.campaignId());
        var found = search.in(index);
        var gear = catalog.of(dm).editedGear();
        var rows = found.stream()
                .skip(search.skipped())
                .limit(limit)
                .map(creature -> sheet(creature.with(gear), rules))
                .toList();
        return new CreatureList(search, rows, found.size(), index.types(), rules.sheetRules());
    }

    private CreatureSheet sheet(Creature creature, Ruleset rules) {
        return CreatureSheet.of(creature, rules, builtIn.find(creature.key()).isEmpty());
    }
}
