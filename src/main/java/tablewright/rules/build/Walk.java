package tablewright.rules.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tablewright.rules.build.content.Grant;
import tablewright.rules.build.content.Stature;
import tablewright.rules.build.content.Talent;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Lists;
import tablewright.rules.paper.PaperCharacter;

/** Goes once through a character's race, background, levels and extras, and gathers what they give. */
final class Walk {
    /** Ends the id of the choice that spends the two points of an improvement. */
    static final String POINTS = ".points";

    /** The one trait of its typed race that a paper character has unasked: no typed figure could stand for it. */
    private static final String DARKVISION = "darkvision";

    /** Far more than any character has: homebrew that gives itself stops here. */
    private static final int MOST_TALENTS = 500;

    /** A talent as it is being taken. {@code path} starts the ids of its choices. */
    record Taking(Talent talent, Origin origin, String path) {}

    final Library library;
    final PaperCharacter facts;
    final Build build;
    final Outline outline;
    /** Whether its decisions say what could be chosen, which only a builder needs. */
    final boolean listsOptions;

    final Chooser chooser = new Chooser(this);
    /** The character as the last walk left it, or null on the first. */
    private final @Nullable Outline earlier;

    private final List<BooleanSupplier> assumptions = new ArrayList<>();
    private final SpellChoices spells;
    private final TalentChoices talents = new TalentChoices(this);
    private final TrainingChoices training = new TrainingChoices(this);
    private final GearChoices gear = new GearChoices(this);
    private final Map<String, Integer> timesTaken = new HashMap<>();
    private final Map<String, Integer> classLevels;
    private final List<BuildRule> rules;
    private final @Nullable Abilities aided;
    private final int proficiencyBonus;
    private int taken;

    /** {@code aided} are its scores with its magic items, or null if these change none. */
    Walk(Library library, PaperCharacter facts, @Nullable Outline earlier, @Nullable Abilities aided) {
        this(library, facts, earlier, aided, false);
    }

    private Walk(
            Library library,
            PaperCharacter facts,
            @Nullable Outline earlier,
            @Nullable Abilities aided,
            boolean listsOptions) {
        this.aided = aided;
        this.listsOptions = listsOptions;
        this.library = library;
        this.spells = new SpellChoices(this, library.spells());
        this.facts = facts;
        this.build = facts.build();
        this.earlier = earlier;
        this.proficiencyBonus = facts.proficiencyBonus();
        this.outline = new Outline(
                library,
                facts,
                finished -> new Walk(library, facts, finished.settled ? finished : earlier, aided, true).finish());
        this.classLevels = build.classLevels();
        this.rules = library.rules().all(BuildRule.class);
    }

    Outline finish() {
        takeRoot(build.race(), outside("race", library.nameOf(build.race()), false));
        takeRoot(build.background(), outside("background", library.nameOf(build.background()), false));
        classLevels.forEach((key, level) -> takeRoot(key, ofClass(key, 1)));
        take(Library.EVERYONE, outside("rules", Origin.HOUSE_RULES, build.isPaper()));
        if (build.isPaper()) askOfPaper();
        build.extras().forEach(this::takeExtra);
        build.trained().forEach(outline::learn);
        outline.overrideScores();
        training.settle();
        spells.settle();
        Multiclassing.check(outline, library, build);
        outline.settled = Lists.all(assumptions, BooleanSupplier::getAsBoolean);
        return outline;
    }

    /** What the finished character says to this, as far as the last walk knew. The first walk can only guess. */
    <T> T foresee(Function<Outline, T> question, Supplier<T> guess) {
        T answer = earlier == null ? guess.get() : question.apply(earlier);
        assumptions.add(() -> question.apply(outline).equals(answer));
        return answer;
    }

    String firstClass() {
        return build.levels().isEmpty() ? "" : build.levels().get(0).classKey();
    }

    /** Whether the scores that were given count what comes from here already. */
    boolean isInScores(Origin origin) {
        return origin.typed()
                || (build.finalScores() > 0
                        && origin.gainedAt() <= build.finalScores()
                        && !origin.root().equals("extra"));
    }

    Optional<Talent> scaled(String key, Origin origin) {
        Function<Outline, Optional<Talent>> scaled = bearer -> scaled(key, origin, bearer);
        return foresee(scaled, () -> scaled.apply(outline));
    }

    private Optional<Talent> scaled(String key, Origin origin, Outline bearer) {
        // The spells that it has prepared do not come and go with an item.
        var scores = aided == null
                        || library.find(key)
                                .flatMap(it -> it.given(Grant.Casting.class))
                                .isPresent()
                ? bearer.scores()
                : aided;
        var casting = bearer.castingAbility(origin.root());
        return library.scaled(
                key, new Stature(origin.level(), facts.level(), proficiencyBonus, scores, classLevels, casting));
    }

    private Origin outside(String root, String name, boolean typed) {
        return new Origin(root, name, facts.level(), 1, 0, typed, false);
    }

