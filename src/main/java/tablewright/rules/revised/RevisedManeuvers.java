package tablewright.rules.revised;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.maneuvers.Bodies;
import tablewright.rules.maneuvers.Tussle;
import tablewright.rules.maneuvers.Wrestling;

/** "Attack Action Options".  */
final class RevisedManeuvers extends Wrestling {
    RevisedManeuvers() {
        super("revised.maneuver.grapple", "revised.maneuver.shove");
    }

    @Override
    protected Tussle grappling(Combatant actor, Combatant target) {
        return super.grappling(actor, target)
                .withDisadvantageIf(Bodies.sizesLarger(target, actor) != 0, "target of another size");
    }

    @Override
    protected Tussle shoving(Combatant actor, Combatant target) {
        return super.shoving(actor, target).favoringTheLarger();
    }

    @Override
    protected int farthestShove(Combatant actor) {
        return Bodies.reach(actor);
    }

    @Override
    protected List<Deed> otherAttacks(Combatant actor, Fight fight) {
        return Stream.of(
                        ShoveAside.offer(actor, fight),
                        Disarming.offer(actor, fight),
                        Sundering.offer(actor, fight),
                        Throwing.offer(actor, fight))
                .flatMap(Optional::stream)
                .toList();
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return Stream.concat(super.deeds(actor, fight).stream(), Overrunning.offer(actor, fight).stream())
                .toList();
    }
}
