package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import tablewright.encounters.fights.live.Entry;
import tablewright.encounters.fights.views.LogLine;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Line;

/** A fight's log in the database. Reading its end costs the same however long it is. */
@ApplicationScoped
class FightLog {
    static final int RECENT_LINES = 60;

    private final EntityManager database;

    FightLog(EntityManager database) {
        this.database = database;
    }

    /** What an undo goes back to, and the lines that it takes back. */
    record Undone(Entry.Cause cause, FightState before, List<Line> lines) {}

    private record Extent(long id, int lines) {}

    private record Stored(String lines, boolean undone) {}

    void append(long fightId, List<Entry> entries) {
        for (var entry : entries) {
            var row = new EntryRow();
            row.fightId = fightId;
            row.roundNumber = Math.max(1, entry.round());
            row.cause = entry.cause().name();
            row.formatVersion = StoredJson.VERSION;
            row.stateBefore = entry.before() == null ? null : StoredJson.write(entry.before());
            row.logLines = StoredJson.write(entry.lines());
            row.lineCount = entry.lines().size();
            row.publicLineCount =
                    (int) entry.lines().stream().filter(line -> !line.secret()).count();
            row.undone = entry.undone();
            row.persist();
        }
    }

    /** Marks the last thing that a person did, and all that followed from it, as undone. */
    Optional<Undone> undoLast(long fightId) {
        return database.createQuery(
                        "from fight_entry where fightId = ?1 and stateBefore is not null and undone = false order by fightId desc, id desc",
                        EntryRow.class)
                .setParameter(1, fightId)
                .setMaxResults(1)
                .getResultStream()
                .findFirst()
                .map(this::undoFrom);
    }

    private Undone undoFrom(EntryRow first) {
        var rows = database.createQuery(
                        "from fight_entry where fightId = ?1 and id >= ?2 and undone = false and cause <> ?3 order by id",
                        EntryRow.class)
                .setParameter(1, first.fightId)
                .setParameter(2, first.id)
                .setParameter(3, Entry.Cause.NOTICE.name())
                .getResultList();
        rows.forEach(row -> row.undone = true);
        return new Undone(
                Entry.Cause.valueOf(first.cause),
                StoredJson.read(Objects.requireNonNull(first.stateBefore), FightState.class),
                rows.stream().flatMap(row -> lines(row.logLines).stream()).toList());
    }

    /** Counted in the reader's own lines, so that secret ones do not change where a player's log begins. */
    List<LogLine> recent(long fightId, boolean forDm) {
        String count = countFor(forDm);
        var extents = database.createQuery(
                        "select id, " + count + " from fight_entry where fightId = ?1 and " + count
                                + " > 0 order by fightId desc, id desc",
                        Extent.class)
                .setParameter(1, fightId)
                .setMaxResults(RECENT_LINES)
                .getResultList();
        long firstId = Long.MAX_VALUE;
        for (int i = 0, lines = 0; i < extents.size() && lines < RECENT_LINES; i++) {
            firstId = extents.get(i).id();
            lines += extents.get(i).lines();
        }
        return endOf(read(fightId, "id >= ?2", firstId, forDm));
    }

    static List<LogLine> endOf(List<LogLine> lines) {
        return lines.subList(Math.max(0, lines.size() - RECENT_LINES), lines.size());
    }

    List<LogLine> round(long fightId, int round, boolean forDm) {
        return read(fightId, "roundNumber = ?2", round, forDm);
    }

    /** The highest round that has a line for this reader. After an undo, that can be past the present one. */
    int rounds(long fightId, boolean forDm) {
        return database.createQuery(
                        "select coalesce(max(roundNumber), 1) from fight_entry where fightId = ?1 and "
                                + countFor(forDm) + " > 0",
                        Integer.class)
                .setParameter(1, fightId)
                .getSingleResult();
    }

    private List<LogLine> read(long fightId, String condition, Number value, boolean forDm) {
        return database
                .createQuery(
                        "select logLines, undone from fight_entry where fightId = ?1 and " + condition
                                + " order by fightId, id",
                        Stored.class)
                .setParameter(1, fightId)
                .setParameter(2, value)
                .getResultList()
                .stream()
                .flatMap(row -> LogLine.of(lines(row.lines()), row.undone(), forDm).stream())
                .toList();
    }

    private static List<Line> lines(String stored) {
        return List.of(StoredJson.read(stored, Line[].class));
    }

    private static String countFor(boolean forDm) {
        return forDm ? "lineCount" : "publicLineCount";
    }
}
