package tablewright.rules.features;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;

/** A lasting spell has affected the bearer in this turn or, where a round has several, in this round. */
record Touched(String spell, String caster) implements Effect.Bookkeeping {
    static boolean is(Combatant target, Cast cast) {
        return new Touched(cast.spell(), cast.caster()).isOn(target);
    }

    static void mark(Combatant target, Cast cast) {
        new Touched(cast.spell(), cast.caster()).putOn(target);
    }

    boolean isOn(Combatant target) {
        return target.effects().contains(this);
    }

    void putOn(Combatant target) {
        var fight = target.fight();
        target.effects().add(this, fight.rules().turns().endOfThisTurn(fight.active()));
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
