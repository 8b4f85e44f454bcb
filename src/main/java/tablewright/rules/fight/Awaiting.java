package tablewright.rules.fight;

import java.util.Arrays;

/** Those who bear an effect that waits for one combatant's turn, and perhaps some who no longer do. */
final class Awaiting {
    private final String whose;
    private Effects[] bearers = new Effects[2];
    private int count;

    Awaiting(String whose) {
        this.whose = whose;
    }

    void add(Effects bearer) {
        for (int i = 0; i < count; i++) {
            if (bearers[i] == bearer) {
                return;
            }
        }
        if (count == bearers.length) {
            bearers = Arrays.copyOf(bearers, 2 * count);
        }
        bearers[count++] = bearer;
    }

    void clear() {
        count = 0;
    }

    void turnStarts() {
        for (int i = 0; i < count; i++) {
            bearers[i].turnStarts(whose);
        }
    }

    void turnEnds() {
        for (int i = 0; i < count; i++) {
            bearers[i].expire(Expiry.Moment.END_OF_THIS_TURN, whose);
        }
        forgetTheDone();
    }

    boolean isEmpty() {
        forgetTheDone();
        return count == 0;
    }

    private void forgetTheDone() {
        for (int i = count - 1; i >= 0; i--) {
            if (!bearers[i].anyWaitsFor(whose)) {
                bearers[i] = bearers[--count];
            }
        }
    }
}
