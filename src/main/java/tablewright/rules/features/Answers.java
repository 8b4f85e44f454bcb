package tablewright.rules.features;

import java.util.EnumSet;
import java.util.Set;
import tablewright.rules.content.feature.Trigger;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;

/** Sets off the features that wait for an attack to be declared or to end, or for a creature to be hurt or to fall. */
record Answers(Kit kit) implements Hooks {
    static final Set<Trigger> TRIGGERS = EnumSet.of(
            Trigger.ATTACKING,
            Trigger.MISSES,
            Trigger.ATTACKED,
            Trigger.TAKING_HIT,
            Trigger.WAS_ATTACKED,
            Trigger.WAS_MISSED,
            Trigger.HURT_BY,
            Trigger.DROPS_ENEMY);

    @Override
    public boolean heeds(HookPoint point) {
        return switch (point) {
            case ATTACKING -> kit.waitsFor(Trigger.ATTACKING);
            case ATTACK_ENDED -> kit.waitsFor(Trigger.MISSES);
            case TAKING_HIT -> kit.waitsFor(Trigger.TAKING_HIT);
            case DAMAGED -> kit.waitsFor(Trigger.HURT_BY);
            case DROPPED -> kit.waitsFor(Trigger.DROPS_ENEMY);
            case ATTACKED -> kit.waitsFor(Trigger.ATTACKED);
            case WAS_ATTACKED -> kit.waitsFor(Trigger.WAS_ATTACKED) || kit.waitsFor(Trigger.WAS_MISSED);
            default -> true;
        };
    }

    /** An effect that begins now was not among the hooks that this attack is being told to. */
    @Override
    public void attacking(Blow blow, Table table) {
        var attacker = blow.attacker();
        var before = attacker.effects().ofType(Imposed.class);
        Triggers.fire(kit.at(Trigger.ATTACKING), Moment.of(attacker, blow), table);
        for (var effect : attacker.effects().ofType(Imposed.class)) {
            if (!before.contains(effect)) {
                Modifiers.onAttack(effect, blow, table);
            }
        }
    }

    @Override
    public void attackEnded(Blow blow, Table table) {
        if (!blow.hasLanded()) {
            Triggers.fire(kit.at(Trigger.MISSES), Moment.of(blow.attacker(), blow), table);
        }
    }

    @Override
    public void attacked(Blow blow, Table table) {
        Triggers.fire(kit.at(Trigger.ATTACKED), Moment.of(blow.target(), blow), table);
    }

    @Override
    public void takingHit(Blow blow, Harm harm, Table table) {
        if (harm.total() > 0) {
            Triggers.fire(
                    kit.at(Trigger.TAKING_HIT), Moment.of(blow.target(), blow).with(harm), table);
        }
    }

    @Override
    public void wasAttacked(Blow blow, Table table) {
        Triggers.fire(kit.at(Trigger.WAS_ATTACKED), Moment.of(blow.target(), blow), table);
        if (!blow.hasLanded()) {
            Triggers.fire(kit.at(Trigger.WAS_MISSED), Moment.of(blow.target(), blow), table);
        }
    }

    @Override
    public void damaged(Combatant bearer, Harm harm, Fight fight, Table table) {
        var dealer = harm.source();
        if (dealer != null && !dealer.equals(bearer) && !dealer.isHidden() && bearer.isStanding()) {
            Triggers.fire(
                    kit.at(Trigger.HURT_BY), Moment.of(bearer).about(dealer).with(harm), table);
        }
    }

    @Override
    public void dropped(Combatant bearer, Combatant other, Table table) {
        if (other.side() != bearer.side() && bearer.isStanding()) {
            Triggers.fire(kit.at(Trigger.DROPS_ENEMY), Moment.of(bearer).about(other), table);
        }
    }
}
