package tablewright.downtime.web;

import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.Keyed;

/**
 * A command about one request, from a page or as JSON.
 *
 * @param version for {@code approve} and {@code agree}: that of the request as it was shown
 * @param reason for {@code decline} and {@code tell}
 * @param faces for {@code roll}: what each die shows. Without any, the server rolls.
 * @param roll for {@code roll}: the step of the roll that was shown
 */
public record Order(
        @Nullable String type,
        @Nullable Long version,
        @Nullable String reason,
        @Nullable String faces,
        @Nullable String roll) {

    /** The {@code type}. */
    enum Kind implements Keyed {
        APPROVE,
        DECLINE,
        UNDO,
        TELL,
        AGREE,
        REFUSE,
        WITHDRAW,
        STOP,
        FIRST,
        RESUME,
        ROLL,
        BEGIN
    }

    Kind kind() {
        return Fields.choice(Kind.class, "command", type)
                .orElseThrow(() -> Refusal.badInput("The command’s type is required."));
    }
}
