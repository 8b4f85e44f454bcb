package tablewright.rules.features;

import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** The bearer has another creature's body and mind, until that body's hit points are gone. */
record Transformed(Cast cast, StatBlock form) implements Cast.Part, Effect.BorrowedBody {
    /** The damage that the body has taken. It is kept apart, as each state of a body makes a sheet of its own. */
    record Wounded(int damage, int outOf) implements Effect {
        @Override
        public String label() {
            return "Form: " + (outOf - damage) + " of " + outOf + " hit points";
        }

        @Override
        public Audience audience() {
            return Audience.OWNER;
        }
    }

    @Override
    public String label() {
        return cast.spell() + ": " + form.name();
    }

    @Override
    public StatBlock reshape(StatBlock creature) {
        return form.changed(draft -> {
            draft.character = creature.character();
            draft.picks = creature.picks();
        });
    }

    @Override
    public int absorb(int damage, Combatant bearer, Table table) {
        int left = form.hitPoints() - taken(bearer);
        if (damage >= left) {
            Cast.end(this, bearer, table);
            return left;
        }
        setTaken(taken(bearer) + damage, bearer);
        return damage;
    }

    @Override
    public void heal(int amount, Combatant bearer) {
        setTaken(Math.max(0, taken(bearer) - amount), bearer);
    }

    private static int taken(Combatant bearer) {
        var wounded = bearer.effects().first(Wounded.class);
        return wounded == null ? 0 : wounded.damage();
    }

    private void setTaken(int damage, Combatant bearer) {
        bearer.effects().removeAll(Wounded.class);
        if (damage > 0) {
            bearer.effects().add(new Wounded(damage, form.hitPoints()), Expiry.NEVER);
        }
    }

    @Override
    public void lapsed(Combatant bearer, Fight fight, Table table) {
        setTaken(0, bearer);
        fight.geometry().refit(fight, bearer);
    }
}
