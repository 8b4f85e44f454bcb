package tablewright.characters.building.guide;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.characters.Hero;
import tablewright.characters.Loadout;
import tablewright.characters.paper.StartingGear;
import tablewright.equipment.api.CampaignItems;
import tablewright.platform.api.Notation;
import tablewright.rules.build.Build;
import tablewright.rules.build.Decision;
import tablewright.rules.build.HitPointMaximum;
import tablewright.rules.build.Library;
import tablewright.rules.build.Outline;
import tablewright.rules.build.content.ChoiceKind;
import tablewright.rules.paper.Difference;
import tablewright.rules.sheet.Sheet;

/** All that one step of the builder shows. */
public final class GuideView {
    /** A step in the bar at the top. {@code open} counts the choices that defaults still stand in for. */
    public record Tab(Step step, boolean current, long open) {}

    public final Sketch sketch;
    public final Outline outline;
    public final List<Ballot> ballots;
    public final List<String> gear;
    public final Sheet figures;
    public final long version;

    private final Errand errand;
    private final Library library;
    private final List<Step> steps;

    GuideView(Errand errand, Sketch wanted, long version, CampaignItems items) {
        this.errand = errand;
        this.library = errand.library();
        this.version = version;
        var hero = errand.hero();
        var facts = errand.facts(wanted);
        if (hero == null) {
            outline = library.outline(facts);
            var starting = new StartingGear(outline, items);
            gear = starting.lines();
            figures = library.rules().sheet(starting.sheet().statBlock());
        } else {
            var loadout = new Loadout(facts, hero.loadout().inventory(), library);
            outline = loadout.outline();
            gear = List.of();
            figures = library.rules().sheet(loadout.sheet().statBlock());
        }
        steps = errand.steps(outline);
        var step = steps.contains(wanted.step()) ? wanted.step() : steps.get(0);
        ballots = outline.decisions().stream()
                .filter(it -> step == Step.LEVEL ? comesWithTheLevel(it, wanted) : Step.of(it) == step)
                .sorted(Comparator.comparingInt(
                        it -> it.kind() == ChoiceKind.SPELL ? Integer.MAX_VALUE : it.gainedAt()))
                .map(it -> Ballot.of(it, wanted, errand))
                .toList();
        sketch = wanted.showing(
                step,
                ballots.stream()
                        .collect(Collectors.toMap(it -> it.decision().id(), Ballot::ticked, (first, same) -> first)));
    }

    private boolean comesWithTheLevel(Decision decision, Sketch wanted) {
        return decision.kind() != ChoiceKind.GEAR
                && (!decision.settled()
                        || wanted.answers().containsKey(decision.id())
                        || decision.gainedAt() == outline.stored().level());
    }

    public String carried() {
        return Notation.tree(sketch).toString();
    }

    public String step() {
        return sketch.step().key();
    }

    public boolean isNew() {
        return errand.hero() == null;
    }

    public boolean isPaper() {
        return errand.isPaper();
    }

    public boolean mayAddFeats() {
        return errand.mayAddFeats();
    }

    /** Where leaving the builder goes. */
    public String back() {
        var hero = errand.hero();
        return hero == null ? Hero.listPath(errand.member().campaignId()) : hero.path();
    }

    public String action() {
        return back() + (errand.leveling() ? "/build/level" : "/build");
    }

    public String title() {
        var hero = errand.hero();
        if (hero == null) return "Build a character";
        return errand.leveling()
                ? hero.name() + " reaches level " + outline.stored().level()
                : hero.name();
    }

    public String headline() {
        var facts = outline.facts();
        return (facts.race() + " " + facts.characterClass()).strip() + ", level " + facts.level();
    }

    public List<Tab> tabs() {
        return steps.stream()
                .map(step -> new Tab(
                        step,
                        step == sketch.step(),
                        outline.open().stream()
                                .filter(it -> !isNew() && Step.of(it) == step)
                                .count()))
                .toList();
    }

    public @Nullable Step next() {
        int next = steps.indexOf(sketch.step()) + 1;
        return next < steps.size() ? steps.get(next) : null;
    }

    public CardsView cards() {
        return new CardsView(errand, sketch);
    }

    /** The further classes, and a blank row for one more. */
    public List<Sketch.Share> moreClasses() {
        return Stream.concat(sketch.classes().stream().skip(1), Stream.of(new Sketch.Share("", 1)))
                .toList();
    }

    public List<Integer> levels() {
        return IntStream.rangeClosed(1, Build.HIGHEST_LEVEL).boxed().toList();
    }

    public ScoresView scores() {
        return new ScoresView(sketch, outline);
    }

    public String className() {
        var key = sketch.firstClass();
        return key.isEmpty()
                ? "As on paper"
                : library.nameOf(key) + " "
                        + outline.stored().build().classLevels().get(key);
    }

    public int hitDie() {
        return library.hitDie(sketch.firstClass(), outline.stored());
    }

    public int fixedValue() {
        return HitPointMaximum.fixedValue(hitDie());
    }

    /** The numbers that the level moves. */
    public List<String> gains() {
        var hero = Objects.requireNonNull(errand.hero());
        var after = new Loadout(outline.stored(), hero.loadout().inventory(), library)
                .sheet()
                .under(library.rules());
        return Difference.between(hero.explained(), after).stream()
                .map(it -> it.text().replaceFirst("\\.$", ""))
                .toList();
    }

    /** Those that the level brings or changes. */
    public List<Outline.Trait> newFeatures() {
        var had = Objects.requireNonNull(errand.hero()).loadout().outline().features();
        return outline.features().stream().filter(it -> !had.contains(it)).toList();
    }

    public ExtrasView extras() {
        return new ExtrasView(sketch, outline, library);
    }

    public String proficientIn(String kind) {
        return outline.proficiencies().stream()
                .filter(it -> it.kind().key().equals(kind))
                .map(it -> outline.label(it) + (outline.expertise().contains(it) ? " (expertise)" : ""))
                .sorted()
                .collect(Collectors.joining(", "));
    }

    public List<Decision> spells() {
        return outline.decisions().stream()
                .filter(it -> it.kind() == ChoiceKind.SPELL)
                .toList();
    }
}
