package tablewright.rules.spellcasting;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;

/** The spell slots topic. */
public interface SlotRules {
    Topic<SlotRules> TOPIC = new Topic<>("spell-slots", "Spell slots", SlotRules.class);

    List<Reserve> reserves(StatBlock caster);

    /** The ways in which it can now pay for this level or a higher one, the cheapest first. */
    List<Payment> payments(Combatant caster, int leastLevel);

    /** The first of {@link #payments}, or null. Bots ask this of spell after spell. */
    default @Nullable Payment cheapest(Combatant caster, int leastLevel) {
        var payments = payments(caster, leastLevel);
        return payments.isEmpty() ? null : payments.get(0);
    }

    /** Gives it one slot of this level, even beyond its usual number. */
    void regain(Combatant caster, int level);

    /** The levels of which it has spent a slot that a long rest would bring back. */
    List<Integer> spentLevels(Combatant caster);

    /** Whether the dice that a higher slot adds count at their highest, without a roll. */
    default boolean maximizesUpcastDice() {
        return false;
    }
}
