package tablewright.downtime.web;

import jakarta.ws.rs.core.MultivaluedMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.downtime.Inbox;
import tablewright.downtime.TypedActivity;
import tablewright.downtime.TypedRequest;
import tablewright.downtime.TypedTerms;
import tablewright.platform.api.Refusal;

/** The fields of a form, read as the records that the JSON calls take. */
record Posted(MultivaluedMap<String, String> fields) {
    @Nullable
    String text(String name) {
        return fields.getFirst(name);
    }

    boolean ticked(String name) {
        return fields.containsKey(name);
    }

    /** For ids and versions, which nobody types. Null if it is left out or empty. */
    @Nullable
    Long number(String name) {
        return numberIn(text(name));
    }

    private static @Nullable Long numberIn(@Nullable String text) {
        if (text == null || text.isEmpty()) return null;
        if (!text.matches("\\d{1,18}")) throw Refusal.badInput("This form is out of date. Reload the page.");
        return Long.valueOf(text);
    }

    private List<String> all(String name) {
        return fields.getOrDefault(name, List.of());
    }

    /** A value such as {@code 12:left-hand}, which always has two halves. */
    private static String[] halves(@Nullable String value) {
        return (value == null ? ":" : value + ":").split(":", -1);
    }

    TypedRequest request() {
        var patient = halves(text("patient"));
        return new TypedRequest(
                number("character"),
                text("activity"),
                text("subject"),
                text("name"),
                text("source"),
                text("lifestyle"),
                ticked("persists"),
                text("time"),
                text("price"),
                text("note"),
                numberIn(patient[0]),
                patient[1],
                number("surgeon"),
                all("assistants").stream().<@Nullable Long>map(Posted::numberIn).toList(),
                ticked("anesthesia"),
                text("bonus"),
                ticked("advantage"),
                number("version"));
    }

    TypedTerms terms() {
        return new TypedTerms(
                text("source"),
                text("price"),
                text("time"),
                text("ability"),
                text("dc"),
                text("bonus"),
                ticked("advantage"),
                text("reply"),
                number("version"));
    }

    Order order() {
        return new Order(text("type"), number("version"), text("reason"), String.join(" ", all("faces")), text("roll"));
    }

    /** Each is a request's id and its version. */
    List<Inbox.Seen> chosen() {
        return all("chosen").stream()
                .map(Posted::halves)
                .map(it -> new Inbox.Seen(Objects.requireNonNullElse(numberIn(it[0]), 0L), numberIn(it[1])))
                .toList();
    }

    TypedActivity activity() {
        return new TypedActivity(
                null,
                text("name"),
                text("summary"),
                text("time"),
                text("cost"),
                text("ability"),
                text("skill"),
                text("dc"),
                prize("triumph"),
                prize("success"),
                prize("nearMiss"),
                prize("failure"));
    }

    private TypedActivity.TypedPrize prize(String outcome) {
        return new TypedActivity.TypedPrize(
                text(outcome + ".text"),
                text(outcome + ".coins"),
                text(outcome + ".item"),
                text(outcome + ".quantity"));
    }
}
