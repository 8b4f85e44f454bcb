package tablewright.encounters.fights.views;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.live.Band;
import tablewright.play.api.Prompt;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Readying;

/**
 * The turn of several creatures of one group, which one command can take for them all.
 *
 * @param leader the id of the one whose turn it is
 * @param count how many of them can act
 * @param onlyMoves whether this turn is a move, so that the attack has to wait for their next one
 */
public record GroupTurn(
        String leader,
        String name,
        int count,
        boolean onlyMoves,
        List<Prompt.Offer> attacks,
        List<Prompt.Offer> targets) {

    /** Changes whenever what is shown does. */
    public String fingerprint() {
        return Integer.toHexString(hashCode());
    }

    /** Null unless the creature at turn has an attack to make, an enemy in sight, and others of its group behind it. */
    static @Nullable GroupTurn of(Scene scene) {
        var fight = scene.fight();
        var leader = fight.active();
        int count = (int) Band.atTurn(fight, scene.roster()).stream()
                .filter(Combatant::canAct)
                .count();
        // The first is ticked, so it should be one that needs no move.
        var attacks = leader.budget().attacks().next().stream()
                .sorted(Comparator.comparing(strike -> !AttackDeed.isPossible(leader, strike, fight)))
                .map(strike -> Prompt.Offer.of(new AttackDeed(leader.sheet(), strike, Cost.ACTION)))
                .toList();
        var targets = fight.targets(leader.side().opposite()).stream()
                .sorted(Comparator.comparing(it -> !it.isStanding()))
                .map(Prompt.Offer::of)
                .toList();
        // An action that is unspent can always be readied, unless this kind of turn has no place for it.
        boolean onlyMoves = leader.budget().has(Cost.ACTION)
                && scene.progress().action().questions().stream()
                        .flatMap(asked -> asked.prompt().options().stream())
                        .noneMatch(option -> option.key().equals(Readying.READY.key()));
        return count < 2
                        || attacks.isEmpty()
                        || targets.isEmpty()
                        || !leader.budget().hasAttack()
                ? null
                : new GroupTurn(
                        leader.id(), scene.roster().entrant(leader.id()).name(), count, onlyMoves, attacks, targets);
    }
}
