package tablewright.encounters.forecast;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.forecast.reports.Proposals;
import tablewright.encounters.forecast.reports.Report;
import tablewright.encounters.forecast.runs.Sitting;
import tablewright.encounters.prep.Prepared;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.dice.BadInput;
import tablewright.rules.forecast.Ladder;
import tablewright.rules.forecast.Risk;

/** Finds numbers of an encounter's foes that come near a target risk, by playing them. */
final class Tuner {
    private static final int ROUGH_FIGHTS = 300;
    private static final int FINE_FIGHTS = 2000;
    private static final int MOST_PROPOSALS = 4;

    /** A miss that is not worth a second search. */
    private static final double CLOSE = 0.05;

    /** Of the groups, only so many are also tried one at a time. */
    private static final int MOST_VARIED = 3;

    private final Staging staging;
    private final Membership dm;
    private final TypedForecast typed;
    private final Sitting sitting;
    private final Consumer<Proposals> progress;
    private final Prepared.Outline encounter;
    private final Risk risk;
    private final double target;
    private final Map<List<Integer>, Proposals.Proposal> tried = new HashMap<>();

    Tuner(Staging staging, Membership dm, TypedForecast typed, Sitting sitting, Consumer<Proposals> progress) {
        this.staging = staging;
        this.dm = dm;
        this.typed = typed;
        this.sitting = sitting;
        this.progress = progress;
        this.risk = Fields.choice(Risk.class, "risk", typed.risk()).orElse(Risk.DROP);
        String percent = Objects.requireNonNullElse(typed.percent(), "").replace("%", "");
        this.target = Fields.wholeNumber("The chance in percent", percent, 1, 99) / 100.0;
        this.encounter = staging.outline(dm, typed.encounterId());
    }

    Proposals propose() {
        if (encounter.foes().isEmpty())
            throw Refusal.badInput("Add the foes first. Their numbers are then worked out.");
        var groups = groups(encounter.foes().stream().map(it -> it.count()).toList());
        var inProportion = Ladder.inProportion(groups, encounter.room()).around(target, this::roughRisk);
        var found = new ArrayList<>(inProportion);
        found.addAll(varyingEach(groups, it -> -(long) it.count() * it.xp()));
        if (!inProportion.isEmpty() && found.stream().noneMatch(it -> miss(it) <= CLOSE)) {
            // One strong creature can be a step too long. From the rung below it, the weak ones make short steps.
            found.addAll(varyingEach(groups(inProportion.get(0)), Ladder.Group::xp));
        }
        var nearest = nearest(found);
        if (nearest.isEmpty()) throw Sitting.tooSlow();
        nearest.forEach(counts -> play(counts, FINE_FIGHTS));
        return report(nearest(nearest).stream()
                .map(counts -> Objects.requireNonNull(tried.get(counts)))
                .toList());
    }

    /** The nearest first. Those that are far off are left out, unless all are. */
    private List<List<Integer>> nearest(List<List<Integer>> found) {
        var played = found.stream()
                .distinct()
                .filter(tried::containsKey)
                .sorted(Comparator.comparingDouble(this::miss))
                .limit(MOST_PROPOSALS)
                .toList();
        var near = played.stream().filter(it -> miss(it) <= Proposals.NEAR).toList();
        return near.isEmpty() ? played : near;
    }

    private double miss(List<Integer> counts) {
        return Math.abs(roughRisk(counts) - target);
    }

    private List<Ladder.Group> groups(List<Integer> counts) {
        return IntStream.range(0, counts.size())
                .mapToObj(i ->
                        new Ladder.Group(counts.get(i), encounter.foes().get(i).xp()))
                .toList();
    }

    /** The numbers around the target as one group alone changes, for the few groups that rank first. */
    private List<List<Integer>> varyingEach(List<Ladder.Group> groups, ToLongFunction<Ladder.Group> rank) {
        return IntStream.range(0, groups.size())
                .boxed()
                .sorted(Comparator.comparingLong(i -> rank.applyAsLong(groups.get(i))))
                .limit(MOST_VARIED)
                .flatMap(i -> Ladder.varying(i, groups, encounter.room()).around(target, this::roughRisk).stream())
                .toList();
    }

    /** What there was no time or no room to play counts as too hard, which ends the search. */
    private double roughRisk(List<Integer> counts) {
        if (!tried.containsKey(counts)) play(counts, ROUGH_FIGHTS);
        var proposal = tried.get(counts);
        return proposal == null ? 1 : proposal.chance();
    }

    private void play(List<Integer> counts, int fights) {
        if (sitting.isOutOfTime()) return;
        var foes = IntStream.range(0, counts.size())
                .mapToObj(i -> new Proposals.Count(
                        encounter.foes().get(i).groupId(),
                        encounter.foes().get(i).name(),
                        counts.get(i)))
                .toList();
        var byGroup = foes.stream().collect(Collectors.toMap(Proposals.Count::group, Proposals.Count::count));
        Staging.Staged staged;
        try {
            staged = staging.encounter(dm, encounter.id(), byGroup, typed.fresh(), null);
        } catch (BadInput noRoomOnTheMap) {
            if (tried.isEmpty()) throw noRoomOnTheMap;
            return;
        }
        progress.accept(report(List.of()));
        var prospect = sitting.play(
                        List.of(staging.scenario(dm, List.of(staged), typed)), fights, typed.dice(), it -> {})
                .get(0);
        var earlier = tried.get(counts);
        if (prospect.of(0).fights() > (earlier == null ? 0 : earlier.forecast().fights())) {
            tried.put(
                    counts,
                    new Proposals.Proposal(
                            foes, risk.in(prospect.of(0)), Report.of(prospect, 0, staged.difficulty(), fights)));
        }
    }

    private Proposals report(List<Proposals.Proposal> proposals) {
        return new Proposals(risk.key(), target, tried.size(), sitting.isOutOfTime(), proposals);
    }
}
