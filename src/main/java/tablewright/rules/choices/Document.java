package tablewright.rules.choices;

import java.util.List;
import java.util.Map;
import tablewright.rules.fight.Effect;

/**
 * A part of plain 5e or one house-rule document: everything that its package adds to the game.
 *
 * <p>Besides its topic's interface, any rule in force may implement {@code Adjustment}, {@code Hooks},
 * {@code Endowment}, {@code DeedSource} or {@code ByHand}, and is then consulted as that too.
 */
public interface Document {
    /** Also the key of each of its options. */
    String key();

    String title();

    String summary();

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
