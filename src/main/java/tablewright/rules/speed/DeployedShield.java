package tablewright.rules.speed;

import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Bearing;
import tablewright.rules.fight.geometry.Square;

/**
 * "Deploy": a shield stands in the ground, or lies there once it has no hit points. It is off the arm of whoever set it
 * up, the {@code source}, who bears this effect wherever they go.
 */
public record DeployedShield(
        String source, Shield shield, int magic, @Nullable Square square, Bearing facing, int hitPoints)
        implements Effect.Reshaping {
    boolean stands() {
        return hitPoints > 0;
    }

    DeployedShield with(int left) {
        return new DeployedShield(source, shield, magic, square, facing, left);
    }

    @Override
    public String label() {
        String where = square == null ? "" : " at " + square.label();
        return stands()
                ? "%s deployed%s, facing %s: %d HP".formatted(shield.name(), where, facing.label(), hitPoints)
                : shield.name() + " fallen" + where;
    }

    @Override
    public StatBlock reshape(StatBlock creature) {
        return new ShieldHandover(shield, magic, false).reshape(creature);
    }

    /** With no map: the bearer is in the square of the shield that this combatant set up. */
    public record Behind(String source, String shield) implements Stationary {
        @Override
        public String label() {
            return "Behind the " + shield;
        }

        @Override
        public void afterStep(Combatant bearer, Combatant keeper, Fight fight, Table table) {
            if (!keeper.effects().has(DeployedShield.class)) {
                bearer.effects().remove(this);
            }
        }
    }
}
