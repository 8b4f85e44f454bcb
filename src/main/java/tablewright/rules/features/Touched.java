package tablewright.rules.features;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;

/** A lasting spell has affected the bearer in this turn or, where a round has several, in this round. */
record Touched(String spell, String caster) implements Effect {
    static boolean is(Combatant target, Cast cast) {
        return target.effects().any(new Touched(cast.spell(), cast.caster())::equals);
    }

    static void mark(Combatant target, Cast cast) {
        var fight = target.fight();
        target.effects()
                .add(new Touched(cast.spell(), cast.caster()), fight.rules().turns().endOfThisTurn(fight.active()));
    }

    @Override
    public String label() {
        return "Affected by " + spell;
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }
}