    private Origin ofClass(String key, int at) {
        int index = -1;
        for (int found = 0; found < at; ) {
            if (build.levels().get(++index).classKey().equals(key)) found++;
        }
        int reached = classLevels.getOrDefault(key, at);
        return new Origin(
                key,
                library.nameOf(key),
                reached,
                at,
                index + 1,
                build.levels().get(index).typed(),
                true);
    }

    /** The same source at the level that it has reached. */
    Origin reached(Origin origin) {
        return later(origin, origin.level());
    }

    /** The same source at a later level. */
    private Origin later(Origin origin, int at) {
        if (at <= origin.at()) return origin;
        return origin.ofClass()
                ? ofClass(origin.root(), at)
                : new Origin(origin.root(), origin.name(), origin.level(), at, at, origin.typed(), false);
    }

    private void takeRoot(String key, Origin origin) {
        if (!key.isEmpty() && library.find(key).isEmpty()) {
            outline.breach("missing=" + key, origin.name() + " is not in this campaign, so it gives nothing.");
        }
        take(key, origin);
    }

    private void askOfPaper() {
        library.namedIn(Talent.Kind.RACE, facts.race())
                .filter(race -> race.given(Grant.Others.class)
                        .filter(it -> it.keys().contains(DARKVISION))
                        .isPresent())
                .ifPresent(race -> take(DARKVISION, outside("race", race.name(), true)));
        var origin = outside("rules", Origin.HOUSE_RULES, false);
        var asker = Talent.described("paper", Origin.HOUSE_RULES, "", List.of());
        rules.forEach(rule ->
                rule.asksOfPaper(facts).forEach(it -> training.suggest(new Taking(asker, origin, "rules.paper"), it)));
    }

    private void takeExtra(Build.Extra extra) {
        var origin = outside("extra", "Extra", extra.typed());
        var own = extra.own();
        if (own == null) {
            if (talents.admits(extra.key(), origin)) take(extra.key(), origin);
            return;
        }
        List<Grant> counter =
                own.uses() == 0 ? List.of() : List.of(new Grant.Counter(own.uses(), own.shortRest(), null));
        take(Talent.described("own-" + extra.key(), own.name(), own.text(), counter), origin);
    }

    /** A talent that the rules in force have removed is passed over. */
    void take(String key, Origin origin) {
        scaled(key, origin).ifPresent(it -> take(it, origin));
    }

    private void take(Talent talent, Origin origin) {
        if (++taken > MOST_TALENTS) return;
        String path = origin.root() + "." + talent.key();
        int time = timesTaken.merge(path, 1, Integer::sum);
        var taking = new Taking(talent, origin, time == 1 ? path : path + "-" + time);
        outline.add(talent, origin);
        boolean isFirstClass =
                talent.kind() == Talent.Kind.CLASS && talent.key().equals(firstClass());
        give(taking, talent.gives(), isFirstClass);
        if (talent.kind() == Talent.Kind.RACE) talents.askSubrace(taking);
        talent.levels().forEach((level, keys) -> {
            if (level <= origin.level()) keys.forEach(key -> take(key, later(origin, level)));
        });
    }

    private void give(Taking taking, List<Grant> listed, boolean isFirstClass) {
        var gives = applying(listed, taking.origin());
        for (var rule : rules) {
            gives = rule.rewrite(taking.talent(), isFirstClass, gives);
        }
        gives.forEach(grant -> give(taking, grant));
    }

    private List<Grant> applying(List<Grant> listed, Origin origin) {
        boolean first = origin.root().equals(firstClass());
        var gives = new ArrayList<Grant>();
        for (var grant : listed) {
            if (grant instanceof Grant.First it) {
                if (first) gives.addAll(applying(it.gives(), origin));
            } else if (grant instanceof Grant.Later it) {
                if (!first) gives.addAll(applying(it.gives(), origin));
            } else if (grant instanceof Grant.WithRules it) {
                if (library.inForce(it.under())) gives.addAll(applying(it.gives(), origin));
            } else {
                gives.add(grant);
            }
        }
        return gives;
    }

    private void give(Taking taking, Grant grant) {
        var origin = taking.origin();
        if (grant instanceof Grant.From from) {
            if (from.level() > origin.level()) return;
            var later = new Taking(taking.talent(), later(origin, from.level()), taking.path() + "." + from.level());
            give(later, from.gives(), false);
        } else if (grant instanceof Grant.Others others) {
            others.keys().forEach(key -> take(key, origin));
        } else if (grant instanceof Grant.Scores scores) {
            if (isInScores(origin)) return;
            new TreeMap<>(scores.by())
                    .forEach((ability, by) -> outline.raise(
                            ability, by, scores.upTo(), taking.talent().name()));
        } else if (grant instanceof Grant.Choose choose) {
            if (TrainingChoices.KINDS.contains(choose.kind())) training.ask(taking, choose);
            else talents.ask(taking, choose);
        } else {
            training.give(taking, grant);
            gear.give(taking, grant);
            spells.give(taking, grant);
            outline.body.give(taking.talent(), grant, origin.typed());
        }
    }
}
