package tablewright.rules.revised;

import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Hooks;

/** "Flail": it swings around a shield. */
record Flail() implements Hooks {
    static final String KEY = "flail";

    /** Put on by hand, as for the Protection fighting style. */
    record Shielded() implements Effect {
        @Override
        public String label() {
            return "Behind an ally's shield";
        }
    }

    @Override
    public void attacking(Blow blow) {
        var target = blow.target();
        if (blow.strike().uses(KEY)
                && (!target.hands().shields().isEmpty() || target.effects().has(Shielded.class))) {
            blow.addBonus(1, "flail against a shield");
        }
    }
}
