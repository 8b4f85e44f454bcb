package tablewright.campaigns.api.tables;

import java.util.function.BiFunction;
import java.util.function.Function;

/** What becomes of a column's value in a campaign file and on import. */
public sealed interface Passage {
    /** It stays as it is. */
    record Plain() implements Passage {}

    /** The row's own id, which the database gives anew, in the same order. */
    record OwnId() implements Passage {}

    /** The row's own random key. Keys are unique on the whole server, so it gets a new one. */
    record OwnKey() implements Passage {}

    /** A random text that nothing refers to, and that is made anew for the same reason. */
    record Renewed() implements Passage {}

    /** The id or key of a row that must be in the file. */
    record Link(String table) implements Passage {}

    /** The id of a row that may be gone. */
    record Mention(String table) implements Passage {}

    /** A mention of a row that may come later, so it is filled in last. No chain of them may lead back to its start. */
    record Later(String table) implements Passage {}

    /** The account that did something, in a table with a {@code campaign_id}. */
    record Author() implements Passage {}

    /** The account that plays the row's character. */
    record Player() implements Passage {}

    /** It belongs to one server. The file has {@code blank} in its place, and an import ignores that. */
    record Withheld(Object blank) implements Passage {}

    /** Text with a format, such as JSON. {@code reader} throws if it is unfit, and {@code renumber} maps its ids. */
    record Formatted(Function<String, ?> reader, BiFunction<String, References, String> renumber) implements Passage {}
}
