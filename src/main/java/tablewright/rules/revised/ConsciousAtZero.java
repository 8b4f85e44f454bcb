package tablewright.rules.revised;

import java.util.Set;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** "Falling Unconscious": the bearer is awake at 0 hit points, with no reaction and no defense. */
public record ConsciousAtZero() implements Effect {
    static void begin(Combatant character) {
        character.effects().add(new ConsciousAtZero(), Expiry.NEVER);
        limit(character);
    }

    static void end(Combatant character) {
        character.effects().removeIf(it -> it instanceof ConsciousAtZero || it instanceof OneThingARound);
    }

    private static void limit(Combatant character) {
        if (!character.effects().has(OneThingARound.class)) {
            character.effects().add(new OneThingARound(character.id(), false), Expiry.NEVER);
        }
    }

    @Override
    public String label() {
        return "Conscious at 0 hit points";
    }

    @Override
    public void joins(Combatant bearer, Fight fight, Table table) {
        limit(bearer);
    }

    @Override
    public boolean keepsConscious() {
        return true;
    }

    @Override
    public boolean barsDefense() {
        return true;
    }

    @Override
    public Set<Cost> barredCosts() {
        return Set.of(Cost.REACTION);
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }
}
