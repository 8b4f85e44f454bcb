package tablewright.characters.building;

import com.fasterxml.jackson.core.type.TypeReference;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import tablewright.bestiary.api.Bestiary;
import tablewright.bestiary.api.Creature;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.characters.building.homebrew.Homebrew;
import tablewright.platform.api.BuiltInYaml;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Restored;
import tablewright.rules.build.Library;
import tablewright.rules.build.SpellShelf;
import tablewright.rules.build.content.Listing;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.spell.Spell;
import tablewright.spells.api.SpellList;
import tablewright.spells.api.Spells;

/** Gives each campaign its {@link Library}, and keeps it until the campaign's content changes. */
@ApplicationScoped
public class Libraries {
    /** Each takes up to half a megabyte. */
    private static final int MOST_KEPT = 20;

    private static final List<String> FAVORITE_SPELLS =
            Notation.read(BuiltInYaml.read("characters/favorite-spells"), new TypeReference<List<String>>() {});

    private record Key(long campaignId, RuleChoices rules) {}

    /** @param creatures those of the campaign's own that it has asked for, as forms to change into */
    private record Own(
            Library library,
            SpellList spells,
            List<Homebrew.Stamp> homebrew,
            Map<String, Optional<StatBlock>> creatures) {}

    /** Campaigns with no homebrew and no spells of their own share these. */
    private final Cache<RuleChoices, Library> builtIn =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).build();

    private final Cache<Key, Own> kept =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).build();

    @Inject
    Homebrew homebrew;

    @Inject
    Spells spells;

    @Inject
    Bestiary bestiary;

    void forget(@Observes Restored restored) {
        kept.invalidateAll();
    }

    /** Under any rules, whether or not they are the campaign's. */
    public Library of(long campaignId, RuleChoices rules) {
        var spellList = spells.of(campaignId);
        var stamps = homebrew.stamps(campaignId);
        if (stamps.isEmpty() && spellList.equals(SpellList.builtIn())) {
            return builtIn.get(rules, it -> assemble(List.of(), it, spellList.all(), this::builtInCreature));
        }
        var key = new Key(campaignId, rules);
        var known = kept.getIfPresent(key);
        if (known != null
                && known.spells().equals(spellList)
                && known.homebrew().equals(stamps)
                && hasCurrentCreatures(campaignId, known)) {
            return known.library();
        }
        var creatures = new ConcurrentHashMap<String, Optional<StatBlock>>();
        var library = assemble(
                homebrew.listings(campaignId),
                rules,
                spellList.all(),
                creature -> builtInCreature(creature)
                        .or(() -> creatures.computeIfAbsent(creature, it -> statBlock(campaignId, it))));
        kept.put(key, new Own(library, spellList, stamps, creatures));
        return library;
    }

    public Library of(Membership member) {
        return of(member.campaignId(), member.rules());
    }

    /** The built-in content with a campaign's own. It needs no database. */
    public static Library assemble(
            List<Listing> own,
            RuleChoices choices,
            List<Spell> spells,
            Function<String, Optional<StatBlock>> creatures) {
        var rules = Rulesets.of(choices);
        return new Library(
                Stream.concat(BuiltInTalents.all().stream(), own.stream()).toList(),
                choices,
                rules,
                new SpellShelf(spells, FAVORITE_SPELLS, rules.sheetRules()),
                creatures);
    }

    private Optional<StatBlock> builtInCreature(String key) {
        return bestiary.builtIn(key).map(Creature::statBlock);
    }

    /** Few libraries have read any of the campaign's own, so this seldom asks the database. */
    private boolean hasCurrentCreatures(long campaignId, Own known) {
        return known.creatures().entrySet().stream()
                .allMatch(it -> it.getValue().equals(statBlock(campaignId, it.getKey())));
    }

    /** A library asks on whichever thread works a character out. */
    @ActivateRequestContext
    Optional<StatBlock> statBlock(long campaignId, String key) {
        return bestiary.find(campaignId, key).map(Creature::statBlock);
    }
}
