package tablewright.equipment;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The catalog's rows by name. They change only with an upgrade, so they are read once, at first use. */
@ApplicationScoped
public class Items {
    private final Map<String, Item> byKey = new LinkedHashMap<>();

    Items(EntityManager database) {
        QuarkusTransaction.joiningExisting()
                .call(() -> database.createQuery("from Item", Item.class).getResultList())
                .stream()
                .sorted(Comparator.comparing(item -> item.name, String.CASE_INSENSITIVE_ORDER))
                .forEach(item -> byKey.put(item.slug, item));
    }

    Optional<Item> find(String key) {
        return Optional.ofNullable(byKey.get(key.strip().toLowerCase(Locale.ROOT)));
    }

    public <T extends Item> Stream<T> all(Class<T> kind) {
        return byKey.values().stream().filter(kind::isInstance).map(kind::cast);
    }
}
