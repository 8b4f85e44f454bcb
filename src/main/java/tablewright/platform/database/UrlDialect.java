package tablewright.platform.database;

import java.util.List;
import org.hibernate.boot.registry.selector.SimpleStrategyRegistrationImpl;
import org.hibernate.boot.registry.selector.StrategyRegistration;
import org.hibernate.boot.registry.selector.StrategyRegistrationProvider;
import org.hibernate.dialect.Dialect;

/** Registers the Hibernate dialect {@code from-url}, which stands for that of the configured database. */
public final class UrlDialect implements StrategyRegistrationProvider {
    @Override
    public Iterable<StrategyRegistration<?>> getStrategyRegistrations() {
        return List.of(
                new SimpleStrategyRegistrationImpl<>(Dialect.class, DatabaseKind.configured().dialect, "from-url"));
    }
}
