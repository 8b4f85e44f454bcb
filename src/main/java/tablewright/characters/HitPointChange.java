package tablewright.characters;

import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Potency;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Referee;

/** What a sheet can do to its character's hit points. */
enum HitPointChange implements Keyed {
    DAMAGE,
    HEAL,
    TEMPORARY,
    /** For the DM only. */
    SET,
    RESTORE,
    STABILIZE;

    /** Reads the amount now, so that bad input is refused before anything is locked. */
    BiConsumer<Referee, Combatant> read(Membership actor, @Nullable String amount, @Nullable String damageType) {
        return switch (this) {
            case DAMAGE -> {
                var typed = TypedDamage.read("The amount", amount, damageType);
                var damage = new Damage(required(typed), Objects.requireNonNullElse(typed.type(), DamageType.UNTYPED));
                yield (referee, target) -> referee.damage(target, List.of(damage), Potency.MUNDANE);
            }
            case HEAL -> {
                var dice = required(TypedDamage.read("The amount", amount, null));
                yield (referee, target) -> referee.heal(target, dice);
            }
            case TEMPORARY -> {
                var dice = required(TypedDamage.read("The amount", amount, null));
                yield (referee, target) -> referee.grantTemporary(target, dice);
            }
            case SET -> {
                if (!actor.isDm()) throw Refusal.forbidden("Only the DM can set hit points.");
                int hitPoints = Fields.wholeNumber("The amount", amount, 0, Referee.MAX_AMOUNT);
                yield (referee, target) -> referee.setHitPoints(target, hitPoints);
            }
            case RESTORE ->
                (referee, target) -> {
                    if (target.health().life() == Life.DEAD && !actor.isDm()) {
                        throw Refusal.forbidden(target + " is dead. Only the DM can undo a death.");
                    }
                    referee.setHitPoints(target, target.sheet().maxHitPoints());
                };
            case STABILIZE -> Referee::stabilize;
        };
    }

    private static Dice required(TypedDamage typed) {
        if (typed.dice() == null) throw new BadInput("Type an amount first: a number, or dice such as 2d4+2.");
        return typed.dice();
    }
}
