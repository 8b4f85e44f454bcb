package tablewright.platform.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Optional;
import org.eclipse.microprofile.config.ConfigProvider;
import org.hibernate.dialect.Dialect;
import org.hibernate.dialect.H2Dialect;
import org.hibernate.dialect.MariaDBDialect;

/** The supported databases, told apart by their JDBC URLs. */
public enum DatabaseKind {
    H2("jdbc:h2:", H2Dialect.class),
    MARIADB("jdbc:mariadb:", MariaDBDialect.class);

    private final String urlPrefix;
    final Class<? extends Dialect> dialect;

    DatabaseKind(String urlPrefix, Class<? extends Dialect> dialect) {
        this.urlPrefix = urlPrefix;
        this.dialect = dialect;
    }

    /** If so, no other instance can use the database. */
    public static boolean isEmbedded() {
        return configured() == H2;
    }

    public static boolean isEmbedded(Connection database) throws SQLException {
        return of(database.getMetaData().getURL()) == H2;
    }

    static DatabaseKind configured() {
        return of(ConfigProvider.getConfig().getValue("quarkus.datasource.jdbc.url", String.class));
    }

    static DatabaseKind of(String url) {
        return find(url)
                .orElseThrow(() -> new IllegalArgumentException(
                        "TABLEWRIGHT_DB_URL must look like jdbc:mariadb://host:3306/database"));
    }

    static Optional<DatabaseKind> find(String url) {
        return Arrays.stream(values())
                .filter(kind -> url.startsWith(kind.urlPrefix))
                .findFirst();
    }
}
