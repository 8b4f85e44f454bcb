package tablewright.encounters.forecast.reports;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.platform.api.Chart;
import tablewright.rules.forecast.Margin;

/** The same party and foes under several rule sets. */
public record Comparison(List<Column> ruleSets) {
    /** The forecast under one of them. */
    public record Column(String key, String name, Report forecast) {}

    /** The one that has got least far. */
    public Report slowest() {
        return ruleSets.stream()
                .map(Column::forecast)
                .min(Comparator.comparingInt(Report::fights))
                .orElseThrow();
    }

    /** How its chances differ from those under the first rule set, by more than sampling explains. */
    public String against(Column column) {
        var first = ruleSets.get(0).forecast();
        var other = column.forecast();
        String changes = Stream.of(
                        change("The chance to win", Report::partyWinChance, first, other),
                        change("The chance that someone drops", Report::dropChance, first, other),
                        change("The chance that someone dies", Report::deathChance, first, other))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" "));
        return changes.isEmpty() ? "No clear change in the risks." : changes;
    }

    private static Optional<String> change(String what, ToDoubleFunction<Report> chance, Report first, Report other) {
        double before = chance.applyAsDouble(first);
        double after = chance.applyAsDouble(other);
        long points = Math.round(100 * Math.abs(after - before));
        boolean isClear = Margin.tellsApart(before, first.fights(), after, other.fights());
        return points > 0 && isClear
                ? Optional.of("%s %s from %s to %s."
                        .formatted(
                                what, after > before ? "rises" : "falls", Chart.percent(before), Chart.percent(after)))
                : Optional.empty();
    }
}
