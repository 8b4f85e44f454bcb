package tablewright.benchmarks.drills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static tablewright.benchmarks.drills.Drills.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import tablewright.benchmarks.Client;
import tablewright.benchmarks.ServerProcess;

/** Brings one installation through each fault in turn, and prints what its users and its host are told. */
final class FaultDrill {
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final int RECOVERY_MILLIS = 2000;
    private static final long BALLAST_BYTES = 60_000_000;

    private final Site site;
    private final ServerProcess server;
    private final List<String> only;
    private Client dm;
    private Writers writers;

    private FaultDrill(Site site, List<String> only) throws IOException {
        this.site = site;
        this.only = only;
        server = site.server().withJvmOptions(Site.SHORT_LIVED);
    }

    static void run(Options options) throws Exception {
        for (var kind : options.list("db", "h2,mariadb")) {
            try (var site = new Site(kind, options)) {
                new FaultDrill(site, options.list("only", "")).all();
            }
        }
    }

    private void all() throws Exception {
        if (begins("interrupted-migration")) interruptTheFirstStart();
        dm = Client.owner(server.start().address());
        writers = new Writers(dm);
        if (begins("full-disk")) fullDisk();
        if (site.isEmbedded()) {
            if (begins("second-process")) secondProcess();
        } else {
            if (begins("database-stopped")) restartMariaDb(site.mariaDb()::stop);
            if (begins("database-killed")) restartMariaDb(site.mariaDb()::kill);
            if (begins("no-database")) noDatabase();
        }
        if (begins("newer-version")) newerVersion();
        say(site.kind + ": " + writers.summary());
        if (site.isEmbedded() && begins("grown-file")) grownFile();
    }

    private boolean begins(String fault) {
        boolean wanted = only.isEmpty() || only.contains(fault);
        if (wanted) say("== " + site.kind + ": " + fault);
        return wanted;
    }

    /** Three times, so that recovering is interrupted too. */
    private void interruptTheFirstStart() throws Exception {
        for (int kill = 0; kill < 3; kill++) {
            long before = schemaSize();
            server.launch();
            long more = site.isEmbedded() ? 150_000 : 5;
            await().atMost(PATIENCE).pollInterval(Duration.ofMillis(2)).until(() -> schemaSize() > before + more);
            server.kill();
            try (var connection = site.connect();
                    var statement = connection.createStatement();
                    var tables = statement.executeQuery(
                            "SELECT COUNT(*) FROM information_schema.tables WHERE table_schema = SCHEMA()")) {
                tables.next();
                say("Killed with " + tables.getInt(1) + " tables made.");
            }
        }
    }

    /** Grows as migrations run: bytes of the embedded file, or MariaDB's tables. */
    private long schemaSize() throws IOException {
        if (site.isEmbedded()) return site.file().toFile().length();
        try (var files = Files.list(site.folder.resolve("mariadb/data/tablewright"))) {
            return files.filter(file -> file.toString().endsWith(".frm")).count();
        }
    }

    /** A limit on the size of the server's files fails its writes as a full disk does, and needs no privileges. */
    private void fullDisk() throws Exception {
        Path file = site.file();
        if (!site.isEmbedded()) {
            server.stop();
            file = site.mariaDb().keepInOneFile();
            server.start();
        }
        long pid = (site.isEmbedded() ? server.process() : site.mariaDb().process()).pid();
        Drills.execute("prlimit", "--pid", pid, "--fsize=" + (Files.size(file) + 100_000) + ":");
        if (!site.isEmbedded()) useUpFreePages();
        writers.begin();
        expectOutage("disk is full");
        Drills.execute("prlimit", "--pid", pid, "--fsize=unlimited:");
        if (!site.isEmbedded()) behindItsBack("DROP TABLE ballast");
        recover();
    }

    private void useUpFreePages() throws SQLException {
        behindItsBack("CREATE TABLE ballast (id INT AUTO_INCREMENT PRIMARY KEY, filling VARCHAR(4000))");
        assertThatThrownBy(() -> {
                    while (true) behindItsBack("INSERT INTO ballast SELECT 0, SPACE(4000) FROM seq_1_to_99");
                })
                .hasMessageContaining("is full");
    }

