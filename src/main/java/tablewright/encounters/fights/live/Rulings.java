package tablewright.encounters.fights.live;

import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.fight.Line;

/** The log's notes for the DM that have not been dealt with. They stay in view until the round after theirs ends. */
public record Rulings(List<Note> notes) {
    static final Rulings NONE = new Rulings(List.of());

    private static final int MOST = 8;

    public record Note(int round, Line line) {}

    Rulings after(List<Line> told, int round) {
        var fresh = told.stream()
                .filter(it -> it.kind() == Line.Kind.RULING)
                .distinct()
                .toList();
        var all = Stream.concat(
                        without(fresh).notes.stream().filter(it -> it.round() >= round - 1),
                        fresh.stream().map(line -> new Note(round, line)))
                .toList();
        return new Rulings(all.subList(Math.max(0, all.size() - MOST), all.size()));
    }

    Rulings without(List<Line> lines) {
        return new Rulings(
                notes.stream().filter(it -> !lines.contains(it.line())).toList());
    }
}
