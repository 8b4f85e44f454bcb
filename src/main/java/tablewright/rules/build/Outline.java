package tablewright.rules.build;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.build.content.Grant;
import tablewright.rules.build.content.Talent;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.paper.PaperAttack;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Lazy;
import tablewright.rules.sheet.Overrides;
import tablewright.rules.sheet.SkillList;
import tablewright.rules.sheet.WeaponTraining;

/** All that follows from a character's facts under one {@link Library}. A {@link Walk} fills it in. */
public final class Outline {
    private static final int HIGHEST_SCORE = 20;
    private static final Set<Talent.Kind> HEADINGS =
            EnumSet.of(Talent.Kind.RACE, Talent.Kind.SUBRACE, Talent.Kind.CLASS);

    /** A feature, feat or trait, as a sheet lists it. {@code counters} name the features with uses that it brings. */
    public record Trait(
            String key,
            Talent.Kind kind,
            String name,
            String source,
            int gainedAt,
            String text,
            List<String> counters) {}

    /** So many pieces of a catalog item. */
    public record Parcel(String key, int quantity) {}

    final Body body;
    final SkillList skillList;
    final Map<String, Ability> castingAbilities = new HashMap<>();
    final Set<String> spellKeys = new HashSet<>();
    /** As {@code wizard:fireball}: all but those that are merely prepared from a whole list. */
    final List<String> spellsForGood = new ArrayList<>();

    Spellcasting spellcasting = Spellcasting.NONE;
    int gold;

    /** Whether another walk would find the same. */
    boolean settled;

    private final Library library;
    private final PaperCharacter stored;
    private final Map<Ability, Figure> scoreFigures = new EnumMap<>(Ability.class);
    private final Map<String, List<String>> chosen = new HashMap<>();
    private final Map<String, Trait> traits = new LinkedHashMap<>();
    private final Map<String, Talent> subclasses = new HashMap<>();
    private final Set<Proficiency> proficiencies = new LinkedHashSet<>();
    private final Set<Proficiency> expertise = new LinkedHashSet<>();
    private final List<Decision> decisions = new ArrayList<>();
    private final Lazy<List<Decision>> listed;
    private final Map<String, Breach> breaches = new LinkedHashMap<>();
    private final List<Parcel> gear = new ArrayList<>();
    private Abilities scores;
    private String raceName;

    /** {@code withOptions} makes the same walk again, and lists the options of each choice. */
    Outline(Library library, PaperCharacter stored, UnaryOperator<Outline> withOptions) {
        this.listed = new Lazy<>(() -> List.copyOf(withOptions.apply(this).decisions));
        this.library = library;
        this.stored = stored;
        this.body = new Body(stored);
        this.skillList = SkillList.of(library.rules().sheetRules());
        this.scores = stored.scores();
        this.raceName = stored.race();
        Stream.of(Ability.values()).forEach(it -> scoreFigures.put(it, Figure.of(scores.score(it), "base")));
        var training = stored.training();
        training.saves().forEach(it -> learn(new Proficiency(Proficiency.Kind.SAVE, it.key())));
        training.skills().forEach(it -> learn(new Proficiency(Proficiency.Kind.SKILL, it.key())));
        training.expertise().forEach(it -> master(new Proficiency(Proficiency.Kind.SKILL, it.key())));
        WeaponTraining.read(stored.picks().getOrDefault(WeaponTraining.KEY, ""))
                .entries()
                .forEach(it -> learn(new Proficiency(Proficiency.Kind.WEAPON, it)));
    }

    /** The facts that it was worked out from. */
    public PaperCharacter stored() {
        return stored;
    }

    public Library library() {
        return library;
    }

    /** As if the whole character had been typed in. */
    public PaperCharacter facts() {
        return new Transcript(this, library).facts();
    }

    /** Adds what typed facts have no place for to the stat block that is made from {@link #facts}. */
    public StatBlock endow(StatBlock plain) {
        return new Transcript(this, library).endow(plain, chosen);
    }

    /** The same character while magic sets its scores to these, which the formulas of its features then go by. */
    public Outline withScoresAt(Abilities aided) {
        return aided.equals(scores) ? this : new Walk(library, stored, this, aided).finish();
    }

    public Abilities scores() {
        return scores;
    }

    public Figure score(Ability ability) {
        return Objects.requireNonNull(scoreFigures.get(ability));
    }

    /** In plain 5e, without magic items. */
    public Figure hitPoints() {
        var own = stored.build().isPaper()
                ? Figure.of(stored.maxHitPoints(), "as listed")
                : HitPointMaximum.of(stored.build(), scores.modifier(Ability.CON), library);
        return own.plus(body.extraHitPoints);
    }

    /** In feet, before armor, load and house rules. */
    public Figure speed() {
        return body.speed();
    }

    /** In the order in which they were gained. */
    public List<Trait> features() {
        return traits.values().stream()
                .filter(it -> !HEADINGS.contains(it.kind()) && !it.text().isEmpty())
                .toList();
    }

    /** The description of anything that it has, with its own figures. */
    public Optional<String> textOf(String name) {
        return traits.values().stream()
                .filter(it -> it.name().equals(name))
                .map(Trait::text)
                .findFirst();
    }

    public List<Decision> decisions() {
        return listed.get();
    }

    /** The choices that defaults stand in for. */
    public List<Decision> open() {
        return Lists.only(decisions(), Decision::isOwed);
    }

