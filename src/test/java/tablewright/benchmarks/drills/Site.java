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
import java.util.Optional;
import java.util.Set;
import tablewright.benchmarks.ServerProcess;

/** A throwaway installation under {@code target}: a database of either kind, and servers on it. */
final class Site implements AutoCloseable {
    /** A server that lives for seconds gains nothing from the optimizing compiler. */
    static final List<String> SHORT_LIVED = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    final String kind;
    final Path folder;
    private final Options options;
    private final List<ServerProcess> servers = new ArrayList<>();
    private final Optional<MariaDb> mariaDb;

    Site(String kind, Options options) throws IOException, InterruptedException {
        if (!Set.of("h2", "mariadb").contains(kind)) throw new IllegalArgumentException("db is h2 or mariadb.");
        this.kind = kind;
        this.options = options;
        folder = Files.createTempDirectory(Files.createDirectories(Path.of("target", "drills")), kind + "-")
                .toAbsolutePath();
        mariaDb = kind.equals("h2")
                ? Optional.empty()
                : Optional.of(new MariaDb(folder.resolve("mariadb"), options.databasePort()));
    }

    /** Not yet started. Each has a data folder of its own. */
    ServerProcess server() throws IOException {
        var server = new ServerProcess(folder.resolve("server-" + (servers.size() + 1)), options.serverPort())
                .withJar(Path.of(options.text("jar", "target/quarkus-app/quarkus-run.jar")))
                .withJvmOptions(options.list("jvm", ""))
                .with(Map.of("TABLEWRIGHT_BCRYPT_COST", "4"))
                .with(mariaDb.map(MariaDb::settings).orElse(Map.of()));
        servers.add(server);
        return server;
    }

    boolean isEmbedded() {
        return mariaDb.isEmpty();
    }

    MariaDb mariaDb() {
        return mariaDb.orElseThrow();
    }

    /** The first server's embedded database. */
    Path file() {
        return servers.get(0).data().resolve("db.mv.db");
    }

    /** Goes behind the server's back. On the embedded database, the server must be stopped. */
    Connection connect() throws SQLException {
        if (!isEmbedded()) return mariaDb().connect();
        return DriverManager.getConnection(
                "jdbc:h2:file:" + file().resolveSibling("db") + ";MODE=MariaDB;DATABASE_TO_LOWER=TRUE", "sa", "");
    }

    @Override
    public void close() {
        servers.forEach(ServerProcess::stop);
        mariaDb.ifPresent(MariaDb::stop);
    }
}
