package tablewright.rules.sheet;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The rules that decide the numbers on a sheet. */
public final class SheetRules {
    private final DefenseFigures defense;
    private final ArmorRules armor;
    private final ShieldRules shields;
    private final InitiativeRule initiative;
    private final List<Object> inForce;
    private final Memo<Class<?>, List<?>> byType = new Memo<>();

    @SuppressWarnings("UnnecessaryLambda") // Made once, and not at each call.
    private final Function<Class<?>, List<?>> ofType =
            type -> inForce().stream().filter(type::isInstance).toList();

    public SheetRules(
            DefenseFigures defense,
            ArmorRules armor,
            ShieldRules shields,
            InitiativeRule initiative,
            List<Object> inForce) {
        this.defense = defense;
        this.armor = armor;
        this.shields = shields;
        this.initiative = initiative;
        this.inForce = List.copyOf(inForce);
    }

    public DefenseFigures defense() {
        return defense;
    }

    public ArmorRules armor() {
        return armor;
    }

    public ShieldRules shields() {
        return shields;
    }

    public InitiativeRule initiative() {
        return initiative;
    }

    /** Every rule in force, these among them. */
    public List<Object> inForce() {
        return inForce;
    }

    /** The rules in force that are of this type, in order. */
    @SuppressWarnings("unchecked") // Each list was made for its own key.
    public <T> List<T> all(Class<T> type) {
        return (List<T>) byType.get(type, ofType);
    }

    Figure adjusted(Figure plain, BiFunction<Adjustment, Figure, Figure> adjust) {
        var figure = plain;
        for (var rule : all(Adjustment.class)) {
            figure = adjust.apply(rule, figure);
        }
        return figure;
    }
}
