package tablewright.characters.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A character to be built with fixed hit points, and with defaults for all that is left out.
 *
 * @param race may name a subrace
 * @param abilities final scores; without them it takes the standard array
 * @param choices keys of options, each of which answers the first choice that offers it and has room
 */
public record BuildOrder(
        @Nullable String name,
        @Nullable String race,
        @Nullable String background,
        @Nullable List<ClassOrder> classes,
        @Nullable Map<String, String> abilities,
        @Nullable List<String> choices,
        boolean startingGear,
        @Nullable String notes) {

    /** So many levels of one class. */
    public record ClassOrder(
            @JsonProperty("class") @Nullable String key,
            @Nullable String subclass,
            @Nullable String level) {}
}
