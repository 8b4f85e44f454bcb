package tablewright.rules.fight.geometry;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.sheet.Strike;

/** Everyone is within reach and has room to move. The DM is asked when a rule turns on direction. */
final class NoMap implements Geometry {
    /** Not adjacent, and inside the normal range of anything but a net. */
    private static final int SHOOTING_DISTANCE = 10;

    /** Whoever fights from a distance is taken to stand this far from everybody. */
    private static final int BACK_RANK = 30;

    private static final List<Bearing> ANYWHERE = List.of(new Bearing("aside", "aside", 0, 0));

    @Override
    public int distance(Combatant from, Combatant to, boolean forRangedAttack) {
        return forRangedAttack ? SHOOTING_DISTANCE : SQUARE_FEET;
    }

    @Override
    public List<Combatant> inReach(Combatant attacker, Strike strike, List<Combatant> candidates) {
        return inRange(attacker, 0, candidates);
    }

    @Override
    public List<Bearing> clearPaths(Fight fight, Combatant mover, int feet) {
        return ANYWHERE;
    }

    @Override
    public int force(Fight fight, Combatant moved, Bearing way, int feet) {
        Crowd.jolt(fight, moved);
        return feet;
    }

    @Override
    public List<Sidestep> sidesteps(Fight fight, Combatant mover, int feet, int most) {
        return mover.feetLeft() < feet || Crowd.isCarried(mover)
                ? List.of()
                : List.of(new Sidestep(ANYWHERE.get(0), feet, feet, null));
    }

    @Override
    public int sidestep(Fight fight, Combatant mover, Bearing way, int feet) {
        mover.budget().spendFeet(feet);
        return feet;
    }

    @Override
    public int push(Fight fight, Combatant pusher, Combatant pushed, int feet, boolean follow) {
        Crowd.jolt(fight, pushed);
        return feet;
    }

    @Override
    public List<Square> squaresBeside(Combatant combatant) {
        return List.of();
    }

    @Override
    public @Nullable Square flight(Combatant from, Bearing bearing, int squares) {
        return null;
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

    @Override
    public Aimed aimed(Fight fight, Combatant user, String name, Area area, Table table) {
        var candidates = Lists.only(
                inRange(user, 0, Lists.concat(fight.targets(user.side().opposite()), fight.targets(user.side()))),
                it -> !it.equals(user));
        String ending = area.shape() == Area.Shape.LINE ? ", nearest first?" : "?";
        String prompt = table.listening() ? name + ": who is in the " + area + ending : "";
        return new Aimed(
                Targets.pickSeveral(user, prompt, candidates, candidates.size(), area.usualCatch(), table), null);
    }

    @Override
    public List<Combatant> wouldCatch(Fight fight, Combatant user, Area area) {
        var standing = Lists.only(inRange(user, 0, fight.targets(user.side().opposite())), Combatant::isStanding);
        return standing.subList(0, Math.min(standing.size(), area.usualCatch()));
    }

    @Override
    public List<Combatant> within(Fight fight, Combatant center, int feet) {
        return Lists.only(fight.combatants(), it -> isWithin(center, it, feet));
    }

    /** Those who fight hand to hand are taken to be in one melee, and the rest to hang back from it. */
    @Override
    public boolean isWithin(Combatant center, Combatant other, int feet) {
        return !other.equals(center)
                && other.isAlive()
                && Cover.fromEffects(center, other) != Cover.TOTAL
                && (feet >= BACK_RANK || fightsHandToHand(other));
    }

    /** By its strongest attack or, if that is a weapon's, by the weapon that it has in hand. */
    private static boolean fightsHandToHand(Combatant combatant) {
        var attacks = combatant.sheet().attackAction();
        if (attacks.next().isEmpty()) {
            return true;
        }
        var held = combatant.hands().weapons();
        return !(attacks.strongest().hands() > 0 && !held.isEmpty() ? held.get(0) : attacks.strongest()).isRanged();
    }

    /** Every attack comes this way, so the list is copied only if somebody is left out. */
    @Override
    public List<Combatant> inRange(Combatant user, int feet, List<Combatant> candidates) {
        boolean anyLeftOut = user.fight().anyEffectHeeds(HookPoint.COVER)
                && Lists.any(candidates, it -> Cover.fromEffects(user, it) == Cover.TOTAL);
        return anyLeftOut ? Lists.only(candidates, it -> Cover.fromEffects(user, it) != Cover.TOTAL) : candidates;
    }

    @Override
    public List<Combatant> between(Fight fight, Combatant from, Combatant to) {
        return List.of();
    }

    @Override
    public Cover cover(Fight fight, Combatant from, Combatant target) {
        return Cover.fromEffects(from, target);
    }

    @Override
    public int pull(Fight fight, Combatant puller, Combatant pulled, int feet) {
        Crowd.jolt(fight, pulled);
        return feet;
    }

    @Override
    public void place(Fight fight, Combatant chooser, Combatant moved, int feet, Table table) {
        Crowd.jolt(fight, moved);
    }

    @Override
    public void teleport(Fight fight, Combatant mover, int feet, Table table) {}

    @Override
    public void board(Fight fight, Combatant carried, Combatant carrier) {}

    @Override
    public void alight(Fight fight, Combatant carried, Combatant carrier, Table table) {}

    @Override
    public void refit(Fight fight, Combatant grown) {}

    @Override
    public void placeByHand(Fight fight, Combatant moved, Square square) {
        throw new BadInput("This fight has no map.");
    }

    @Override
    public void deploy(Fight fight) {}
}
