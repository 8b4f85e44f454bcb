package tablewright.rules.fight.geometry;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** Everyone is within reach and has room to move. The DM is asked when a rule turns on direction. */
final class NoMap implements Geometry {
    /** Not adjacent, and inside the normal range of anything but a net. */
    private static final int SHOOTING_DISTANCE = 10;

    private static final List<Bearing> ANYWHERE = List.of(new Bearing("aside", "aside", 0, 0));

    @Override
    public int distance(Combatant from, Combatant to, boolean forRangedAttack) {
        return forRangedAttack ? SHOOTING_DISTANCE : SQUARE_FEET;
    }

    @Override
    public List<Combatant> inReach(Combatant attacker, Strike strike, List<Combatant> candidates) {
        return candidates;
    }

    @Override
    public List<Bearing> clearPaths(Fight fight, Combatant mover, int feet) {
        return ANYWHERE;
    }

    @Override
    public void move(Combatant mover, Bearing bearing, int feet) {}

    @Override
    public int push(Fight fight, Combatant pusher, Combatant pushed, int feet, boolean follow) {
        return feet;
    }

    @Override
    public List<Square> squaresBeside(Combatant combatant) {
        return List.of();
    }

    @Override
    public boolean canTouch(Combatant combatant, @Nullable Square square) {
        return true;
    }

    @Override
    public List<Bearing> facings() {
        return List.of(new Bearing("front", "the front", 0, 0), new Bearing("rear", "the rear", 0, 0));
    }

    @Override
    public Bearing toward(Combatant from, Combatant other) {
        return new Bearing(other.id(), "the direction of " + other, 0, 0);
    }

    @Override
    public boolean liesToward(Bearing facing, Combatant from, Combatant other, Table table) {
        return facing.key().equals(other.id())
                || table.dmRules(
                        from,
                        "direction",
                        "Does " + other + " come at " + from + " from " + facing.label() + "?",
                        false);
    }
}
