package tablewright.rules.revised.adventuring;

import java.util.Optional;
import tablewright.rules.adventuring.ventures.Journey;
import tablewright.rules.adventuring.ventures.TravelPace;
import tablewright.rules.content.Ability;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;

/** "Quick March": twice the normal pace, for a save at the end of each hour that grows harder until a rest. */
final class QuickMarch implements TravelPace {
    private static final int FIRST_DC = 10;

    /** How many hours the bearer has quick-marched since it rested. */
    record Hours(int count) implements Effect {
        @Override
        public String label() {
            return "Quick march: next DC " + (FIRST_DC + count);
        }

        @Override
        public Audience audience() {
            return Audience.OWNER;
        }

        @Override
        public boolean outlastsFight() {
            return true;
        }

        @Override
        public Optional<Effect> after(Rest rest) {
            return Optional.empty();
        }
    }

    private static int hours(Combatant traveler) {
        var hours = traveler.effects().first(Hours.class);
        return hours == null ? 0 : hours.count;
    }

    @Override
    public String key() {
        return "quick-march";
    }

    @Override
    public String name() {
        return "Quick march";
    }

    @Override
    public int milesAnHour() {
        return 2 * Journey.NORMAL.milesAnHour();
    }

    @Override
    public String remark() {
        return "Each failed save is a level of exhaustion.";
    }

    @Override
    public String outlook(Combatant traveler) {
        return "A Constitution save " + traveler.sheet().save(Ability.CON).signed() + " each hour, from DC "
                + (FIRST_DC + hours(traveler)) + ".";
    }

    @Override
    public void hourEnds(Combatant traveler, Fight fight, Table table) {
        int before = hours(traveler);
        traveler.effects().removeAll(Hours.class);
        traveler.effects().add(new Hours(before + 1), Expiry.NEVER);
        Exhaustion.risk(name(), FIRST_DC + before, traveler, fight, table);
    }

    @Override
    public void nightEnds(Combatant traveler) {
        traveler.effects().removeAll(Hours.class);
    }
}
