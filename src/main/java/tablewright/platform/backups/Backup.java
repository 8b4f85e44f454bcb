package tablewright.platform.backups;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file in the backup folder. Its name says when and why it was made. */
public record Backup(String name, Instant madeAt, Reason reason, long bytes) {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final Pattern NAME = Pattern.compile("tablewright-([-\\d]{17})-([a-z-]+)\\.zip");

    /** Why a backup was made, which decides how long it is kept. */
    public enum Reason {
        DAILY("daily", "Daily"),
        BEFORE_UPGRADE("before-upgrade", "Before an upgrade"),
        BEFORE_RESTORE("before-restore", "Before a restore"),
        BY_HAND("by-hand", "Made by hand"),
        UPLOADED("uploaded", "Uploaded");

        private final String key;
        private final String label;

        Reason(String key, String label) {
            this.key = key;
            this.label = label;
        }

        @JsonValue
        public String key() {
            return key;
        }

        public String label() {
            return label;
        }
    }

    static String nameOf(Instant madeAt, Reason reason) {
        return "tablewright-" + STAMP.format(madeAt) + "-" + reason.key + ".zip";
    }

    /** Empty for any other file. */
    static Optional<Backup> named(String name, long bytes) {
        var parts = NAME.matcher(name);
        if (!parts.matches()) return Optional.empty();
        try {
            var madeAt = STAMP.parse(parts.group(1), Instant::from);
            return Stream.of(Reason.values())
                    .filter(it -> it.key.equals(parts.group(2)))
                    .findFirst()
                    .map(reason -> new Backup(name, madeAt, reason, bytes));
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }
}
