package tablewright.encounters.forecast;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    /** Of the groups, only the strongest are also tried one at a time. */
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
        var near = ladders().stream()
                .flatMap(ladder -> ladder.around(target, this::roughRisk).stream())
                .distinct()
                .filter(tried::containsKey)
                .sorted(Comparator.comparingDouble(counts -> Math.abs(roughRisk(counts) - target)))
                .limit(MOST_PROPOSALS)
                .toList();
        if (near.isEmpty()) throw Sitting.tooSlow();
        near.forEach(counts -> play(counts, FINE_FIGHTS));
        return report(near.stream()
                .map(counts -> Objects.requireNonNull(tried.get(counts)))
                .sorted(Comparator.comparingDouble(it -> Math.abs(it.chance() - target)))
                .toList());
    }

    private List<Ladder> ladders() {
        var groups = encounter.foes().stream()
                .map(it -> new Ladder.Group(it.count(), it.xp()))
                .toList();
        var single = IntStream.range(0, groups.size())
                .boxed()
                .sorted(Comparator.comparingLong(
                        i -> -(long) groups.get(i).count() * groups.get(i).xp()))
                .limit(MOST_VARIED)
                .map(i -> Ladder.varying(i, groups, encounter.room()));
        return Stream.concat(Stream.of(Ladder.inProportion(groups, encounter.room())), single)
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
