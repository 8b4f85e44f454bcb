package tablewright.downtime.web;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Refusal;
import tablewright.rules.dice.BadInput;

/** What a part of a page shows while its form is being filled in: a result, or why there is none yet. */
public record Attempt<T>(@Nullable T result, String problem) {
    static <T> Attempt<T> at(Supplier<T> work) {
        try {
            return new Attempt<>(work.get(), "");
        } catch (BadInput problem) {
            return new Attempt<>(null, String.valueOf(problem.getMessage()));
        } catch (Refusal refusal) {
            if (refusal.status() == 403 || refusal.status() == 404) throw refusal;
            return new Attempt<>(null, String.valueOf(refusal.getMessage()));
        }
    }
}
