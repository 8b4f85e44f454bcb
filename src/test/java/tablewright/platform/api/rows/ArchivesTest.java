package tablewright.platform.api.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.flywaydb.core.Flyway;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tablewright.platform.api.Refusal;

/** Archives of a little product of its own, whose second release renames a column and converts its values. */
class ArchivesTest {
    private static final String OPTIONS = "MODE=MariaDB;DATABASE_TO_LOWER=TRUE;TIME ZONE=UTC";
    private static final String PURSES = "tables/purse.jsonl";

    @TempDir
    static Path folder;

    private static Archives archives;
    private static Schema latest;
    private static byte[] ofFirstRelease;
    private static byte[] ofSecondRelease;

    @BeforeAll
    static void releaseTwice() throws Exception {
        var migrations = Files.createDirectory(folder.resolve("migrations"));
        Files.writeString(migrations.resolve("V1__purses.sql"), """
                CREATE TABLE purse (id BIGINT PRIMARY KEY, gold INT NOT NULL, note LONGTEXT, seal LONGBLOB, at DATETIME(6));""");
        Files.writeString(migrations.resolve("V2__copper.sql"), """
                ALTER TABLE purse RENAME COLUMN gold TO copper;
                UPDATE purse SET copper = copper * 100;""");
        var source = new JdbcDataSource();
        source.setURL("jdbc:h2:mem:archives;" + OPTIONS);
        var flyway = Flyway.configure().dataSource(source).locations("filesystem:" + migrations);
        try (var database = source.getConnection();
                var statement = database.createStatement()) {
            flyway.target("1").load().migrate();
            statement.execute("INSERT INTO purse VALUES (7, 15, 'Ælfric’s 🎲', X'00FF', '2040-03-25 01:30:00.123456')");
            statement.execute("INSERT INTO purse (id, gold) SELECT x, 1 FROM SYSTEM_RANGE(100, 349) r(x)");
            ofFirstRelease = archiveOf(database);
            flyway.target("latest").load().migrate();
            ofSecondRelease = archiveOf(database);
            latest = Schema.of(database);
        }
        archives = new Archives(new Scratch(folder.toString()), flyway.load(), OPTIONS);
    }

    @Test
    void anOlderArchiveGoesThroughTheMigrations() throws Exception {
        var purses = read(ofFirstRelease);

        assertThat(purses).hasSize(251);
        var first = purses.get(0);
        assertThat(first.number("copper")).isEqualTo(1500);
        assertThat(first.text("note")).isEqualTo("Ælfric’s 🎲");
        assertThat(first.get("seal")).isEqualTo(new byte[] {0, -1});
        assertThat(first.get("at")).isEqualTo(LocalDateTime.parse("2040-03-25T01:30:00.123456"));
        assertThat(purses.get(250).get("note")).isNull();
    }

    @Test
    void aFileOfAnotherKindIsNamedAsSuch() {
        assertRefused(new byte[0], "This file is empty.");
        assertRefused("{\"name\": \"Goblin\"}".getBytes(UTF_8), "not a Tablewright campaign file");
        assertRefused(Zips.zip(Map.of("xl/workbook.xml", "<workbook/>")), "not a Tablewright campaign file");
        assertRefused(Zips.zip(Map.of("manifest.json", "{\"name\": \"A module\"}")), "not a Tablewright campaign file");
        assertRefused(
                withManifest("tablewright-campaign", "tablewright-backup"), "This is a backup, not a campaign file.");
    }

    @Test
    void aNewerFileAsksForAnUpgrade() {
        assertRefused(withManifest("\"schema\" : 2", "\"schema\" : 3"), "made by a newer version");
        assertRefused(withManifest("\"version\" : 1", "\"version\" : 2"), "made by a newer version");
    }

    @Test
    void aFileCutAnywhereIsCutShort() {
        for (int length = 4; length < ofSecondRelease.length; length += 37) {
            assertRefused(Arrays.copyOf(ofSecondRelease, length), "cut short");
        }
        assertRefused(Arrays.copyOf(ofSecondRelease, ofSecondRelease.length - 1), "cut short");
    }

    @Test
    void aChangedByteIsRefusedOrChangesNoRow() throws Exception {
        var random = new SplittableRandom(9);
        for (int round = 0; round < 60; round++) {
            var mangled = ofSecondRelease.clone();
            mangled[random.nextInt(mangled.length)] ^= (byte) (1 << random.nextInt(8));
            try {
                assertThat(read(mangled).stream()
                                .mapToLong(it -> it.number("copper"))
                                .sum())
                        .isEqualTo(26_500);
            } catch (Refusal refusal) {
                assertThat(refusal.status()).isEqualTo(400);
            }
        }
    }

    @Test
    void aBadRowIsNamedByItsPlace() {
        assertRefused(withRow("{\"id\":1,\"copper\":\"12\"}"), "row 252 of purse needs a whole number for copper.");
        assertRefused(withRow("{\"id\":1}"), "row 252 of purse has no copper.");
        assertRefused(withRow("{\"id\":1,\"gems\":3}"), "row 252 of purse has the unknown column “gems”.");
        assertRefused(withRow("{\"id\":1,\"id\":2,\"copper\":3}"), "row 252 of purse is not JSON.");
        assertRefused(withRow("[".repeat(5000)), "row 252 of purse is not a JSON object.");
        assertRefused(withRow("{\"note\":\"" + "a".repeat(13 << 20) + "\"}"), "over the limit of 12 MB for a row");
    }

    @Test
    void aFileThatExplodesOrReachesOutOfItsFolderIsRefused() {
        assertRefused(withRow(" ".repeat(40 << 20)), "unpacks to over 400 times its size");
        var files = Zips.unzip(ofSecondRelease);
        files.put("tables/../../purse.jsonl", "{}");
        assertRefused(Zips.zip(files), "“tables/../../purse.jsonl” does not belong in it");
        files.keySet().retainAll(Set.of("manifest.json"));
        assertRefused(Zips.zip(files), "the table “purse” is missing");
    }

    private static byte[] withManifest(String old, String replacement) {
        return Zips.edited(ofSecondRelease, "manifest.json", it -> it.replace(old, replacement));
    }

    private static byte[] withRow(String line) {
        return Zips.edited(ofSecondRelease, PURSES, it -> it + line);
    }

    private static void assertRefused(byte[] archive, String cause) {
        assertThatThrownBy(() -> read(archive)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
        assertThat(folder.resolve("scratch")).isEmptyDirectory();
    }

    private static List<Row> read(byte[] bytes) throws IOException, SQLException {
        var rows = new ArrayList<Row>();
        try (var archive =
                archives.open(Files.write(folder.resolve("given.zip"), bytes), ArchiveFormat.CAMPAIGN, latest)) {
            archive.read(latest.table("purse"), rows::add);
        }
        return rows;
    }

    private static byte[] archiveOf(Connection database) throws IOException, SQLException {
        var schema = Schema.of(database);
        var file = folder.resolve("written.zip");
        try (var writer =
                new ArchiveWriter(file, Manifest.of(ArchiveFormat.CAMPAIGN, schema, List.of("purse"), Map.of()))) {
            writer.add(database, schema.table("purse"), SqlTable.ALL, row -> {});
        }
        return Files.readAllBytes(file);
    }
}
