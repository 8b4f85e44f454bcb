package tablewright.bestiary;

import java.util.List;
import tablewright.rules.sheet.Stat;

/**
 * A figure of a stat block.
 *
 * @param why how it comes about, or empty
 * @param plain what plain 5e has instead; empty if it has the same, or no such figure
 * @param changed whether the campaign's rules changed or added it
 */
public record PrintedLine(String label, String value, String why, String plain, boolean changed) {

    /** Each line beside the one of plain 5e that has its label. */
    static List<PrintedLine> compare(List<Stat> converted, List<Stat> original) {
        return converted.stream()
                .filter(line -> !line.value().isEmpty())
                .map(line -> {
                    var plain = original.stream()
                            .filter(it -> it.label().equals(line.label()))
                            .map(Stat::value)
                            .findFirst()
                            .orElse("");
                    boolean changed = !plain.equals(line.value());
                    return new PrintedLine(
                            line.label(), line.value(), line.explanation(), changed ? plain : "", changed);
                })
                .toList();
    }

    public boolean hasReasons() {
        return !why.isEmpty() || !plain.isEmpty();
    }
}
