package tablewright.rules.features;

import tablewright.rules.content.feature.Abiding;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;

/** Waits for an effect to end, however it does. {@code source} is the bearer's own id. */
record Aftermath(String source, Abiding.Effect terms, Origin origin) implements Effect {
    static void await(Imposed effect, Combatant bearer) {
        if (!effect.terms().afterward().isEmpty() || effect.terms().hitPoints() != null) {
            bearer.effects().add(new Aftermath(bearer.id(), effect.terms(), effect.origin()), Expiry.NEVER);
        }
    }

    @Override
    public String label() {
        return "After " + origin.feature();
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }

    @Override
    public Cue cue() {
        return Cue.ANY_CHANGE;
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant itself, Fight fight) {
        return !bearer.effects()
                .any(effect -> (effect instanceof Suspended held ? held.effect() : effect) instanceof Imposed it
                        && it.terms().equals(terms));
    }

    @Override
    public void lapsed(Combatant bearer, Fight fight, Table table) {
        if (bearer.isAlive()) {
            origin.loose().act(terms.afterward(), bearer, table);
        }
        if (terms.hitPoints() != null && bearer.isAlive()) {
            Wounds.capAtMaximum(bearer, fight, table);
        }
    }
}
