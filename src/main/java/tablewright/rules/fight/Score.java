package tablewright.rules.fight;

import org.jspecify.annotations.Nullable;

/** What a combatant has dealt and suffered in this fight, for the summary. */
public final class Score {
    private int dealt;
    private int taken;
    private int falls;

    /** {@code falls} counts its drops to 0 hit points. */
    public record State(int dealt, int taken, int falls) {}

    void took(int damage, @Nullable Combatant source) {
        taken += damage;
        if (source != null) {
            source.score().dealt += damage;
        }
    }

    void fell() {
        falls++;
    }

    public State save() {
        return new State(dealt, taken, falls);
    }

    void restore(State state) {
        dealt = state.dealt();
        taken = state.taken();
        falls = state.falls();
    }
}
