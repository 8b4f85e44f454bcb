package tablewright.rules.fight;

import java.util.List;
import tablewright.rules.sheet.Sheet;

/** A combatant's sheet as its effects have changed it. */
final class Shape {
    private final Sheet own;
    private List<Effect.Reshaping> reshapings = List.of();
    private Sheet sheet;
    private int listedHitPoints;

    Shape(Sheet own) {
        this.own = own;
        this.sheet = own;
        this.listedHitPoints = own.maxHitPoints();
    }

    /** Returns false if these are the ones that it has already. */
    boolean follow(List<Effect.Reshaping> now) {
        if (now.isEmpty() ? reshapings.isEmpty() : now.equals(reshapings)) {
            return false;
        }
        boolean borrowed = false;
        reshapings = now;
        sheet = own;
        for (int i = 0; i < now.size(); i++) {
            var reshaping = now.get(i);
            sheet = reshaping.reshape(sheet);
            borrowed |= reshaping instanceof Effect.BorrowedBody;
        }
        listedHitPoints = (borrowed ? own : sheet).maxHitPoints();
        return true;
    }

    Sheet sheet() {
        return sheet;
    }

    boolean isChanged() {
        return !reshapings.isEmpty();
    }

    /** The maximum before anything drains it. */
    int listedHitPoints() {
        return listedHitPoints;
    }

    /** By name, and in the same order. */
    boolean hasTheStrikesOf(Sheet other) {
        var strikes = sheet.strikes();
        boolean same = strikes.size() == other.strikes().size();
        for (int i = 0; same && i < strikes.size(); i++) {
            same = strikes.get(i).name().equals(other.strikes().get(i).name());
        }
        return same;
    }
}
