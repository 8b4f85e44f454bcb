package tablewright.encounters.fights.views;

import java.util.List;
import tablewright.rules.fight.Line;

/** A line of the log as it is shown. */
public record LogLine(String kind, String rule, String text, boolean secret, boolean undone) {

    /** Every line that is shown comes through here, and a player gets none that is secret. */
    public static List<LogLine> of(List<Line> lines, boolean undone, boolean forDm) {
        return lines.stream()
                .filter(line -> forDm || !line.secret())
                .map(line -> new LogLine(line.kind().key(), line.rule(), line.text(), line.secret(), undone))
                .toList();
    }

    /** Every board hashes its whole log, and a text remembers its hash. */
    @Override
    public int hashCode() {
        return text.hashCode();
    }
}
