package tablewright.platform.backups;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.flywaydb.core.Flyway;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tablewright.platform.api.rows.Schema;
import tablewright.platform.api.rows.Zips;

class AutomaticBackupsTest {
    @TempDir
    Path data;

    private final JdbcDataSource database = new JdbcDataSource();
    private BackupFolder folder;

    @BeforeEach
    void installTheFirstRelease() throws IOException {
        database.setURL("jdbc:h2:mem:" + UUID.randomUUID() + ";MODE=MariaDB;DATABASE_TO_LOWER=TRUE;DB_CLOSE_DELAY=10");
        folder = new BackupFolder(data.resolve("backups").toString());
        release("V1__first", "CREATE TABLE campaign (id BIGINT PRIMARY KEY, name VARCHAR(80));");
        start();
    }

    @Test
    void anUpgradeIsBackedUpOnceBeforeItBegins() throws Exception {
        startACampaign();
        start();
        assertThat(folder.list()).isEmpty();

        release("V2__second", "UPDATE campaign SET name = 'Spoiled';");
        release("V3__third", "ALTER TABLE campaign DROP COLUMN name;");
        start();

        assertThat(folder.list()).extracting(Backup::reason).containsExactly(Backup.Reason.BEFORE_UPGRADE);
        var files = Zips.unzip(Files.readAllBytes(folder.fileOf(folder.list().get(0))));
        assertThat(files.get("manifest.json")).contains("\"schema\" : 1");
        assertThat(files.get("tables/campaign.jsonl")).isEqualTo("{\"id\":1,\"name\":\"The Salt Road\"}\n");
    }

    @Test
    void withoutItsBackupThereIsNoUpgrade() throws Exception {
        Files.writeString(folder.path, "a file in the folder's place");
        release("V2__second", "ALTER TABLE campaign DROP COLUMN name;");

        assertThatThrownBy(this::start).hasStackTraceContaining("could not be backed up first");
        try (var connection = database.getConnection()) {
            assertThat(Schema.of(connection).table("campaign").columns()).containsKey("name");
        }
    }

    @Test
    void aDailyBackupIsMadeOnceADayAndNeverOfAnEmptyServer() throws Exception {
        var daily = new DailyBackups(folder, database, 7);
        daily.check();
        assertThat(folder.list()).isEmpty();

        startACampaign();
        daily.check();
        new DailyBackups(folder, database, 7).makeIfDue(Instant.now().plus(Duration.ofHours(23)));
        assertThat(folder.list()).hasSize(1);

        daily.makeIfDue(Instant.now().plus(Duration.ofHours(25)));
        assertThat(folder.list()).hasSize(2);
    }

    @Test
    void aFailedDailyBackupIsReported() throws Exception {
        startACampaign();
        Files.writeString(folder.path, "a file in the folder's place");
        var daily = new DailyBackups(folder, database, 7);

        daily.check();
        assertThat(daily.trouble()).contains("The daily backup failed", folder.path.toString());

        Files.delete(folder.path);
        daily.check();
        assertThat(daily.trouble()).isEmpty();
    }

    @Test
    void aBackupThatBreaksOffLeavesNoFile() {
        assertThatThrownBy(() -> folder.add(Backup.Reason.DAILY, file -> {
                    Files.writeString(file, "half");
                    assertThat(folder.list()).isEmpty();
                    throw new IOException("No space left on device");
                }))
                .hasMessage("No space left on device");
        assertThat(folder.path).isEmptyDirectory();
    }

    @Test
    void aYearOfBackupsIsThinnedOut() throws IOException {
        Files.createDirectory(folder.path);
        var first = Instant.parse("2030-01-01T03:00:00Z");
        for (int day = 0; day < 365; day++) {
            var time = first.plus(Duration.ofDays(day));
            for (var reason : day % 50 == 0 ? List.of(Backup.Reason.values()) : List.of(Backup.Reason.DAILY)) {
                Files.createFile(folder.path.resolve(Backup.nameOf(time, reason)));
            }
            folder.rotate(3);
        }

        assertThat(Rotation.madeFor(Backup.Reason.DAILY, folder.list()))
                .extracting(it -> it.madeAt().toString().substring(5, 10))
                .containsExactly("12-31", "12-30", "12-29", "12-01", "11-01", "10-01", "09-01", "08-01", "07-01");
        assertThat(folder.list().stream().collect(Collectors.groupingBy(Backup::reason, Collectors.counting())))
                .containsEntry(Backup.Reason.BEFORE_UPGRADE, 5L)
                .containsEntry(Backup.Reason.BEFORE_RESTORE, 5L)
                .containsEntry(Backup.Reason.BY_HAND, 8L)
                .containsEntry(Backup.Reason.UPLOADED, 8L);
    }

    private void release(String name, String sql) throws IOException {
        Files.writeString(data.resolve(name + ".sql"), sql);
    }

    private void start() {
        var flyway = Flyway.configure().dataSource(database).locations("filesystem:" + data);
        new BeforeUpgrade(folder).customize(flyway);
        flyway.load().migrate();
    }

    private void startACampaign() throws SQLException {
        try (var connection = database.getConnection();
                var statement = connection.createStatement()) {
            statement.execute("INSERT INTO campaign VALUES (1, 'The Salt Road')");
        }
    }
}
