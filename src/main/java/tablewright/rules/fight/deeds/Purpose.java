package tablewright.rules.fight.deeds;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** What a deed is for, where bots and orders need to know. */
public enum Purpose {
    OTHER,
    STAND_UP,
    /** Getting a weapon back in hand. */
    REARM,
    LOAD,
    /** An attack with other ammunition than the usual. */
    SHOOT,
    ESCAPE,
    /** Of a rider, its mount's. */
    DASH,
    FIRST_AID;

    /** The same deed, saying that it is for this. */
    public Deed of(Deed deed) {
        return new Purposeful(deed, this);
    }

    /** The first of these that is for this, or null. */
    public @Nullable Deed among(List<Deed> deeds) {
        for (int i = 0; i < deeds.size(); i++) {
            if (deeds.get(i).purpose() == this) {
                return deeds.get(i);
            }
        }
        return null;
    }

    private record Purposeful(Deed deed, Purpose purpose) implements Deed {
        @Override
        public String key() {
            return deed.key();
        }

        @Override
        public String label() {
            return deed.label();
        }

        @Override
        public String hint() {
            return deed.hint();
        }

        @Override
        public String group() {
            return deed.group();
        }

        @Override
        public Cost cost() {
            return deed.cost();
        }

        @Override
        public boolean isAffordable(Combatant actor) {
            return deed.isAffordable(actor);
        }

        @Override
        public void perform(Combatant actor, Fight fight, Table table) {
            deed.perform(actor, fight, table);
        }
    }
}
