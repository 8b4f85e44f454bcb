package tablewright.benchmarks.drills;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A throwaway MariaDB on loopback, with its default settings. It needs the programs of {@code mariadb-server}. */
final class MariaDb {
    static final String PASSWORD = "drill-database-password";
    private static final Path DEBIANS_SERVER = Path.of("/usr/sbin/mariadbd");

    private final Path folder;
    private final int port;
    private Process process;

    MariaDb(Path folder, int port) throws IOException, InterruptedException {
        this.folder = Files.createDirectories(folder);
        this.port = port;
        Drills.execute("mariadb-install-db", "--no-defaults", dataFolder(), user(), "--skip-test-db");
        Files.writeString(folder.resolve("init.sql"), """
                CREATE DATABASE IF NOT EXISTS tablewright;
                CREATE USER IF NOT EXISTS tablewright@'127.0.0.1' IDENTIFIED BY '%s';
                GRANT ALL ON tablewright.* TO tablewright@'127.0.0.1';
                """.formatted(PASSWORD));
        start();
    }

    void start(String... options) throws IOException, InterruptedException {
        var log = folder.resolve("log");
        var command = new ArrayList<>(List.of(
                // Past a limit on the size of files, a write then fails instead of ending the process.
                "env",
                "--ignore-signal=XFSZ",
                Files.exists(DEBIANS_SERVER) ? DEBIANS_SERVER.toString() : "mariadbd",
                "--no-defaults",
                dataFolder(),
                user(),
                "--socket=socket",
                "--init-file=" + folder.resolve("init.sql"),
                "--bind-address=127.0.0.1",
                "--port=" + port));
        command.addAll(List.of(options));
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        while (!Files.readString(log).contains("ready for connections")) {
            if (!process.isAlive()) throw new IOException("MariaDB did not start:\n" + Files.readString(log));
            Thread.sleep(50);
        }
    }

    /** Moves all tables into one file, which is then the largest, so that a limit on the size of files stops them. */
    Path keepInOneFile() throws IOException, InterruptedException, SQLException {
        stop();
        start("--innodb-file-per-table=0", "--innodb-autoextend-increment=1", "--innodb-log-file-size=8M");
        try (var connection = connect();
                var statement = connection.createStatement();
                var tables = connection.getMetaData().getTables("tablewright", null, "%", null)) {
            while (tables.next()) {
                statement.execute("ALTER TABLE " + tables.getString("TABLE_NAME") + " FORCE, ALGORITHM=COPY");
            }
        }
        return folder.resolve("data/ibdata1");
    }

    Map<String, String> settings() {
        return Map.of(
                "TABLEWRIGHT_DB_URL", url(), "TABLEWRIGHT_DB_USER", "tablewright", "TABLEWRIGHT_DB_PASSWORD", PASSWORD);
    }

    Connection connect() throws SQLException {
        return DriverManager.getConnection(url(), "tablewright", PASSWORD);
    }

    Process process() {
        return process;
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    void stop() {
        process.destroy();
        process.onExit().join();
    }

    private String url() {
        return "jdbc:mariadb://127.0.0.1:" + port + "/tablewright";
    }

    private String dataFolder() {
        return "--datadir=" + folder.resolve("data");
    }

    private static String user() {
        return "--user=" + System.getProperty("user.name");
    }
}
