package tablewright.platform.backups;

import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** Decides which backups have served their time. Those that the owner made or uploaded stay until they are deleted. */
final class Rotation {
    static final int MONTHS = 6;
    static final int SAFETY_COPIES = 5;

    private Rotation() {}

    /** Keeps the latest dailies, the first daily of each of the latest months, and the latest safety copies. */
    static List<Backup> expired(List<Backup> newestFirst, int days) {
        var expired = new ArrayList<Backup>();
        var dailies = madeFor(Backup.Reason.DAILY, newestFirst);
        var firstOfMonth = new LinkedHashMap<YearMonth, Backup>();
        dailies.forEach(it -> firstOfMonth.put(YearMonth.from(it.madeAt().atZone(ZoneOffset.UTC)), it));
        var monthly = firstOfMonth.values().stream().limit(MONTHS).toList();
        // With daily backups turned off, those that are there are all that there will be.
        if (days > 0)
            dailies.stream().skip(days).filter(it -> !monthly.contains(it)).forEach(expired::add);
        for (var reason : List.of(Backup.Reason.BEFORE_UPGRADE, Backup.Reason.BEFORE_RESTORE)) {
            madeFor(reason, newestFirst).stream().skip(SAFETY_COPIES).forEach(expired::add);
        }
        return expired;
    }

    static List<Backup> madeFor(Backup.Reason reason, List<Backup> backups) {
        return backups.stream().filter(it -> it.reason() == reason).toList();
    }
}
