package tablewright.rules.fight.deeds;

import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** One thing that a combatant does. It pays its own cost. */
public interface Deed extends Choice {
    /** Not a {@link SimpleDeed}: two classes that initialize each other can deadlock. */
    Deed END_TURN = new Deed() {
        @Override
        public String key() {
            return "end-turn";
        }

        @Override
        public String label() {
            return "End turn";
        }

        @Override
        public Cost cost() {
            return Cost.NOTHING;
        }

        @Override
        public void perform(Combatant actor, Fight fight, Table table) {}
    };

    Cost cost();

    default Purpose purpose() {
        return Purpose.OTHER;
    }

    default boolean isAffordable(Combatant actor) {
        return actor.budget().has(cost());
    }

    void perform(Combatant actor, Fight fight, Table table);

    /** What a deed does once it is paid for. */
    interface Body {
        void run(Combatant actor, Fight fight, Table table);
    }

    static Deed action(String key, String label, String hint, Body body) {
        return new SimpleDeed(key, label, hint, Cost.ACTION, body);
    }

    static Deed movement(String key, String label, int feet, Body body) {
        return new SimpleDeed(key, label, feet + " ft.", Cost.MOVEMENT, (actor, fight, table) -> {
            actor.budget().spendFeet(feet);
            body.run(actor, fight, table);
        });
    }
}
