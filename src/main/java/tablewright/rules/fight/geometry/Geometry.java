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

    @SuppressWarnings("ClassInitializationDeadlock") // Nothing else names NoMap, so it is never initialized first.
    Geometry NO_MAP = new NoMap();

    /** The same place, with these squares walled up too. */
    default Geometry walledAt(List<Square> squares) {
        return this;
    }

    /** In feet. With no map, the kind of attack is all there is to go by. */
    int distance(Combatant from, Combatant to, boolean forRangedAttack);

    /** Those of the candidates that this strike can reach. */
    List<Combatant> inReach(Combatant attacker, Strike strike, List<Combatant> candidates);

    /** The directions in which the way is clear for this many feet, hidden creatures aside. */
    List<Bearing> clearPaths(Fight fight, Combatant mover, int feet);

    /** Moves it against its will as far as there is room, and returns the feet that it went. */
    int force(Fight fight, Combatant moved, Bearing way, int feet);

    /** The ways in which it has the room, and the movement left, to step this far out of turn. The cheapest first. */
    default List<Sidestep> sidesteps(Fight fight, Combatant mover, int feet) {
        return sidesteps(fight, mover, feet, Integer.MAX_VALUE);
    }

    /** Likewise, of the first {@code most} that it finds. */
    List<Sidestep> sidesteps(Fight fight, Combatant mover, int feet, int most);

    /** Takes such a step, or the first part of one, and pays for it. Returns the feet that it went. */
    int sidestep(Fight fight, Combatant mover, Bearing way, int feet);

    /** Pushes straight back as far as there is room, and returns the feet that it went. */
    int push(Fight fight, Combatant pusher, Combatant pushed, int feet, boolean follow);

    /** The squares next to a combatant where something could fall. Empty with no map. */
    List<Square> squaresBeside(Combatant combatant);

    /** Where something lands that flies so many squares from a creature, short of any wall. Null with no map. */
    @Nullable
    Square flight(Combatant from, Bearing bearing, int squares);

    /** Whether it can lay a hand on something that lies there. */
    boolean canTouch(Combatant combatant, @Nullable Square square);

    /** The directions that a combatant can name. */
    List<Bearing> facings();

    Bearing toward(Combatant from, Combatant other);

    /** Whether the other is inside the 90-degree arc around that direction. */
    boolean liesToward(Bearing facing, Combatant from, Combatant other, Table table);

    /**
     * Has the user aim an area, and says who is in it, hidden or not. Those in a line come nearest first. It asks
     * nothing and catches nobody if no one that the user knows of could be caught.
     */
    Aimed aimed(Fight fight, Combatant user, String name, Area area, Table table);

    /** Likewise for an area that stays, and so is worth putting where nobody is yet. */
    default Aimed placed(Fight fight, Combatant user, String name, Area area, Table table) {
        return aimed(fight, user, name, area, table);
    }

    /** The squares within so many feet that are no wall, and perhaps only those in sight. Empty with no map. */
    default List<Square> squaresWithin(Combatant center, int feet, boolean inSight) {
        return List.of();
    }

    /** Whom a bot's aim would catch, allies included. It asks nothing. */
    List<Combatant> wouldCatch(Fight fight, Combatant user, Area area);

    /** Every other living creature within so many feet and not behind total cover, hidden or not. It asks nothing. */
    List<Combatant> within(Fight fight, Combatant center, int feet);

    /** Whether {@link #within} would hold the other. */
    boolean isWithin(Combatant center, Combatant other, int feet);

    /** Those of the candidates that something with this range can be aimed at. With no map, range is no bar. */
    List<Combatant> inRange(Combatant user, int feet, List<Combatant> candidates);

    /** Those in view who stand on the line from one to the other, nearest to the first first. Nobody with no map. */
    List<Combatant> between(Fight fight, Combatant from, Combatant to);

    /** The best that walls, obstacles, other creatures and the target's own effects give it. */
    Cover cover(Fight fight, Combatant from, Combatant target);

    /** Pulls straight toward the puller as far as there is room, and returns the feet that it went. */
    int pull(Fight fight, Combatant puller, Combatant pulled, int feet);

    /**
     * The chooser puts a creature in a free space within so many feet of the chooser: thrown, spat out or set down.
     * Bots choose the nearest. If there is none, it goes to the nearest free space anywhere.
     */
    void place(Fight fight, Combatant chooser, Combatant moved, int feet, Table table);

    /** To a free space of its choice that it can see. Bots choose the one nearest to an enemy. */
    void teleport(Fight fight, Combatant mover, int feet, Table table);

    /** Puts one that has just been given a {@link Carried} effect in its carrier's space. */
    void board(Fight fight, Combatant carried, Combatant carrier);

    /** One that has just lost that effect chooses a free space beside its carrier. */
    void alight(Fight fight, Combatant carried, Combatant carrier, Table table);

    /** For one that has grown: if its space no longer fits, it moves to the nearest that does. */
    void refit(Fight fight, Combatant grown);

    /** Puts a token, and whoever it carries, where the DM wants it, or refuses with the reason. */
    void placeByHand(Fight fight, Combatant moved, Square square);

    /** Finds a square for everyone in the fight who has none, or has one that it cannot stand on. */
    void deploy(Fight fight);
}
