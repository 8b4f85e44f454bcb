package tablewright.rules.classes;

import java.util.Optional;
import tablewright.rules.content.Ability;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;

/** A raging barbarian who would drop saves to keep 1 hit point. */
final class RelentlessRage implements Hooks {
    private static final String NAME = "Relentless Rage";
    private static final int FIRST_DC = 10;
    private static final int HARDER_BY = 5;

    /** The save has been tried since the last rest. */
    record Strained(int nextDc) implements Effect {
        @Override
        public String label() {
            return NAME + ": DC " + nextDc;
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

    @Override
    public void aboutToFall(Combatant bearer, Harm harm, Table table) {
        int beyond =
                harm.total() - bearer.health().hitPoints() - bearer.health().temporary();
        if (beyond < 0
                || beyond >= bearer.maxHitPoints()
                || !bearer.effects().has(Raging.class)
                || bearer.effects().has(Effect.BorrowedBody.class)) {
            return;
        }
        var strained = bearer.effects().first(Strained.class);
        int dc = strained == null ? FIRST_DC : strained.nextDc();
        bearer.effects().removeAll(Strained.class);
        bearer.effects().add(new Strained(dc + HARDER_BY), Expiry.NEVER);
        Using.announce(bearer, NAME, table);
        if (SavingThrow.plain(bearer, bearer, NAME, Ability.CON, dc).succeeds(bearer.fight(), table)) {
            harm.cut(beyond + 1);
            table.tell(Rage.RULE, "{} stays up with 1 hit point.", bearer);
        }
    }
}
