package tablewright.rules.features;

import java.util.List;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.deeds.Actions;
import tablewright.rules.fight.deeds.Moves;
import tablewright.rules.fight.deeds.Ploy;
import tablewright.rules.fight.effects.Held;

/** The outcomes that are the creature's own doing. Each happens once, however many targets there are. */
final class OwnDeeds {
    private OwnDeeds() {}

    /** Returns false if the outcome is not one of them. */
    static boolean carryOut(Outcome outcome, List<Combatant> targets, Activation use) {
        var user = use.user;
        if (outcome instanceof Outcome.Note it) {
            Telling.note(use.feature, user, targets, it.text(), use.table);
        } else if (outcome instanceof Outcome.ToItself it) {
            use.run(it.outcomes(), List.of(user));
        } else if (outcome instanceof Outcome.MakeAttack it) {
            ExtraAttacks.make(it, targets, use);
        } else if (outcome instanceof Outcome.UseFeature it) {
            Activation.usable(it, user, 0).ifPresent(other -> {
                Uses.spend(other, user);
                Activation.use(other, user, use.table);
            });
        } else if (outcome instanceof Outcome.Deflect it) {
            var blow = use.about(user).blow();
            if (blow != null) {
                blow.raiseToBeat(it.bonus(), Telling.nameOf(use.feature, user));
            }
        } else if (outcome instanceof Outcome.Move it) {
            move(it, use);
        } else if (outcome instanceof Outcome.Teleport it) {
            use.fight.geometry().teleport(use.fight, user, it.feet(), use.table);
            use.table.tell("features.movement", "{} teleports.", user);
            slipAway(user);
        } else if (outcome instanceof Outcome.TakeAction it) {
            take(it.choices(), use);
        } else if (outcome instanceof Outcome.ChangeForm it) {
            InForm.change(it.form(), use);
        } else {
            return false;
        }
        return true;
    }

    private static void move(Outcome.Move move, Activation use) {
        int speed = use.user.speed();
        int feet = move.feet() > 0 ? move.feet() : move.halfSpeed() ? speed / 2 : speed;
        if (speed > 0 && use.user.isStanding()) {
            Moves.extra(use.user, feet, !move.unprovoking(), use.fight, use.table);
        }
    }

    private static void slipAway(Combatant user) {
        user.effects().removeAll(Held.class);
    }

    private static void take(List<Outcome.Basic> choices, Activation use) {
        var user = use.user;
        var options = choices.stream()
                .map(it -> new Labeled<>(it.key(), it.label(), it))
                .toList();
        switch (use.table
                .pick(user, "basic-action", use.feature.name() + ": which?", options)
                .value()) {
            case DASH -> {
                user.budget().addMove();
                use.table.tell("features.movement", "{} dashes.", user);
            }
            case DISENGAGE -> Ploy.DISENGAGE.run(user, use.fight, use.table);
            case HIDE -> Ploy.HIDE.run(user, use.fight, use.table);
            case SEARCH -> Actions.search(user, use.fight, use.table);
        }
    }
}
