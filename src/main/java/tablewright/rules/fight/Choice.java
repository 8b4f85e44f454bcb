package tablewright.rules.fight;

import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.geometry.Square;

/** One possible answer to a {@link Question}. */
public interface Choice {

    /** Unique within its question, and the same whenever the question is asked again. */
    String key();

    String label();

    /** The numbers that help a person to choose. */
    default String hint() {
        return "";
    }

    /** The heading that it is offered under. The main options have none. */
    default String group() {
        return "";
    }

    /** The value of a {@link StandingChoice} that picks it. */
    default String standingKey() {
        return key();
    }

    /** Where on the map it is chosen, if anywhere. */
    default @Nullable Square square() {
        return null;
    }
}
