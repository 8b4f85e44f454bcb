package tablewright.rules.movement;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.DeedSource;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.geometry.Carried;
import tablewright.rules.fight.geometry.Geometry;

/** Getting on a mount: a willing creature that is larger than its rider and built to bear one. */
final class Mounting implements DeedSource {
    static final String RULE = "5e.mount";

    /** The types of creature that nobody rides. A swarm's type begins with that word. */
    private static final Set<String> UNRIDEABLE = Set.of("humanoid", "giant", "ooze", "plant", "elemental");
    /** Anything cleverer acts on its own. */
    private static final int TRAINABLE_INTELLIGENCE = 5;

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        var allies = fight.targets(actor.side());
        List<Deed> deeds = List.of();
        for (int i = 0; i < allies.size(); i++) {
            var mount = allies.get(i);
            if (canBear(mount, actor) && isAtHand(mount, actor, fight) && Reseated.canAfford(actor)) {
                var deed = Reseated.deed(
                        "mount-" + mount.id(),
                        "Mount " + mount,
                        actor,
                        (rider, in, table) -> mount(rider, mount, in, table));
                deeds = Stream.concat(deeds.stream(), Stream.of(deed)).toList();
            }
        }
        return deeds;
    }

    private static boolean canBear(Combatant mount, Combatant rider) {
        String type = mount.creature().nature().type();
        return mount.creature().size().compareTo(rider.creature().size()) > 0
                && !UNRIDEABLE.contains(type)
                && !type.startsWith("swarm")
                && isFreeAndUpright(mount)
                && isFreeAndUpright(rider);
    }

    private static boolean isFreeAndUpright(Combatant combatant) {
        return combatant.canAct()
                && !combatant.has(Condition.PRONE)
                && !combatant.effects().has(Carried.class)
                && !combatant.effects().has(Ridden.class);
    }

    private static boolean isAtHand(Combatant mount, Combatant rider, Fight fight) {
        return !fight.geometry()
                .inRange(rider, Geometry.SQUARE_FEET, List.of(mount))
                .isEmpty();
    }

    private static void mount(Combatant rider, Combatant mount, Fight fight, Table table) {
        boolean controls = mount.creature().abilities().score(Ability.INT) <= TRAINABLE_INTELLIGENCE
                && table.agrees(
                        rider,
                        "mount-control",
                        "Who decides what " + mount + " does?",
                        "I control it",
                        "It acts on its own",
                        true);
        fight.apply(
                rider, new Riding(mount.id(), mount.creature().size(), controls, /* jolted= */ false), Expiry.NEVER);
        fight.apply(mount, new Ridden(rider.id(), controls), Expiry.NEVER);
        fight.geometry().board(fight, rider, mount);
        if (controls) {
            mount.budget().refresh();
        }
        table.tell(Line.Kind.DEED, RULE, "{} mounts {}{}.", rider, mount, controls ? " and takes control" : "");
    }
}
