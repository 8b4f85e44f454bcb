package tablewright.rules.fight;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import tablewright.rules.sheet.AttackSequence;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** What a combatant has spent since its turn, or its round, began. */
public final class Budget {
    private Sheet sheet;
    private long spent;
    private long barred;
    private int feetSpent;
    private int extraMoves;
    private AttackSequence attacks;

    /** {@code strikesMade} are the steps of its {@link AttackSequence}. */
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
        return ((spent | barred) & Bits.of(cost)) == 0;
    }

    void bar(long costs) {
        barred = costs;
    }

    /** The attacks made so far still count if the new sheet has the same ones. */
    void follow(Sheet changed, boolean sameStrikes) {
        var before = attacks;
        sheet = changed;
        attacks = changed.attackAction();
        for (int i = 0; sameStrikes && i < before.steps().size(); i++) {
            int step = before.steps().get(i);
            attacks = attacks.knows(step) ? attacks.after(step) : attacks;
        }
    }

    public void spend(Cost cost) {
        if (cost != Cost.MOVEMENT && cost != Cost.NOTHING) {
            spent |= Bits.of(cost);
        }
    }

    public AttackSequence attacks() {
        return attacks;
    }

    /** Whether the action is unspent, or was spent on an Attack that has more attacks in it. */
    public boolean hasAttack() {
        return attacks.hasNext() && mayGoOn();
    }

    /** Whether this feature can be the next part of a Multiattack. */
    public boolean hasMember(String feature) {
        return attacks.nextMembers().contains(feature) && mayGoOn();
    }

    /** Whether anything is left of the action. */
    public boolean hasActionLeft() {
        return has(Cost.ACTION) || hasAttack() || (attacks.hasNextMember() && mayGoOn());
    }

    private boolean mayGoOn() {
        return (barred & Bits.of(Cost.ACTION)) == 0 && (has(Cost.ACTION) || attacks.isBegun());
    }

    public void spendMember(String feature) {
        spend(Cost.ACTION);
        attacks = attacks.after(feature);
    }

    public void regain(Cost cost) {
        spent &= ~Bits.of(cost);
    }

    public void spendAttack(Strike strike) {
        spend(Cost.ACTION);
        attacks = attacks.after(strike);
    }

    /** Gives up the weakest attack that is left, for something that takes its place. */
    public void forgoAttack() {
        spend(Cost.ACTION);
        attacks.next().stream()
                .min(Comparator.comparingDouble(Strike::meanDamage))
                .ifPresent(this::spendAttack);
    }

    /** Ends the Attack action, whatever is left of it. */
    public void giveUpAttacks() {
        attacks = sheet.attackAction();
    }

    /** How many times over it may move its speed. */
    public int moves() {
        return 1 + extraMoves;
    }

    public int feetSpent() {
        return feetSpent;
    }

    public void spendFeet(int feet) {
        feetSpent += feet;
    }

    public void addMove() {
        extraMoves++;
    }

    int feetLeft(int feetPerMove) {
        return Math.max(0, feetPerMove * moves() - feetSpent);
    }

    State save() {
        return new State(
                Arrays.stream(Cost.values())
                        .filter(cost -> (spent & Bits.of(cost)) != 0)
                        .toList(),
                feetSpent,
                extraMoves,
                attacks.steps());
    }

    void restore(State state) {
        refresh();
        for (int i = 0; i < state.spent().size(); i++) {
            spend(state.spent().get(i));
        }
        feetSpent = state.feetSpent();
        extraMoves = state.extraMoves();
        for (int i = 0; i < state.strikesMade().size(); i++) {
            attacks = attacks.after(state.strikesMade().get(i));
        }
    }
}
