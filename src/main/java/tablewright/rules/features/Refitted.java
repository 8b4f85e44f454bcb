package tablewright.rules.features;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Table;

/** The bearer's stat block has this modifier for as long as an effect on it says so. {@code source} is its own id. */
record Refitted(String source, Modifier modifier) implements Effect.Reshaping {
    static void follow(Modifier modifier, Combatant bearer) {
        bearer.effects().add(new Refitted(bearer.id(), modifier), Expiry.NEVER);
        if (modifier instanceof Modifier.Grows) {
            bearer.fight().geometry().refit(bearer.fight(), bearer);
        }
    }

    @Override
    public String label() {
        return "Refitted";
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }

    @Override
    public StatBlock reshape(StatBlock creature) {
        return Refits.apply(modifier, creature);
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant itself, Fight fight) {
        return !bearer.effects()
                .any(effect -> effect instanceof Imposed it && it.modifiers().contains(modifier));
    }

    @Override
    public void lapsed(Combatant bearer, Fight fight, Table table) {
        if (modifier instanceof Modifier.Grows) {
            fight.geometry().refit(fight, bearer);
        }
    }
}
