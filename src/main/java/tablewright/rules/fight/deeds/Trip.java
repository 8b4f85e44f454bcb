package tablewright.rules.fight.deeds;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Sentry;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.effects.Held;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.Mover;
import tablewright.rules.fight.geometry.Pace;
import tablewright.rules.fight.geometry.Route;
import tablewright.rules.fight.geometry.SquareGrid;

/**
 * A move that is open to a combatant. With no map it is only a distance.
 *
 * @param steed who does the moving: the actor, or a mount that it controls
 * @param paid whether it comes out of the steed's movement
 */
public record Trip(
        Fight fight,
        Combatant actor,
        Combatant steed,
        Pace pace,
        boolean paid,
        boolean provokes,
        @Nullable Route intended)
        implements Deed {
    static final String RULE = "5e.move";

    private Trip(Fight fight, Combatant actor, Combatant steed, Pace pace, boolean paid, boolean provokes) {
        this(fight, actor, steed, pace, paid, provokes, null);
    }

    /** For a bot that has searched already. It must be the way that {@link MoveQuestion#favored} would find. */
    public Trip intending(Route route) {
        return new Trip(fight, actor, steed, pace, paid, provokes, route);
    }

    /** {@code keptBack} is how much of the actor's walking speed must wait for a later turn. */
    public static Trip onItsTurn(Combatant actor, Fight fight, int keptBack) {
        var steed = Moves.steed(actor, fight);
        int speed = Math.max(1, steed.speed());
        int moves = steed.budget().moves() * steed.doubledSpeed() / speed;
        int kept = steed.equals(actor) ? keptBack : 0;
        int spent = steed.budget().feetSpent();
        var pace = pace(steed, fight, feet -> Math.max(0, feet * moves - spent - kept * feet / speed));
        return new Trip(fight, actor, steed, pace, /* paid= */ true, /* provokes= */ true);
    }

    /** The same move at a run, with {@code faster} feet added to the steed's speed. */
    public Trip atARun(int faster) {
        int moves = steed.budget().moves();
        int overspent = Math.max(0, steed.budget().feetSpent() - moves * steed.doubledSpeed());
        int speed = isStuck(steed) ? 0 : Math.max(0, pace.walk() + moves * faster - overspent);
        return new Trip(fight, actor, steed, pace.atARun(speed), paid, provokes);
    }

    static Trip granted(Combatant actor, Fight fight, IntUnaryOperator share, boolean provokes) {
        var steed = Moves.steed(actor, fight);
        return new Trip(fight, actor, steed, pace(steed, fight, share), /* paid= */ false, provokes);
    }

    private static Pace pace(Combatant steed, Fight fight, IntUnaryOperator feetOf) {
        if (isStuck(steed)) {
            return Pace.STILL;
        }
        int size = steed.creature().size().stepsAboveMedium();
        var dragged = dragged(steed, fight);
        boolean laden = !dragged.isEmpty()
                && Lists.any(dragged, it -> it.creature().size().stepsAboveMedium() > size - 2);
        return Pace.of(steed, feetOf, laden);
    }

    static boolean isStuck(Combatant steed) {
        return steed.speed() == 0 || steed.heeds(HookPoint.CARRIED);
    }

    private static List<Combatant> dragged(Combatant holder, Fight fight) {
        List<Combatant> dragged = List.of();
        if (fight.anyEffectHeeds(HookPoint.HELD)) {
            for (var other : fight.combatants()) {
                if (other.effects().any(it -> it instanceof Held && it.source().equals(holder.id()))
                        && other.isAlive()
                        && !other.heeds(HookPoint.CARRIED)) {
                    dragged = Lists.plus(dragged, other);
                }
            }
        }
        return dragged;
    }

    Mover mover() {
        return mover(provokes ? OpportunityAttacks.threatsTo(steed, fight) : List.of());
    }

    /** For asking how far it can go, which no threat changes. */
    Mover heedlessMover() {
        return mover(List.of());
    }

    private Mover mover(List<Mover.Threat> threats) {
        var feared = Conditions.feared(actor, fight);
        return new Mover(
                steed,
                pace,
                dragged(steed, fight),
                steed.equals(actor) ? feared : Lists.concat(feared, Conditions.feared(steed, fight)),
                threats);
    }

    public boolean isPossible() {
        return pace.allowsAStep()
                && (!(fight.geometry() instanceof SquareGrid grid)
                        || grid.walking().canGoAnywhere(fight, heedlessMover()));
    }

    @Override
    public String key() {
        return Moves.MOVE;
    }

    @Override
    public String label() {
        if (pace.running()) {
            return "Run";
        }
        return !steed.equals(actor) ? "Ride" : pace.crawling() ? "Crawl" : "Move";
    }

    @Override
    public String hint() {
        return pace.describe();
    }

    @Override
    public String group() {
        return "Movement";
    }

    @Override
    public Cost cost() {
        return Cost.MOVEMENT;
    }

    @Override
    public void perform(Combatant performer, Fight in, Table table) {
        int feet;
        if (fight.geometry() instanceof SquareGrid grid) {
            var route =
                    table.choose(actor, new MoveQuestion(this, grid.walking())).route();
            feet = route == null ? 0 : new Stride(this, grid.walking(), table).follow(route);
        } else {
            feet = paid ? moveWithNoMap(table) : pace.farthest() / pace.feetPerSquare() * Geometry.SQUARE_FEET;
        }
        if (feet > 0) {
            announce(feet, table);
            for (var mover : steed.equals(actor) ? List.of(actor) : List.of(steed, actor)) {
                for (var hook : mover.hooksAt(HookPoint.MOVED)) {
                    hook.moved(mover, feet, fight, table);
                }
            }
            if (steed.square() == null) {
                Sentry.alert(steed, null, table);
            }
        }
    }

    private int moveWithNoMap(Table table) {
        var distances = IntStream.rangeClosed(1, pace.farthest() / pace.feetPerSquare())
                .map(squares -> squares * Geometry.SQUARE_FEET)
                .mapToObj(feet -> new Labeled<>(Integer.toString(feet), feet + " ft.", feet))
                .toList();
        int feet = table.pick(actor, "distance", "How far?", distances).value();
        pay(pace.price(feet / Geometry.SQUARE_FEET * pace.feetPerSquare()));
        fight.clock().markMoved();
        return feet;
    }

    void pay(int feet) {
        if (paid) {
            steed.budget().spendFeet(feet);
        }
    }

    private void announce(int feet, Table table) {
        if (table.listening()) {
            var square = steed.square();
            String where = square == null ? "" : " to " + square.label();
            String left = paid ? " and has " + onItsTurn(actor, fight, 0).pace().farthest() + " ft. left" : "";
            if (paid || square != null) {
                String moves = pace.running() ? "runs" : "moves";
                table.tell(Line.Kind.DEED, RULE, "{} {} {} ft.{}{}.", steed, moves, feet, where, left);
            } else {
                table.tell(Line.Kind.DEED, RULE, "{} moves up to {} ft.", steed, feet);
            }
        }
    }
}
