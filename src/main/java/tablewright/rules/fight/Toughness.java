package tablewright.rules.fight;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.DamageType;

/** Hooks that give their bearer DR with a condition of its own, whatever its armor does. */
public interface Toughness extends Hooks {
    /** DR against these types. Of several only the highest counts, and then those that {@code addUp} come on top. */
    record Hide(int amount, String source, Predicate<DamageType> types, boolean addUp) {}

    /** Null if it does nothing against this harm. */
    @Nullable
    Hide against(Combatant bearer, Harm harm);
}
