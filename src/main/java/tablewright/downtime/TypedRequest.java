package tablewright.downtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request, as it is typed or sent.
 *
 * @param name of a subject that is typed: an area of lore, or a request in free text
 * @param source the instructor, the spell's source, or a hired surgeon's name
 * @param persists false to be asked before the work goes on after a failed check
 * @param time proposed for a request in free text
 * @param price proposed for a request in free text, or for a hired surgeon
 * @param surgeon a character's id; left out, one is hired
 * @param bonus a hired surgeon's, with {@code advantage}
 * @param version when editing, the one that was shown
 */
public record TypedRequest(
        @Nullable Long character,
        @Nullable String activity,
        @Nullable String subject,
        @Nullable String name,
        @Nullable String source,
        @Nullable String lifestyle,
        @Nullable Boolean persists,
        @Nullable String time,
        @Nullable String price,
        @Nullable String note,
        @Nullable Long patient,
        @Nullable String part,
        @Nullable Long surgeon,
        @Nullable List<@Nullable Long> assistants,
        @Nullable Boolean anesthesia,
        @Nullable String bonus,
        @Nullable Boolean advantage,
        @Nullable Long version) {}
