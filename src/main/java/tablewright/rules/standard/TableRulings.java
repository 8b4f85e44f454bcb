package tablewright.rules.standard;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.effects.Afflicted;
import tablewright.rules.fight.effects.Circumstance;
import tablewright.rules.fight.effects.DoubledSpeed;

/** What the table can put on a combatant by hand under any rules. */
final class TableRulings implements ByHand {
    @Override
    public Map<String, Effect> effectsByHand() {
        var effects = new LinkedHashMap<String, Effect>();
        // Exhaustion has levels, which a plain chip would not count.
        EnumSet.complementOf(EnumSet.of(Condition.EXHAUSTION)).forEach(it -> effects.put(it.key(), new Afflicted(it)));
        effects.put("doubled-speed", new DoubledSpeed());
        EnumSet.allOf(Circumstance.Ruling.class).forEach(it -> effects.put(it.key(), new Circumstance(it)));
        return effects;
    }
}
