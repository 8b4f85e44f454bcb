package tablewright.rules.block;

import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Lists;
import tablewright.rules.features.Modifiers;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hit;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;

/** "Blocking and the block action", for one sheet: the point is spent whether or not the check succeeds. */
record Blocker(BlockPoints full, int floor, Ability ability, Figure bonus, boolean needsCheck, boolean showsHints)
        implements Hooks {
    private static final String RULE = "block.action.check";

    static boolean canNegate(List<Damage> damage) {
        return Lists.any(damage, it -> !it.unblockable());
    }

    @Override
    public void joins(Combatant bearer, Fight fight, Table table) {
        var carried = bearer.effects().first(BlockPoints.class);
        var left = carried == null ? full : carried.within(full);
        if (left.total() < floor) {
            table.tell(
                    Line.forOwnerOf(bearer),
                    "block.pool.initiative-floor",
                    "Armor brings the block points of {} to {}.",
                    bearer,
                    floor);
        }
        bearer.effects().removeAll(BlockPoints.class);
        bearer.effects().add(left.atLeast(floor), Expiry.NEVER);
    }

    @Override
    public void struck(Hit hit, Table table) {
        var blow = hit.blow();
        var defender = blow.target();
        int left = pointsLeft(defender);
        if (left == 0 || !defender.canDefend() || !canNegate(blow.damage())) {
            return;
        }
        boolean critical = hit.isCritical();
        int difficulty = BlockPool.difficulty(blow);
        var check = bonus.plus(Modifiers.adjustment(defender, "block-check"));
        boolean rolls = needsCheck || critical;
        var manner = table.choose(
                defender, new SpendBlock(blow, left, critical, rolls, check.value(), difficulty, showsHints));
        if (manner == Manner.TAKE_THE_HIT) {
            return;
        }
        spendOne(defender);
        table.tell("block.action.cost", "{} spends a block point.", defender);
        if (!rolls || roll(hit, check, table) >= difficulty) {
            hit.negateDamage();
            table.tell(RULE, "{} {}{}.", defender, manner.told(), rolls ? ", against DC " + difficulty : "");
        } else {
            table.tell(RULE, "{} fails to block, against DC {}.", defender, difficulty);
        }
    }

    private int roll(Hit hit, Figure whole, Table table) {
        var check = Check.of(hit.blow().target(), ability, "block check", whole);
        if (hit.isCritical()) {
            check.addDisadvantage("critical hit");
        }
        if (Maneuvering.feints(hit.blow())) {
            check.addDisadvantage("feint");
        }
        return check.roll(RULE, hit.blow().fight(), table).total();
    }

    /** Returns how many it had to lose. */
    static int lose(int points, Combatant bearer) {
        int lost = Math.min(points, pointsLeft(bearer));
        for (int i = 0; i < lost; i++) {
            spendOne(bearer);
        }
        return lost;
    }

    private static int pointsLeft(Combatant defender) {
        var temporary = defender.effects().first(TemporaryBlock.class);
        var points = defender.effects().first(BlockPoints.class);
        return (temporary == null ? 0 : temporary.points()) + (points == null ? 0 : points.total());
    }

    private static void spendOne(Combatant defender) {
        var temporary = defender.effects().first(TemporaryBlock.class);
        var points = defender.effects().first(BlockPoints.class);
        if (temporary != null) {
            temporary.spendOne(defender);
        } else if (points != null) {
            defender.effects().replace(points, points.lessOne());
        }
    }
}
