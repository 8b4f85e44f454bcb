package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Bearers;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Item;
import tablewright.rules.build.content.Talent;
import tablewright.rules.items.Attuner;
import tablewright.rules.load.Encumbrance;

/** What inventories learn of the characters who carry them. */
@ApplicationScoped
class Bearer implements Bearers {
    @Inject
    Party party;

    @Inject
    Upkeep upkeep;

    @Override
    public Set<Long> holdersPlayedBy(Membership member) {
        return party.rows(member.campaignId()).stream()
                .filter(row -> Objects.equals(row.playerAccountId(), member.accountId()))
                .map(Party.Row::holderId)
                .collect(Collectors.toSet());
    }

    @Override
    public Map<Long, Load> loads(Membership member, List<Inventory> inventories) {
        var library = party.libraryOf(member.campaignId());
        var byHolder =
                inventories.stream().collect(Collectors.toMap(it -> it.holder().id(), it -> it));
        var loads = new HashMap<Long, Load>();
        for (var row : party.rows(member.campaignId())) {
            var inventory = byHolder.get(row.holderId());
            if (inventory != null) {
                var burden = Encumbrance.on(party.hero(row, inventory, library).figures());
                loads.put(row.holderId(), new Load(burden.limit(), burden.effects()));
            }
        }
        return loads;
    }

    @Override
    public boolean isBarredFromAttuning(long campaignId, long holderId, String attunedBy) {
        return party.withHolder(holderId)
                .map(row -> attuner(party.get(campaignId, row.id())))
                .filter(it -> !it.isAmong(attunedBy))
                .isPresent();
    }

    /** A paper sheet without class levels does not say whether its character casts spells. */
    static Attuner attuner(Hero hero) {
        var outline = hero.loadout().outline();
        var facts = outline.facts();
        return new Attuner(
                facts.race() + " " + facts.characterClass(),
                outline.spellcasting().castsAnything() || facts.build().levels().isEmpty(),
                Stream.of(Talent.Kind.RACE, Talent.Kind.SUBRACE, Talent.Kind.CLASS)
                        .flatMap(kind -> outline.library().all(kind).stream())
                        .map(Talent::name)
                        .toList());
    }

    @Override
    public List<String> consume(Membership member, long holderId, Item item) {
        var healing =
                Optional.ofNullable(item.magic()).flatMap(it -> it.powers().healing());
        var drinker = party.withHolder(holderId);
        if (healing.isEmpty() || drinker.isEmpty()) return List.of();
        return upkeep.change(
                member,
                drinker.get().id(),
                new SheetChange("heal", healing.get().toString(), null, null, null, null));
    }
}
