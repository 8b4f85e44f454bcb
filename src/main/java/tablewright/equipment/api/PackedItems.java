package tablewright.equipment.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;

/**
 * A campaign's own items, variants and edits, as they go into a pack and come out of one. An entry has the editor's
 * fields by key, and {@code hidden}. Callers check that the viewer is the DM.
 */
public interface PackedItems {
    /** By key, in order of name. An own item has all its fields, and any other those that the campaign changed. */
    Map<String, ObjectNode> entries(Membership dm);

    /** Whether the key is that of an item that a DM wrote, and so means nothing in another campaign. */
    boolean isOwn(String key);

    /** A key for an own item of this name that is not among those taken. */
    String freeKey(String name, Predicate<String> taken);

    /** The item that an entry makes, or else why it makes none. */
    record Tried(@Nullable Item item, String fault) {}

    /** What the catalog would make of entries that may name one another, by key. */
    Map<String, Tried> trial(Membership dm, Map<String, ObjectNode> entries);

    /** Stores all or none, each in place of what the campaign has under its key. */
    void save(Membership dm, Map<String, ObjectNode> entries);
}
