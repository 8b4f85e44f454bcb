package tablewright.rules.fight.geometry;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** Everything that a rule can ask about position. */
public interface Geometry {
    int SQUARE_FEET = 5;
    Geometry NO_MAP = new NoMap();

    /** In feet. With no map, the kind of attack is all there is to go by. */
    int distance(Combatant from, Combatant to, boolean forRangedAttack);

    /** Those of the candidates that this strike can reach. */
    List<Combatant> inReach(Combatant attacker, Strike strike, List<Combatant> candidates);

    /** The directions in which the way is clear for this many feet. */
    List<Bearing> clearPaths(Fight fight, Combatant mover, int feet);

    void move(Combatant mover, Bearing bearing, int feet);

    /** Pushes straight back as far as there is room, and returns the feet that it went. */
    int push(Fight fight, Combatant pusher, Combatant pushed, int feet, boolean follow);

    /** The squares next to a combatant where something could fall. Empty with no map. */
    List<Square> squaresBeside(Combatant combatant);

    /** Whether it can lay a hand on something that lies there. */
    boolean canTouch(Combatant combatant, @Nullable Square square);

    /** The directions that a combatant can name. */
    List<Bearing> facings();

    Bearing toward(Combatant from, Combatant other);

    /** Whether the other is inside the 90-degree arc around that direction. */
    boolean liesToward(Bearing facing, Combatant from, Combatant other, Table table);
}
