package tablewright.rules.fight.deeds;

import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Question;

/** A question whose options are ways to meet an attack. */
public interface Defending<T extends Choice> extends Question<T> {
    /** The option of doing nothing about it; null where there is none. */
    @Nullable
    T none();
}
