package tablewright.platform.database;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Properties;
import java.util.logging.Logger;

/** Quarkus fixes the JDBC driver at build time; this one defers the choice to the URL. */
public final class UrlDriver implements Driver {
    @Override
    public Connection connect(String url, Properties info) throws SQLException {
        return switch (DatabaseKind.of(url)) {
            case H2 -> SyncingConnection.open(url, info);
            case MARIADB -> new org.mariadb.jdbc.Driver().connect(url, preparedOnTheServer(info));
        };
    }

    /**
     * Saves MariaDB from parsing each statement anew. It holds 16,382 for all its clients, so a connection keeps few.
     * Options in the URL come before these.
     */
    private static Properties preparedOnTheServer(Properties info) {
        var options = new Properties();
        options.setProperty("useServerPrepStmts", "true");
        options.setProperty("prepStmtCacheSize", "50");
        options.putAll(info);
        return options;
    }

    @Override
    public boolean acceptsURL(String url) {
        return DatabaseKind.find(url).isPresent();
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, Properties info) {
        return new DriverPropertyInfo[0];
    }

    @Override
    public int getMajorVersion() {
        return 1;
    }

    @Override
    public int getMinorVersion() {
        return 0;
    }

    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw new SQLFeatureNotSupportedException();
    }
}
