package tablewright.characters.building.homebrew;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Party;
import tablewright.characters.Status;
import tablewright.characters.StoredFacts;
import tablewright.characters.building.Libraries;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.rules.build.Build;
import tablewright.rules.build.Library;
import tablewright.rules.build.Outline;
import tablewright.rules.build.Probation;
import tablewright.rules.build.content.Grant;
import tablewright.rules.build.content.Stature;
import tablewright.rules.build.content.Talent;
import tablewright.rules.dice.BadInput;
import tablewright.rules.paper.PaperCharacter;
import tablewright.spells.api.SpellUses;

/** Tries homebrew out before it is saved, and keeps it from being deleted while a character has it. */
@ApplicationScoped
class Brewery implements SpellUses {
    private static final String ON_TRIAL = "on-trial";

    @Inject
    Homebrew homebrew;

    @Inject
    Libraries libraries;

    @Inject
    Party party;

    /** What a character of level 20 would have from it. Throws {@link BadInput} if it fails at any level. */
    Outline tryOut(Membership dm, Brew brew) {
        var library = libraries.of(dm);
        var parent = switch (brew.kind()) {
            case SUBRACE -> Talent.Kind.RACE;
            case SUBCLASS -> Talent.Kind.CLASS;
            case OPTION -> Talent.Kind.FEATURE;
            default -> null;
        };
        if (parent != null
                && library.lookUp(parent, brew.of())
                        .filter(it -> it.key().equals(brew.of()))
                        .isEmpty()) {
            throw new Notation.Unreadable(
                    List.of("of"),
                    "Choose the " + parent.key() + " that this " + brew.kind().key() + " belongs to.");
        }
        Stream.concat(brew.gives().stream(), brew.parts().stream().flatMap(it -> it.gives().stream()))
                .forEach(it -> requireKnown(it, library));
        brew.namesInFormulas()
                .filter(it -> !Stature.knows(it)
                        && library.lookUp(Talent.Kind.CLASS, it).isEmpty())
                .findFirst()
                .ifPresent(it -> {
                    throw new BadInput("A formula cannot use “" + it
                            + "”. It knows level, total, pb, cast, str to cha, and the classes.");
                });
        var listings = brew.listings(ON_TRIAL);
        for (int level = 1; level < Build.HIGHEST_LEVEL; level++) {
            var bearer = Stature.even(level, 8);
            listings.forEach(it -> Objects.requireNonNull(it.scaled().apply(bearer)));
        }
        return new Probation(library.with(listings)).of(ON_TRIAL);
    }

    private static void requireKnown(Grant grant, Library library) {
        if (grant instanceof Grant.From from) from.gives().forEach(it -> requireKnown(it, library));
        if (grant instanceof Grant.Spells spells) requireAll(spells.keys(), library.spells()::find, "spell");
        if (grant instanceof Grant.SpellList spells) requireAll(spells.keys(), library.spells()::find, "spell");
        if (grant instanceof Grant.Others others) requireAll(others.keys(), library::find, "feature's key");
    }

    private static void requireAll(List<String> keys, Function<String, Optional<?>> lookUp, String what) {
        for (String key : keys) {
            if (lookUp.apply(key).isEmpty()) throw new BadInput("“" + key + "” is not a known " + what + ".");
        }
    }

    @Transactional
    long add(Membership dm, Brew brew) {
        tryOut(dm, brew);
        party.announce(dm.campaignId());
        return homebrew.add(dm.campaignId(), brew);
    }

    @Transactional
    void replace(Membership dm, String key, long version, Brew brew) {
        tryOut(dm, brew);
        party.announce(dm.campaignId());
        homebrew.replace(dm.campaignId(), key, version, brew);
    }

    @Transactional
    void delete(Membership dm, String key) {
        party.announce(dm.campaignId());
        var bearers = bearers(dm.campaignId(), key, outline -> outline.has(key));
        if (!bearers.isEmpty()) {
            throw Refusal.conflict("It cannot be deleted while " + String.join(", ", bearers)
                    + (bearers.size() == 1 ? " has it." : " have it."));
        }
        homebrew.remove(dm.campaignId(), key);
    }

    @Override
    public List<String> of(long campaignId, String spellKey) {
        return bearers(campaignId, spellKey, outline -> outline.spellKeys().contains(spellKey));
    }

    /** A character has a thing of the campaign's own by choosing it, or through homebrew that it has chosen. */
    private List<String> bearers(long campaignId, String key, Predicate<Outline> has) {
        var keys = Stream.concat(
                        Stream.of(key), homebrew.stamps(campaignId).stream().map(Homebrew.Stamp::key))
                .toList();
        var suspects = party.rows(campaignId, List.of(Status.ACTIVE, Status.RETIRED)).stream()
                .map(Party.Row::facts)
                .filter(facts -> keys.stream().anyMatch(facts::contains))
                .toList();
        if (suspects.isEmpty()) return List.of();
        var library = party.libraryOf(campaignId);
        return suspects.stream()
                .map(StoredFacts::read)
                .filter(facts -> has.test(library.outline(facts)))
                .map(PaperCharacter::name)
                .toList();
    }
}
