package tablewright.encounters.forecast.reports;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.forecast.runs.Leg;
import tablewright.encounters.forecast.runs.Prospect;
import tablewright.platform.api.Chart;
import tablewright.rules.forecast.Difficulty;
import tablewright.rules.forecast.Ending;
import tablewright.rules.forecast.Forearming;
import tablewright.rules.forecast.Fortune;
import tablewright.rules.forecast.Margin;
import tablewright.rules.forecast.Spread;

/**
 * How one fight is likely to go. Chances run from 0 to 1.
 *
 * @param fights how many count: fewer than were asked for if time ran out, or some failed
 * @param margin of the chance to win, 19 times in 20
 * @param difficulty by the XP method; null for a party without characters, and in a live fight
 * @param endings the chance of each way in which it can end, by key
 * @param castBeforehand such as {@code Ysolde begins under Mage Armor}
 * @param typicalFight its number, for its log
 */
public record Report(
        int fights,
        int fightsAsked,
        int fightsFailed,
        double partyWinChance,
        double margin,
        double dropChance,
        double deathChance,
        double meanRounds,
        double meanHitPointsLost,
        double meanSlotsSpent,
        @Nullable Integer adjustedXp,
        @Nullable String difficulty,
        List<Integer> xpThresholds,
        Map<String, Double> endings,
        List<Fortune.Mean> party,
        List<Unused> unused,
        boolean onAMap,
        List<String> castBeforehand,
        int typicalFight,
        int worstFight,
        Spread rounds,
        Spread hitPointsLost,
        Spread slotsSpent) {
    /** One part of the bar of endings, in hundredths of its width. */
    public record Slice(Ending ending, double chance, double from, double width) {}

    public static Report of(Prospect prospect, int leg, @Nullable Difficulty difficulty, int asked) {
        var outcomes = prospect.of(leg);
        var endings = new LinkedHashMap<String, Double>();
        Stream.of(Ending.values()).forEach(it -> endings.put(it.key(), outcomes.chanceOf(it)));
        var grade = difficulty == null ? null : difficulty.grade();
        var rounds = outcomes.rounds();
        var lost = outcomes.hitPointsLost();
        var spent = outcomes.slotsSpent();
        return new Report(
                outcomes.fights(),
                asked,
                prospect.failed(),
                outcomes.winChance(),
                Margin.of(outcomes.winChance(), outcomes.fights()),
                outcomes.dropChance(),
                outcomes.deathChance(),
                rounds.mean(),
                lost.mean(),
                spent.mean(),
                difficulty == null ? null : difficulty.adjustedXp(),
                grade == null ? null : grade.key(),
                difficulty == null ? List.of() : difficulty.thresholds(),
                endings,
                outcomes.members(),
                Unused.in(prospect.scenario().legs().get(leg), outcomes),
                prospect.scenario().legs().get(leg).company().roster().field() != null,
                leg == 0 ? castBeforehand(prospect.scenario().legs().get(0)) : List.of(),
                outcomes.typicalFight(),
                outcomes.worstFight(),
                rounds,
                lost,
                spent);
    }

    private static List<String> castBeforehand(Leg leg) {
        return leg.company().restore(leg.opening()).combatants().stream()
                .filter(it -> it.creature().character())
                .flatMap(it -> Forearming.borneBy(it).map(spell -> it.name() + " begins under " + spell).stream())
                .toList();
    }

    public List<Slice> slices() {
        var slices = new ArrayList<Slice>();
        double from = 0;
        for (var ending : Ending.values()) {
            double chance = endings.getOrDefault(ending.key(), 0.0);
            if (chance > 0) slices.add(new Slice(ending, chance, 100 * from, 100 * chance));
            from += chance;
        }
        return slices;
    }

    public double widestMargin() {
        return Margin.widest(fights);
    }

    public int hitPoints() {
        return party.stream().mapToInt(Fortune.Mean::hitPoints).sum();
    }

    public int slots() {
        return party.stream().mapToInt(Fortune.Mean::slots).sum();
    }

    public Chart roundsChart() {
        return Chart.of("Rounds", rounds, 1);
    }

    public List<Chart> charts() {
        var charts = new ArrayList<>(List.of(roundsChart(), Chart.of("Hit points lost", hitPointsLost, 1)));
        if (meanSlotsSpent > 0) charts.add(Chart.of("Spell slots spent", slotsSpent, 1));
        return charts;
    }

    public int unusedCount() {
        return unused.stream()
                .mapToInt(it -> it.abilities().size() + it.leftToTheDm().size())
                .sum();
    }

    public boolean cutShort() {
        return fights + fightsFailed < fightsAsked;
    }
}
