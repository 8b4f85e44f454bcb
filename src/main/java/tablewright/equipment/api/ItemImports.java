package tablewright.equipment.api;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;

/** What an import needs of the catalog. Callers check that the viewer is the DM. */
public interface ItemImports {
    /**
     * An item as a file describes it.
     *
     * @param base the key of the item that gives it the figures that the file leaves out, if there is one
     * @param fields as the editor takes them, by key
     */
    record Described(Item.Category category, @Nullable String base, Map<String, String> fields) {}

    /**
     * What the catalog would make of it.
     *
     * @param accepted without the fields that were refused
     * @param refused the reason, by the field's key
     */
    record Checked(Item item, Described accepted, Map<String, String> refused) {}

    /** {@code replaces} is the key of the item that takes its figures, or null for a new one. */
    record Arrival(Described item, @Nullable String replaces) {}

    /** Checks any number of items against the catalog as it is now. Refuses one whose name cannot be used. */
    Function<Described, Checked> checker(Membership dm);

    /** Stores all or none, and gives their keys in order. An update changes only what suits the item that is there. */
    List<String> save(Membership dm, List<Arrival> arrivals);
}
