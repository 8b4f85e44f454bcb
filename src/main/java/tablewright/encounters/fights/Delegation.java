package tablewright.encounters.fights;

import java.util.List;
import java.util.stream.Collectors;
import tablewright.encounters.fights.live.Band;
import tablewright.encounters.fights.live.LiveFight;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.play.api.Orders;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.sheet.Strike;

/** The commands that hand a turn to a group's orders or to the bot. */
final class Delegation {
    private Delegation() {}

    static void groupAttack(Command command, LiveFight live) {
        var fight = turnInHand(command, live);
        var band = Band.atTurn(fight, live.company().roster());
        var strike = strike(Edits.field("The attack", command.attack()), fight.active());
        var enemies = fight.targets(fight.active().side().opposite());
        var targets = Fields.given(command.targets()).stream()
                .map(id -> enemies.stream()
                        .filter(it -> it.id().equals(id))
                        .findFirst()
                        .orElseThrow(() -> Refusal.badInput(
                                "\"" + Edits.field("A target", id) + "\" is not the id of an enemy in sight.")))
                .toList();
        if (targets.isEmpty()) throw Refusal.badInput("Choose at least one target.");
        live.order(Orders.toAttack(band, strike, targets, fight));
    }

    private static Strike strike(String typed, Combatant leader) {
        var strikes = leader.sheet().strikes();
        return strikes.stream()
                .filter(it -> it.name().equalsIgnoreCase(typed)
                        || new AttackDeed(leader.sheet(), it, Cost.ACTION).key().equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> Refusal.badInput(leader + " has no attack \"" + typed + "\". It has: "
                        + strikes.stream().map(Strike::name).collect(Collectors.joining(", ")) + "."));
    }

    static void botTurn(Command command, LiveFight live) {
        var fight = turnInHand(command, live);
        var members = command.group() ? Band.atTurn(fight, live.company().roster()) : List.of(fight.active());
        live.order(Orders.toTheBot(members, fight));
    }

    /** A page names whose turn it thinks it is, so that a late tap does not fall on the next one. */
    private static Fight turnInHand(Command command, LiveFight live) {
        var fight = live.settledFight();
        if (fight.isOver()) throw Refusal.conflict("The fight is over.");
        if (fight.clock().round() == 0 || fight.isInterrupted()) {
            throw Refusal.conflict("It is nobody's turn until the open questions are answered.");
        }
        if (command.target() != null && !command.target().equals(fight.active().id())) {
            throw Refusal.conflict("The turn has moved on.");
        }
        return fight;
    }

    static void handOver(String id, boolean toTheBot, Command command, LiveFight live) {
        var members = Edits.withItsGroup(Edits.present(id, live.settledFight()), command, live);
        live.setHabits(members.stream().map(Combatant::id).toList(), habits -> habits.withBot(toTheBot));
    }
}
