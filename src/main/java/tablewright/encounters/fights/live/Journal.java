package tablewright.encounters.fights.live;

import java.util.ArrayList;
import java.util.List;
import tablewright.play.api.Replay;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Line;

/** The entries that one command adds to the log. */
final class Journal {
    private final List<Entry> entries = new ArrayList<>();
    private int round;
    private int written;
    private boolean hasTakenBack;

    Journal(int round) {
        this.round = round;
    }

    List<Entry> entries() {
        return entries;
    }

    boolean hasTakenBack() {
        return hasTakenBack;
    }

    void open(Entry.Cause cause, FightState before) {
        entries.add(new Entry(cause, round, before, new ArrayList<>(), false));
    }

    void write(List<Line> lines) {
        for (var line : lines) {
            if (written++ >= Replay.MOST_LINES) {
                cutShort();
                return;
            }
            boolean newRound = line.kind() == Line.Kind.ROUND;
            round += newRound ? 1 : 0;
            if (newRound || entries.isEmpty() || last().cause() == Entry.Cause.NOTICE) {
                entries.add(new Entry(Entry.Cause.SEQUEL, round, null, new ArrayList<>(), false));
            }
            last().lines().add(line);
        }
    }

    private void cutShort() {
        if (written == Replay.MOST_LINES + 1) {
            last().lines()
                    .add(new Line(
                            Line.Kind.DEED,
                            "fight.log",
                            "The log leaves out the rest of what the bots played.",
                            false));
        }
    }

    /** Keeps the dice of an action that was given up, struck through, and says why. */
    void abandon(List<Line> lines, String why) {
        if (!lines.isEmpty()) {
            entries.add(new Entry(Entry.Cause.NOTICE, round, null, lines, true));
            notice(why, lines.stream().allMatch(Line::secret));
        }
    }

    /** Quotes a line that players have read. If there is none, they are not told of the undo either. */
    void takeBack(List<Line> lines) {
        hasTakenBack = true;
        var quoted = lines.stream()
                .filter(line -> !line.secret())
                .findFirst()
                .or(() -> lines.stream().findFirst());
        notice(
                quoted.map(line -> "The DM takes back: " + line.text()).orElse("The DM goes back one step."),
                quoted.map(Line::secret).orElse(true));
    }

    private void notice(String text, boolean secret) {
        notice("fight.undo", text, secret);
    }

    void notice(String rule, String text, boolean secret) {
        entries.add(new Entry(
                Entry.Cause.NOTICE, round, null, List.of(new Line(Line.Kind.DEED, rule, text, secret)), false));
    }

    void rewindTo(int earlierRound) {
        round = earlierRound;
    }

    private Entry last() {
        return entries.get(entries.size() - 1);
    }
}
