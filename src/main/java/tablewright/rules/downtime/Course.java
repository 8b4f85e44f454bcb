package tablewright.rules.downtime;

import java.util.Optional;
import tablewright.rules.fight.Table;

/** One character's way through an activity: a stint of work, then a check that says what follows. */
public interface Course {
    /** Rolls the time, if it is rolled. Also for starting over. */
    Stint begin(Table table);

    Verdict finish(Table table);

    /** The time and the fee in words, such as {@code 1d6+6 workweeks at 5 gp each}. */
    String outline();

    /** Empty if it ends without one. */
    Optional<FinalCheck> check();

    /** The first stint with middling dice, to plan by until they are rolled. */
    default Stint likely() {
        return begin(new MiddlingDice());
    }
}
