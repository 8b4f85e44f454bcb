package tablewright.characters.party;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.RulesPreview;
import tablewright.characters.Hero;
import tablewright.characters.Party;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.features.Affected;
import tablewright.rules.paper.Difference;
import tablewright.rules.paper.ExplainedSheet;

/** Works the party out twice: under the rules as they are, and as they would be. Nothing is stored. */
@ApplicationScoped
class PartyUnderRules implements RulesPreview {
    @Inject
    Party party;

    @Inject
    Campaigns campaigns;

    @Override
    public List<Affected> of(long campaignId, RuleChoices proposed) {
        var current = campaigns.rulesOf(campaignId);
        var under = party.underAnyRules(campaignId);
        var now = proposed.equals(current)
                ? Map.<Long, ExplainedSheet>of()
                : under.apply(current).stream().collect(Collectors.toMap(Hero::id, Hero::explained));
        var members = campaigns.members(campaignId);
        return under.apply(proposed).stream()
                .map(hero -> new Affected(
                        hero.id(),
                        hero.name(),
                        PartyView.playerOf(hero, members),
                        Optional.ofNullable(now.get(hero.id()))
                                .map(before -> Difference.between(before, hero.explained()))
                                .orElse(List.of()),
                        hero.loadout().outline().owed()))
                .filter(it -> !it.changes().isEmpty() || !it.owed().isEmpty())
                .toList();
    }
}
