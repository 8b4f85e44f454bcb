package tablewright.platform.api.rows;

import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.configuration.Configuration;
import org.h2.jdbcx.JdbcDataSource;
import org.jboss.logging.Logger;

/**
 * Opens archives of this release or any earlier one. Older rows go into a scratch database of their own schema, and
 * through the same migrations as a server's, so a migration is all that a change of the stored format needs.
 */
@ApplicationScoped
public class Archives {
    private final Scratch scratch;
    private final Configuration migrations;
    private final String h2Options;

    Archives(Scratch scratch, Flyway flyway, @ConfigProperty(name = "tablewright.h2-options") String h2Options) {
        this.scratch = scratch;
        this.migrations = flyway.getConfiguration();
        this.h2Options = h2Options;
    }

    /** Its rows then fit the given schema. Anything that is not a whole archive of this format is refused. */
    public Archive open(Path file, ArchiveFormat format, Schema current) throws IOException, SQLException {
        var folder = scratch.folder();
        try {
            var archive = new Archive(folder, Unzipper.unpack(file, folder, format, current.version()));
            if (archive.manifest().schema() < current.version()) upgrade(archive);
            archive.requireTablesOf(current);
            return archive;
        } catch (IOException | SQLException | RuntimeException failure) {
            Scratch.remove(folder);
            throw failure;
        }
    }

    private void upgrade(Archive archive) throws IOException, SQLException {
        var staging = new JdbcDataSource();
        staging.setURL("jdbc:h2:file:" + archive.folder().toAbsolutePath().resolve("staging") + ";" + h2Options);
        int from = archive.manifest().schema();
        try (var database = staging.getConnection();
                var statement = database.createStatement()) {
            migrate(staging, Integer.toString(from));
            var schema = Schema.of(database);
            archive.requireTablesOf(schema);
            // A campaign's rows refer to accounts that are not in its file. The real database checks the rest.
            statement.execute("SET REFERENTIAL_INTEGRITY FALSE");
            for (var table : schema.tables().values()) archive.load(table, database);
            migrate(staging, "latest");
            archive.replaceWith(database);
        } catch (FlywayException failure) {
            Logger.getLogger(Archives.class).warn("An archive could not be upgraded", failure);
            throw archive.manifest()
                    .format()
                    .damaged("its rows cannot be brought up to date from schema " + from + ".");
        }
    }

    private void migrate(DataSource staging, String target) {
        Flyway.configure(migrations.getClassLoader())
                .dataSource(staging)
                .locations(migrations.getLocations())
                .resourceProvider(migrations.getResourceProvider())
                .javaMigrationClassProvider(migrations.getJavaMigrationClassProvider())
                .placeholderPrefix(migrations.getPlaceholderPrefix())
                // The built-in catalog fits the latest schema alone, and no archive holds it.
                .repeatableSqlMigrationPrefix("None")
                .target(target)
                .load()
                .migrate();
    }
}
