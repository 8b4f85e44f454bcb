package tablewright.rules.choices;

import java.util.List;
import java.util.Map;
import tablewright.rules.fight.Effect;

/** What one package of a {@link Document} adds to the game. */
public interface Chapter {
    default List<Option> options() {
        return List.of();
    }

    default List<AddOn> addOns() {
        return List.of();
    }

    /** The rules that are in force whatever a campaign chooses. */
    default List<Object> alwaysInForce() {
        return List.of();
    }

    default List<Ruling> rulings() {
        return List.of();
    }

    default List<RuleTable> tables() {
        return List.of();
    }

    /** Its effects, by the keys that they are stored under. A key never changes. */
    default Map<String, Class<? extends Effect>> effects() {
        return Map.of();
    }
}
