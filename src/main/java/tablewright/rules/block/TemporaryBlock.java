package tablewright.rules.block;

import java.util.Arrays;
import java.util.Optional;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hit;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;

/** Points that are spent before any others, and last an hour. Any rest takes that long. */
public record TemporaryBlock(int points, int roundsLeft) implements Effect {
    private static final int ROUNDS_IN_AN_HOUR = 600;

    /** They do not add up: the higher amount stays, and either way the hour starts again. */
    static void grant(int points, Combatant bearer, Table table) {
        var had = bearer.effects().first(TemporaryBlock.class);
        var kept = new TemporaryBlock(Math.max(points, had == null ? 0 : had.points), ROUNDS_IN_AN_HOUR);
        bearer.effects().removeAll(TemporaryBlock.class);
        if (kept.points > 0) {
            bearer.effects().add(kept, Expiry.NEVER);
            table.tell(Line.forOwnerOf(bearer), "block.temporary.no-stacking", "{} has {}.", bearer, kept.label());
        }
    }

    void spendOne(Combatant bearer) {
        become(new TemporaryBlock(points - 1, roundsLeft), bearer);
    }

    @Override
    public void turnStarts(Combatant bearer, Fight fight, Table table) {
        become(new TemporaryBlock(points, roundsLeft - 1), bearer);
    }

    private void become(TemporaryBlock changed, Combatant bearer) {
        if (changed.points > 0 && changed.roundsLeft > 0) {
            bearer.effects().replace(this, changed);
        } else {
            bearer.effects().remove(this);
        }
    }

    /** A creature with no pool has no other hook that would offer the points. */
    @Override
    public void struck(Hit hit, Table table) {
        var bearer = hit.blow().target();
        if (Arrays.stream(bearer.hooks()).noneMatch(Blocker.class::isInstance)) {
            hit.blow()
                    .fight()
                    .rules()
                    .all(BlockPool.class)
                    .forEach(pool -> pool.blocker(bearer.sheet()).struck(hit, table));
        }
    }

    @Override
    public String label() {
        return points + " temporary block";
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