    /** A restore is one transaction, which leaves the file many times the size of what it holds. */
    private void grownFile() throws Exception {
        server.stop();
        behindItsBack("""
                INSERT INTO journal_note (campaign_id, note_key, title, subject, game_day, markdown, shared, version)
                SELECT (SELECT MIN(id) FROM campaign), n, 'Ballast', 'EVENT', 0, RAWTOHEX(SECURE_RAND(10000)), FALSE, 0
                FROM SYSTEM_RANGE(1, %d) numbers(n)""".formatted(BALLAST_BYTES / 20_000));
        server.start();
        dm.api("/api/backups/" + dm.api("/api/backups", Map.of()).get("name").asText() + "/restore", Map.of());
        var restored = Instant.now();
        say("With " + BALLAST_BYTES / 1_000_000 + " MB restored, the file has " + (Files.size(site.file()) >> 20)
                + " MB.");
        await().atMost(PATIENCE).until(() -> Files.size(site.file()) < 3 * BALLAST_BYTES);
        say("After " + Duration.between(restored, Instant.now()).toSeconds() + " s it has "
                + (Files.size(site.file()) >> 20) + " MB.");
        server.kill();
        try (var connection = site.connect();
                var statement = connection.createStatement();
                var kept = statement.executeQuery("SELECT SUM(LENGTH(markdown)) FROM journal_note")) {
            kept.next();
            assertThat(kept.getLong(1)).isEqualTo(BALLAST_BYTES);
        }
    }

    private void restartMariaDb(Runnable end) throws Exception {
        writers.begin();
        writers.awaitProgress();
        end.run();
        expectOutage("cannot reach its database");
        assertThatThrownBy(() -> dm.get("/q/health/ready")).hasMessageStartingWith("503");
        dm.get("/q/health/live");
        site.mariaDb().start();
        recover();
    }

    private void expectOutage(String words) throws Exception {
        var failures = writers.awaitFailures();
        say("Users read: " + failures.get(0).getMessage());
        assertThat(failures).allSatisfy(failure -> assertThat(failure).hasMessageStartingWith("503"));
        assertThat(failures).anySatisfy(failure -> assertThat(failure).hasMessageContaining(words));
    }

    /** With no restart, once the pool has had its second to drop the broken connections. */
    private void recover() throws Exception {
        Thread.sleep(RECOVERY_MILLIS);
        dm.get("/q/health/ready");
        writers.check();
        expectPlainLog(server, "no restart is needed");
    }

    private void secondProcess() throws Exception {
        var second = site.server().withJvmOptions(Site.SHORT_LIVED);
        expectRefusal(second.with(Map.of("TABLEWRIGHT_DATA", server.data().toString())), "Another process");
        writers.check();
    }

    private void noDatabase() throws Exception {
        var second = site.server().withJvmOptions(Site.SHORT_LIVED);
        expectRefusal(second.with(Map.of("TABLEWRIGHT_DB_PASSWORD", MariaDb.PASSWORD + "?")), "refuses the connection");
        site.mariaDb().stop();
        expectRefusal(second, "is not answering");
        site.mariaDb().start();
    }

    /** Marking every migration as failed then removes that one, and has the others run again over real data. */
    private void newerVersion() throws Exception {
        server.stop();
        behindItsBack("""
                INSERT INTO flyway_schema_history
                    (installed_rank, version, description, type, script, checksum, installed_by, execution_time, success)
                VALUES (9999, '9999', 'future', 'SQL', 'V9999__future.sql', 1, 'drill', 1, TRUE)""");
        expectRefusal(server, "newer version");
        say("== " + site.kind + ": every migration marked as failed");
        behindItsBack("UPDATE flyway_schema_history SET success = FALSE");
        server.start();
        writers.check();
    }

    private void behindItsBack(String sql) throws SQLException {
        try (var connection = site.connect();
                var statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private static void expectRefusal(ServerProcess starting, String words) throws Exception {
        var process = starting.launch().process();
        await().atMost(PATIENCE).until(() -> !process.isAlive());
        assertThat(process.exitValue()).isEqualTo(1);
        expectPlainLog(starting, words);
        assertThat(starting.log().strip()).hasLineCount(1);
    }

    private static void expectPlainLog(ServerProcess of, String words) throws IOException {
        var log = of.log();
        say("The log reads: " + log.replaceFirst("(?s).*can reach it\\.", "").strip());
        assertThat(log).contains(words).doesNotContain("\tat ", ServerProcess.PASSWORD, MariaDb.PASSWORD);
    }
}
