package tablewright.characters.building.guide;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Hero;
import tablewright.characters.building.Leveling;
import tablewright.platform.api.Refusal;
import tablewright.rules.build.Advancement;
import tablewright.rules.build.Breach;
import tablewright.rules.build.Build;
import tablewright.rules.build.Decision;
import tablewright.rules.build.Library;
import tablewright.rules.build.Outline;
import tablewright.rules.build.ScoreMethod;
import tablewright.rules.build.content.Talent;
import tablewright.rules.content.Ability;
import tablewright.rules.dice.BadInput;
import tablewright.rules.paper.PaperCharacter;

/**
 * What the builder has been opened for, and how it turns a sketch into facts.
 *
 * @param hero null for a new character
 */
record Errand(Membership member, Library library, @Nullable Hero hero, boolean leveling) {

    boolean isPaper() {
        return hero != null && hero.facts().build().isPaper();
    }

    /** A built character's feats come from its levels, or from the DM. */
    boolean mayAddFeats() {
        return member.isDm() || isPaper();
    }

    Sketch start(@Nullable Step wanted) {
        var sheet = new ScoreSheet(library);
        if (hero == null) {
            var scores = sheet.arranged(ScoreMethod.array(sheet.keys().size()), "fighter");
            return new Sketch(
                    Step.RACE,
                    "",
                    "human",
                    "acolyte",
                    List.of(new Sketch.Share("fighter", 1)),
                    1,
                    ScoreMethod.STANDARD_ARRAY,
                    scores,
                    List.of(),
                    Map.of(),
                    Map.of(),
                    List.of(),
                    List.of(),
                    0);
        }
        var facts = hero.facts();
        var build = facts.build();
        var classes = build.classLevels().entrySet().stream()
                .map(it -> new Sketch.Share(it.getKey(), it.getValue()))
                .toList();
        var owed = hero.loadout().outline().open().stream().map(Step::of).findFirst();
        var step = Objects.requireNonNullElse(wanted, owed.orElse(classes.isEmpty() ? Step.CLASS : Step.CHOICES));
        return new Sketch(
                leveling ? Step.LEVEL : step,
                facts.name(),
                build.race(),
                build.background(),
                leveling
                        ? List.of(new Sketch.Share(
                                Advancement.levelsOf(facts)
                                        .get(facts.level() - 1)
                                        .classKey(),
                                1))
                        : classes,
                facts.level(),
                ScoreMethod.TYPED,
                sheet.of(facts, hero.figures().creature()),
                List.of(),
                Map.of(),
                Map.of(),
                build.extras(),
                build.allowed(),
                0);
    }

    /** Defaults stand in for what it leaves open. */
    PaperCharacter facts(Sketch sketch) {
        var facts = hero == null ? fresh(sketch) : leveling ? leveled(hero.facts(), sketch) : edited(hero, sketch);
        var build = facts.build();
        if (member.isDm()) build = build.withAllowed(sketch.allowed());
        var picks = new TreeMap<>(facts.picks());
        for (var answer : sketch.answers().entrySet()) {
            var pick = library.rules().picks().stream()
                    .filter(it -> it.key().equals(answer.getKey()))
                    .findFirst();
            if (pick.isPresent())
                answer.getValue()
                        .forEach(it -> picks.put(answer.getKey(), pick.get().read(it)));
            else build = build.withAnswer(answer.getKey(), answer.getValue());
        }
        return facts.with(build).withPicks(picks);
    }

    /** How many each choice takes, by its id. */
    Map<String, Integer> counts(Sketch sketch) {
        return library.outline(facts(sketch)).decisions().stream()
                .collect(Collectors.toMap(Decision::id, Decision::count, Math::max));
    }

    /** By ticking an option that a rule forbids, the DM allows it. */
    Sketch waiving(Sketch sketch, List<String> justTicked) {
        if (!member.isDm() || justTicked.isEmpty()) return sketch;
        var waived = library.outline(facts(sketch)).breaches().stream()
                .map(Breach::id)
                .filter(justTicked::contains);
        return sketch.allowing(
                Stream.concat(sketch.allowed().stream(), waived).distinct().toList());
    }

    private PaperCharacter fresh(Sketch sketch) {
        var levels = classKeys(sketch).stream()
                .map(key -> new Build.Level(key, 0, false))
                .toList();
        var advancement = new Advancement(library);
        var scores = advancement.arrange(ScoreMethod.array(Ability.values().length), sketch.firstClass());
        var blank = advancement.create(
                sketch.name(), scores, withOrigin(Build.NONE, sketch).withLevels(levels));
        return new ScoreSheet(library).writeInto(blank, sketch);
    }

    private PaperCharacter leveled(PaperCharacter facts, Sketch sketch) {
        return new Leveling(library).up(facts, sketch.firstClass(), sketch.roll());
    }

    private PaperCharacter edited(Hero stored, Sketch sketch) {
        var facts = stored.facts();
        if (sketch.level() != facts.level()) {
            throw Refusal.conflict(facts.name() + "'s level has changed since you began. Open the page again.");
        }
        var started = start(null);
        if (!sketch.classOfEachLevel().equals(started.classOfEachLevel()))
            facts = new Advancement(library).reclass(facts, classKeys(sketch));
        facts = facts.with(facts.build().withExtras(extras(facts.build(), sketch)));
        if (isPaper()) return facts;
        String name = sketch.name();
        facts = facts.with(withOrigin(facts.build(), sketch)).changed(draft -> draft.name = name);
        if (sketch.method() != ScoreMethod.TYPED)
            facts = facts.with(facts.build().withFinalScores(0));
        return sketch.scores().equals(started.scores()) ? facts : new ScoreSheet(library).writeInto(facts, sketch);
    }

    private List<Build.Extra> extras(Build stored, Sketch sketch) {
        for (var extra : sketch.extras()) {
            if (extra.own() != null || stored.extras().contains(extra)) continue;
            if (library.find(extra.key()).isEmpty())
                throw new BadInput("“" + extra.key() + "” is no feat or feature here.");
        }
        var added = new ArrayList<>(sketch.extras());
        stored.extras().forEach(added::remove);
        if (!mayAddFeats() && added.stream().anyMatch(it -> it.own() == null)) {
            throw Refusal.forbidden("A feat outside of a level is for the DM to give.");
        }
        return sketch.extras();
    }

    private Build withOrigin(Build build, Sketch sketch) {
        return build.withOrigin(
                known(Talent.Kind.RACE, sketch.race(), build.race()),
                known(Talent.Kind.BACKGROUND, sketch.background(), build.background()));
    }

    private String known(Talent.Kind kind, String key, String stored) {
        return !stored.isEmpty() && key.equals(stored)
                ? key
                : library.get(kind, key).key();
    }

    private List<String> classKeys(Sketch sketch) {
        return sketch.classOfEachLevel().stream()
                .map(key -> key.isEmpty() && isPaper()
                        ? key
                        : library.get(Talent.Kind.CLASS, key).key())
                .toList();
    }

    List<Step> steps(Outline outline) {
        if (leveling) return List.of(Step.LEVEL);
        var asked = outline.decisions().stream().map(Step::of).collect(Collectors.toSet());
        return Stream.of(Step.values())
                .filter(step -> switch (step) {
                    case RACE, SCORES -> !isPaper();
                    case CLASS, REVIEW -> true;
                    case CHOICES, SPELLS -> asked.contains(step);
                    case GEAR -> hero == null;
                    case EXTRAS -> hero != null;
                    case LEVEL -> false;
                })
                .toList();
    }
}
