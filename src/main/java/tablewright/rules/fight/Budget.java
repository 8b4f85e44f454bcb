package tablewright.rules.fight;

import java.util.Arrays;
import java.util.List;
import tablewright.rules.sheet.AttackSequence;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** What a combatant has spent since its turn, or its round, began. */
public final class Budget {
    private final Sheet sheet;
    private int spent;
    private int feetSpent;
    private int extraMoves;
    private AttackSequence attacks;

    /** {@code strikesMade} are places among the sheet's strikes. */
    public record State(List<Cost> spent, int feetSpent, int extraMoves, List<Integer> strikesMade) {}

    Budget(Sheet sheet) {
        this.sheet = sheet;
        this.attacks = sheet.attackAction();
    }

    public void refresh() {
        spent = 0;
        feetSpent = 0;
        extraMoves = 0;
        attacks = sheet.attackAction();
    }

    public boolean has(Cost cost) {
        return (spent & bit(cost)) == 0;
    }

    public void spend(Cost cost) {
        if (cost != Cost.MOVEMENT && cost != Cost.NOTHING) {
            spent |= bit(cost);
        }
    }

    public AttackSequence attacks() {
        return attacks;
    }

    /** Whether the action is unspent, or was spent on an Attack that has more attacks in it. */
    public boolean hasAttack() {
        return !attacks.next().isEmpty() && (has(Cost.ACTION) || !attacks.made().isEmpty());
    }

    public void spendAttack(Strike strike) {
        spend(Cost.ACTION);
        attacks = attacks.after(strike);
    }

    public void spendFeet(int feet) {
        feetSpent += feet;
    }

    public void addMove() {
        extraMoves++;
    }

    int feetLeft(int feetPerMove) {
        return Math.max(0, feetPerMove * (1 + extraMoves) - feetSpent);
    }

    @SuppressWarnings("EnumOrdinal") // The bits never leave this object.
    private static int bit(Cost cost) {
        return 1 << cost.ordinal();
    }

    State save() {
        return new State(
                Arrays.stream(Cost.values()).filter(cost -> !has(cost)).toList(),
                feetSpent,
                extraMoves,
                attacks.made().stream().map(Strike::index).toList());
    }

    void restore(State state) {
        refresh();
        for (int i = 0; i < state.spent().size(); i++) {
            spend(state.spent().get(i));
        }
        feetSpent = state.feetSpent();
        extraMoves = state.extraMoves();
        for (int i = 0; i < state.strikesMade().size(); i++) {
            attacks = attacks.after(sheet.strikes().get(state.strikesMade().get(i)));
        }
    }
}
