package tablewright.rules.sheet;

import java.util.List;
import java.util.function.BiFunction;

/**
 * The rules that decide the numbers on a sheet.
 *
 * @param inForce every rule in force, these among them
 */
public record SheetRules(
        DefenseFigures defense,
        ArmorRules armor,
        ShieldRules shields,
        InitiativeRule initiative,
        List<Object> inForce) {
    /** The rules in force that are of this type, in order. Too slow for a fight's inner loop. */
    public <T> List<T> all(Class<T> type) {
        return inForce.stream().filter(type::isInstance).map(type::cast).toList();
    }

    Figure adjusted(Figure plain, BiFunction<Adjustment, Figure, Figure> adjust) {
        var figure = plain;
        for (var rule : inForce) {
            figure = rule instanceof Adjustment adjustment ? adjust.apply(adjustment, figure) : figure;
        }
        return figure;
    }
}
