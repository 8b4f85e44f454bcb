package tablewright.rules.features;

import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;

/** The part that a creature goes on playing in effects that it has put on others. */
record Upkeep() implements Hooks {

    static boolean isNeededFor(Outcome outcome) {
        return outcome instanceof Abiding.Swallow
                || (outcome instanceof Abiding.Grapple grapple && grapple.onItsTurn())
                || (outcome instanceof Abiding.Effect effect && effect.onItsTurn());
    }

    @Override
    public void turnStarts(Combatant source, Fight fight, Table table) {
        for (var bearer : fight.combatants()) {
            for (var effect : LastingEffects.from(source, bearer)) {
                if (effect.terms().onItsTurn()) {
                    LastingEffects.tick(effect, bearer, table);
                }
            }
            var inside = Swallowed.by(source, bearer);
            if (inside != null) {
                inside.digest(bearer, source, table);
            }
        }
    }

    @Override
    public void damaged(Combatant source, Harm harm, Fight fight, Table table) {
        var dealer = harm.source();
        if (dealer != null && Swallowed.by(source, dealer) != null) {
            TurnNotes.of(source).hurt(harm.total()).put(source);
        }
    }
}
