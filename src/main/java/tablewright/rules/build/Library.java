package tablewright.rules.build;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.build.content.Grant;
import tablewright.rules.build.content.Listing;
import tablewright.rules.build.content.Stature;
import tablewright.rules.build.content.Talent;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.sheet.Pick;

/** All that a campaign's characters can be built from, under one set of rules. It never changes. */
public final class Library {
    /** The talent that every character has, to which house rules add their questions. */
    static final String EVERYONE = "character";

    /** These stay in the order of the content, so that the default is built in. */
    private static final Set<Talent.Kind> BRANCHES = EnumSet.of(Talent.Kind.SUBRACE, Talent.Kind.SUBCLASS);

    private static final int MOST_KEPT = 64;

    /** Some characters never settle: a feat may need the very scores that it was taken in place of. */
    private static final int MOST_WALKS = 4;

    private final Map<PaperCharacter, Outline> outlines = new ConcurrentHashMap<>();
    private final Map<String, Listing> listings = new LinkedHashMap<>();
    private final Map<Talent.Kind, List<Talent>> byKind;
    private final RuleChoices choices;
    private final Ruleset rules;
    private final List<Pick> picks;
    private final SpellShelf spells;
    private final Function<String, Optional<StatBlock>> creatures;

    /** A later listing replaces, adds to or removes an earlier one with the same key. */
    public Library(
            List<Listing> content,
            RuleChoices choices,
            Ruleset rules,
            SpellShelf spells,
            Function<String, Optional<StatBlock>> creatures) {
        this.choices = choices;
        this.rules = rules;
        this.picks = rules.picks();
        this.spells = spells;
        this.creatures = creatures;
        for (var listing : content) {
            String key = listing.sample().key();
            if (!Listing.inForce(listing.under(), choices)) continue;
            switch (listing.mode()) {
                case REPLACES -> listings.put(key, listing);
                case ADDS -> listings.computeIfPresent(key, (same, earlier) -> earlier.plus(listing));
                case REMOVES -> listings.remove(key);
            }
        }
        byKind = listings.values().stream()
                .map(Listing::sample)
                .sorted(Comparator.comparing(
                        it -> BRANCHES.contains(it.kind()) ? "" : it.name(), String.CASE_INSENSITIVE_ORDER))
                .collect(Collectors.groupingBy(Talent::kind));
    }

    /** With more content. */
    public Library with(List<Listing> more) {
        return new Library(
                Stream.concat(listings.values().stream(), more.stream()).toList(), choices, rules, spells, creatures);
    }

    public Ruleset rules() {
        return rules;
    }

    List<Pick> picks() {
        return picks;
    }

    public SpellShelf spells() {
        return spells;
    }

    /** By name, but for subraces and subclasses. */
    public List<Talent> all(Talent.Kind kind) {
        return byKind.getOrDefault(kind, List.of());
    }

    public Optional<Talent> find(String key) {
        return Optional.ofNullable(listings.get(key)).map(Listing::sample);
    }

    /** By its key or name, in any letter case. Throws {@link BadInput} if there is none. */
    public Talent get(Talent.Kind kind, String typed) {
        return lookUp(kind, typed)
                .orElseThrow(
                        () -> new BadInput("“" + typed.strip() + "” is not a known " + kind.key() + ". Use one of: "
                                + all(kind).stream().map(Talent::key).collect(Collectors.joining(", ")) + "."));
    }

    public Optional<Talent> lookUp(Talent.Kind kind, String typed) {
        return all(kind).stream()
                .filter(it ->
                        it.key().equalsIgnoreCase(typed.strip()) || it.name().equalsIgnoreCase(typed.strip()))
                .findFirst();
    }

    public String nameOf(String key) {
        return find(key).map(Talent::name).orElseGet(() -> Proficiency.words(key));
    }

    /** 8 for a class that names none. */
    public int hitDie(String classKey) {
        return find(classKey)
                .flatMap(it -> it.given(Grant.HitDie.class))
                .map(Grant.HitDie::sides)
                .orElse(8);
    }

    /** Without a key it goes by the first listed class that is named in the character's typed class. */
    public int hitDie(String classKey, PaperCharacter facts) {
        return hitDie(
                classKey.isEmpty()
                        ? namedIn(Talent.Kind.CLASS, facts.characterClass())
                                .map(Talent::key)
                                .orElse("")
                        : classKey);
    }

    /** The one whose name comes first in free text such as {@code Fighter 3 / Wizard 2}. */
    Optional<Talent> namedIn(Talent.Kind kind, String text) {
        String typed = text.toLowerCase(Locale.ROOT);
        ToIntFunction<Talent> place = it -> typed.indexOf(it.name().toLowerCase(Locale.ROOT));
        return all(kind).stream().filter(it -> place.applyAsInt(it) >= 0).min(Comparator.comparingInt(place));
    }

    /** All six, those that the class wants most first. */
    public List<Ability> favoredBy(String classKey) {
        var favored = new LinkedHashSet<Ability>();
        find(classKey).flatMap(it -> it.given(Grant.Favors.class)).ifPresent(it -> favored.addAll(it.abilities()));
        favored.addAll(List.of(Ability.CON, Ability.DEX, Ability.WIS, Ability.STR, Ability.CHA, Ability.INT));
        return List.copyOf(favored);
    }

    /** Works out all that follows from a character's facts. */
    public Outline outline(PaperCharacter facts) {
        var outline = outlines.get(facts);
        if (outline == null) {
            if (outlines.size() >= MOST_KEPT) outlines.clear();
            outline = walk(facts);
            outlines.put(facts, outline);
        }
        return outline;
    }

    /** Formulas and prerequisites go by the finished character, so it is walked until nothing that they ask about moves. */
    private Outline walk(PaperCharacter facts) {
        var outline = new Walk(this, facts, null, null).finish();
        for (int count = 1; count < MOST_WALKS && !outline.settled; count++) {
            outline = new Walk(this, facts, outline, null).finish();
        }
        return outline;
    }

    Optional<Talent> scaled(String key, Stature bearer) {
        return Optional.ofNullable(listings.get(key)).map(it -> it.scaled().apply(bearer));
    }

    boolean inForce(List<String> under) {
        return Listing.inForce(under, choices);
    }

    Optional<StatBlock> creature(String key) {
        return creatures.apply(key);
    }
}
