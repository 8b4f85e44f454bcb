package tablewright.encounters.forecast.reports;

import java.util.Comparator;
import java.util.List;

/** The same party and foes under several rule sets. */
public record Comparison(List<Column> ruleSets) {
    /** The forecast under one of them. */
    public record Column(String key, String name, Report forecast) {}

    /** The one that has got least far. */
    public Report slowest() {
        return ruleSets.stream().map(Column::forecast).min(Comparator.comparingInt(Report::fights)).orElseThrow();
    }

    /** How much likelier a win is than under the first rule set, in words. */
    public String against(Column column) {
        var first = ruleSets.get(0).forecast();
        double gain = column.forecast().partyWinChance() - first.partyWinChance();
        if (Math.abs(gain) <= Math.max(0.005, Math.hypot(first.margin(), column.forecast().margin()))) {
            return "About as likely a win";
        }
        long points = Math.round(100 * Math.abs(gain));
        return points + (points == 1 ? " point " : " points ") + (gain > 0 ? "more" : "less") + " likely a win";
    }
}
