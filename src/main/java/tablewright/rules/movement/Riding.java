package tablewright.rules.movement;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Size;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.geometry.Carried;

/**
 * The bearer sits on a mount, the {@code source}.
 *
 * @param steers whether it controls the mount
 * @param jolted whether one of the two has been moved against its will, and the save is still to come
 */
public record Riding(String source, Size carrierSize, boolean steers, boolean jolted) implements Carried {
    private static final int STAY_ON_DIFFICULTY = 10;

    @Override
    public String label() {
        return "Mounted";
    }

    @Override
    public String carrier() {
        return source;
    }

    @Override
    public void jolt(Combatant rider) {
        rider.effects().replace(this, new Riding(source, carrierSize, steers, /* jolted= */ true));
    }

    @Override
    public void turnStarts(Combatant rider, Fight fight, Table table) {
        if (steers) {
            fight.find(source).ifPresent(mount -> mount.budget().refresh());
        }
    }

    @Override
    public List<Deed> deeds(Combatant rider, Fight fight) {
        var mount = fight.find(source).orElseThrow();
        var deeds = new ArrayList<Deed>();
        if (Reseated.canAfford(rider)) {
            deeds.add(Reseated.deed("dismount", "Dismount", rider, (actor, in, table) -> {
                table.tell(Line.Kind.DEED, Mounting.RULE, "{} dismounts.", actor);
                getOff(actor, mount, in, table);
            }));
        }
        if (steers && mount.canAct() && mount.budget().has(Cost.ACTION)) {
            deeds.addAll(MountOrder.allFor(mount, fight));
        }
        return deeds;
    }

    @Override
    public void afterStep(Combatant rider, Combatant mount, Fight fight, Table table) {
        boolean parted = !Objects.equals(rider.square(), mount.square());
        if (parted || !rider.isAlive()) {
            end(rider, mount);
        } else if (mount.isRemoved()
                || !mount.effects().has(Ridden.class)
                || mount.creature().size() != carrierSize) {
            getOff(rider, mount, fight, table);
        } else if (mount.has(Condition.PRONE)
                || mount.has(Condition.UNCONSCIOUS)
                || mount.effects().has(Carried.class)) {
            goDownWith(rider, mount, fight, table);
        } else if (jolted || rider.has(Condition.PRONE) || rider.has(Condition.UNCONSCIOUS)) {
            holdOn(rider, mount, fight, table);
        }
    }

    private void goDownWith(Combatant rider, Combatant mount, Fight fight, Table table) {
        if (rider.canAct()
                && rider.budget().has(Cost.REACTION)
                && table.agrees(
                        rider,
                        "leap-clear",
                        mount + " is going down.",
                        "Use my reaction to land on my feet",
                        "Fall prone",
                        true)) {
            rider.budget().spend(Cost.REACTION);
            table.tell(Mounting.RULE, "{} leaps clear as {} goes down.", rider, mount);
            getOff(rider, mount, fight, table);
        } else {
            fall(rider, mount, fight, table);
        }
    }

    private void holdOn(Combatant rider, Combatant mount, Fight fight, Table table) {
        if (SavingThrow.plain(rider, rider, "Staying in the saddle", Ability.DEX, STAY_ON_DIFFICULTY)
                        .succeeds(fight, table)
                && !rider.has(Condition.UNCONSCIOUS)) {
            rider.effects().remove(Condition.PRONE);
            rider.effects().replace(this, new Riding(source, carrierSize, steers, /* jolted= */ false));
            table.tell(Mounting.RULE, "{} stays on {}.", rider, mount);
        } else {
            fall(rider, mount, fight, table);
        }
    }

    private static void fall(Combatant rider, Combatant mount, Fight fight, Table table) {
        boolean prone = rider.effects().add(Condition.PRONE, Expiry.NEVER);
        table.tell(Mounting.RULE, "{} falls off {}{}.", rider, mount, prone ? " and is prone" : "");
        getOff(rider, mount, fight, table);
    }

    private static void getOff(Combatant rider, Combatant mount, Fight fight, Table table) {
        end(rider, mount);
        fight.geometry().alight(fight, rider, mount, table);
    }

    private static void end(Combatant rider, Combatant mount) {
        rider.effects().removeAll(Riding.class);
        mount.effects().removeAll(Ridden.class);
    }
}
