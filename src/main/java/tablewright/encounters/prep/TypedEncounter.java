package tablewright.encounters.prep;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A whole encounter as a script sends it.
 *
 * @param name if empty, it is numbered
 * @param sittingOut the ids of characters who do not take part
 * @param version the one that was read, when replacing an encounter
 */
public record TypedEncounter(
        @Nullable String name,
        @Nullable String notes,
        @Nullable List<TypedGroup> groups,
        @Nullable List<Long> sittingOut,
        @Nullable Long version) {

    /** By default one foe, in plain sight and under its true name. */
    public record TypedGroup(
            @Nullable String creature,
            @Nullable String count,
            @Nullable String side,
            boolean hidden,
            @Nullable String shownAs) {}
}
