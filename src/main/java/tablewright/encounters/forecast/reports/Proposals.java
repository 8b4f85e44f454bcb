package tablewright.encounters.forecast.reports;

import java.util.List;
import java.util.stream.Collectors;
import tablewright.rules.content.Keyed;
import tablewright.rules.forecast.Margin;
import tablewright.rules.forecast.Risk;

/**
 * Numbers of foes that come near a target risk, the nearest first.
 *
 * @param tried how many sets of numbers were played
 * @param cutShort whether time ran out
 */
public record Proposals(String risk, double target, int tried, boolean cutShort, List<Proposal> proposals) {
    public static final double NEAR = 0.1;

    /** How many creatures a group of the encounter would have. */
    public record Count(int group, String name, int count) {}

    /** {@code chance} is that of the risk that was aimed at. */
    public record Proposal(List<Count> counts, double chance, Report forecast) {
        public double margin() {
            return Margin.of(chance, forecast.fights());
        }

        public String roster() {
            return counts.stream()
                    .filter(it -> it.count() > 0)
                    .map(it -> it.count() + " × " + it.name())
                    .collect(Collectors.joining(", "));
        }
    }

    public String riskInWords() {
        return Keyed.parse(Risk.class, "risk", risk).label();
    }

    public boolean fallsWide() {
        return proposals.stream().noneMatch(it -> Math.abs(it.chance() - target) <= NEAR);
    }
}
