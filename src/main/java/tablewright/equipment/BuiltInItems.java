package tablewright.equipment;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Tuple;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.gear.Amounts;

/** The rows of import.sql. They change only with an upgrade, so they are read once, at first use. */
@ApplicationScoped
class BuiltInItems {
    /** Each condition lists add-ons and {@code topic=option} choices, of which one must be in force. */
    record Row(Figures figures, String offeredUnder, String replacedUnder) {
        boolean isOffered(RuleChoices rules) {
            return (offeredUnder.isEmpty() || holds(offeredUnder, rules)) && !holds(replacedUnder, rules);
        }
    }

    private record Change(String key, String condition, Figures figures) {}

    private final Map<String, Row> rows = new LinkedHashMap<>();
    private final List<Change> changes = new ArrayList<>();

    BuiltInItems(EntityManager database) {
        QuarkusTransaction.joiningExisting().run(() -> {
            read(database, "SELECT * FROM item ORDER BY slug")
                    .forEach(row -> rows.put(
                            text(row, "slug"),
                            new Row(figures(row), text(row, "offered_under"), text(row, "replaced_under"))));
            read(database, "SELECT * FROM item_change ORDER BY slug, made_under")
                    .forEach(row -> changes.add(new Change(text(row, "slug"), text(row, "made_under"), figures(row))));
        });
    }

    /** By key, with what these rules change. */
    Map<String, Row> under(RuleChoices rules) {
        var changed = new LinkedHashMap<>(rows);
        for (var change : changes) {
            if (holds(change.condition(), rules)) {
                changed.computeIfPresent(
                        change.key(),
                        (key, row) ->
                                new Row(row.figures().with(change.figures()), row.offeredUnder(), row.replacedUnder()));
            }
        }
        return changed;
    }

    private static boolean holds(String condition, RuleChoices rules) {
        return !condition.isEmpty()
                && Stream.of(condition.split(", "))
                        .map(rule -> rule.split("=", 2))
                        .anyMatch(rule -> rule.length == 1
                                ? rules.addOns().contains(rule[0])
                                : rules.chosen(RuleBook.topic(rule[0])).equals(rule[1]));
    }

    private static List<Map<String, String>> read(EntityManager database, String query) {
        List<?> found = database.createNativeQuery(query, Tuple.class).getResultList();
        return found.stream().map(Tuple.class::cast).map(BuiltInItems::byColumn).toList();
    }

    private static Map<String, String> byColumn(Tuple row) {
        var values = new HashMap<String, String>();
        for (var column : row.getElements()) {
            Object value = row.get(column);
            if (value != null) {
                values.put(
                        column.getAlias(),
                        value instanceof BigDecimal pounds
                                ? Amounts.exact(pounds).toPlainString()
                                : value.equals(false) ? "" : value.toString());
            }
        }
        return values;
    }

    private static String text(Map<String, String> row, String column) {
        return row.getOrDefault(column, "");
    }

    private static Figures figures(Map<String, String> row) {
        var values = new EnumMap<Field, String>(Field.class);
        Stream.of(Field.values())
                .filter(field -> row.containsKey(field.column()))
                .forEach(field -> values.put(field, text(row, field.column())));
        return new Figures(values);
    }
}