    public List<String> owed() {
        return Lists.map(Lists.only(decisions, Decision::isOwed), Decision::summary);
    }

    public List<Breach> breaches() {
        return List.copyOf(breaches.values());
    }

    public Set<Proficiency> proficiencies() {
        return Collections.unmodifiableSet(proficiencies);
    }

    public Set<Proficiency> expertise() {
        return Collections.unmodifiableSet(expertise);
    }

    /** Armor, weapons, tools, languages and knowledge, by heading. */
    public Map<String, String> proficiencyLines() {
        var lines = new LinkedHashMap<String, String>();
        proficiencies.stream()
                .filter(it -> it.kind() != Proficiency.Kind.SAVE && it.kind() != Proficiency.Kind.SKILL)
                .sorted(Comparator.comparing(Proficiency::kind)
                        .thenComparing(it -> it.key().equals("shields")))
                .forEach(it -> lines.merge(
                        it.kind().heading(),
                        it.label() + (expertise.contains(it) ? " (expertise)" : ""),
                        (soFar, next) -> soFar + ", " + next));
        return lines;
    }

    public List<Parcel> gear() {
        return Collections.unmodifiableList(gear);
    }

    public int gold() {
        return gold;
    }

    public boolean has(String talent) {
        return chosen.containsKey(talent);
    }

    public Optional<Talent> subclassOf(String classKey) {
        return Optional.ofNullable(subclasses.get(classKey));
    }

    public Spellcasting spellcasting() {
        return spellcasting;
    }

    /** The subrace's, if it has one. */
    String raceName() {
        return raceName;
    }

    /** A paper character is of the race that was typed. */
    boolean isOrHas(String key) {
        return has(key)
                || stored.race().toLowerCase(Locale.ROOT).replace(' ', '-').contains(key);
    }

    boolean casts() {
        return !spellKeys.isEmpty()
                || spellcasting.castsAnything()
                || stored.attacks().stream().anyMatch(PaperAttack::spell);
    }

    /** Of every spell that it knows, has prepared or has in a book. */
    public Set<String> spellKeys() {
        return spellKeys;
    }

    Ability castingAbility(String classKey) {
        return castingAbilities.getOrDefault(classKey, Ability.INT);
    }

    /** Its name under the rules in force. */
    public String label(Proficiency it) {
        return it.kind() == Proficiency.Kind.SKILL ? skillList.label(Skill.parse(it.key())) : it.label();
    }

    boolean knows(Proficiency it) {
        return proficiencies.contains(it)
                || (it.kind() == Proficiency.Kind.WEAPON
                        && proficiencies.stream()
                                .anyMatch(
                                        known -> known.kind() == it.kind() && Lore.isOfFamily(it.key(), known.key())));
    }

    List<String> keysOf(Proficiency.Kind kind) {
        var keys = new ArrayList<String>();
        for (var known : proficiencies) {
            if (known.kind() == kind) keys.add(known.key());
        }
        return keys;
    }

    void add(Talent talent, Origin origin) {
        chosen.putIfAbsent(talent.key(), List.of());
        var counters = new ArrayList<String>();
        for (var feature : talent.features()) {
            body.features.put(feature.name(), feature);
            if (feature.limit() != null) counters.add(feature.name());
        }
        if (talent.given(Grant.Counter.class).isPresent()) counters.add(talent.name());
        traits.putIfAbsent(
                talent.key(),
                new Trait(
                        talent.key(),
                        talent.kind(),
                        talent.name(),
                        origin.label(),
                        origin.gainedAt(),
                        talent.text(),
                        List.copyOf(counters)));
        if (talent.kind() == Talent.Kind.SUBCLASS) subclasses.put(origin.root(), talent);
        if (talent.kind() == Talent.Kind.RACE || talent.kind() == Talent.Kind.SUBRACE) raceName = talent.name();
    }

    void add(Decision decision) {
        decisions.add(decision);
    }

    List<String> chosenFor(String talent) {
        return chosen.getOrDefault(talent, List.of());
    }

    void chose(String talent, List<String> values) {
        chosen.computeIfPresent(talent, (key, had) -> List.copyOf(Lists.concat(had, values)));
    }

    void raise(Ability ability, int by, @Nullable Integer upTo, String why) {
        int score = scores.score(ability);
        int raised = Math.max(1, Math.min(score + by, Math.max(score, upTo == null ? HIGHEST_SCORE : upTo)));
        scores = scores.with(ability, raised);
        scoreFigures.put(ability, score(ability).plus(raised - score, why));
    }

    void overrideScores() {
        var overrides = Overrides.in(stored.picks());
        for (var ability : Ability.values()) {
            Integer byHand = overrides.get(Overrides.score(ability));
            if (byHand != null) raise(ability, byHand - scores.score(ability), byHand, Overrides.REASON);
        }
    }

    /** False if it was known already. */
    boolean learn(Proficiency it) {
        return proficiencies.add(it);
    }

    void master(Proficiency it) {
        proficiencies.add(it);
        expertise.add(it);
    }

    void forget(Proficiency it) {
        proficiencies.remove(it);
    }

    void pack(Parcel parcel) {
        gear.add(parcel);
    }

    /** Answers whether the DM has allowed it. */
    boolean breach(String id, String text) {
        boolean allowed = stored.build().allowed().contains(id);
        breaches.put(id, new Breach(id, text, allowed));
        return allowed;
    }
}
