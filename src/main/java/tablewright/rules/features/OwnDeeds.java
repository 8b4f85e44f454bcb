package tablewright.rules.features;

import java.util.List;
import java.util.Optional;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Motion;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.fight.deeds.Actions;
import tablewright.rules.fight.deeds.Moves;
import tablewright.rules.fight.deeds.Ploy;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.effects.Held;

/** The outcomes that are the creature's own doing. Each happens once, however many targets there are. */
final class OwnDeeds {
    private OwnDeeds() {}

    /** Returns false if the outcome is not one of them. */
    static boolean carryOut(Outcome outcome, List<Combatant> targets, Activation use) {
        var user = use.user;
        if (outcome instanceof Acting.Note it) {
            Telling.note(use.feature, user, targets, it.text(), use.table);
        } else if (outcome instanceof Branching.ToItself it) {
            use.run(it.outcomes(), List.of(user));
        } else if (outcome instanceof Rolled.MakeAttack it) {
            ExtraAttacks.make(it, targets, use);
        } else if (outcome instanceof Acting.UseFeature it) {
            Activation.usable(it, user, 0).ifPresent(other -> {
                Uses.spend(other, user);
                Activation.use(other, user, use.table);
            });
        } else if (outcome instanceof Acting.Deflect it) {
            var blow = use.about(user).blow();
            if (blow != null) {
                blow.raiseToBeat(it.bonus(), Telling.nameOf(use.feature, user));
            }
        } else if (outcome instanceof Motion.Move it) {
            move(it, use);
        } else if (outcome instanceof Motion.Teleport it) {
            use.fight.geometry().teleport(use.fight, user, it.feet(), use.table);
            use.table.tell("features.movement", "{} teleports.", user);
            Barred.enforce(user, /* teleported= */ true, use.table);
            slipAway(user);
        } else if (outcome instanceof Acting.TakeAction it) {
            take(it.choices(), use);
        } else if (outcome instanceof Acting.ExtraAction) {
            ExtraAction.grant(user);
        } else if (outcome instanceof Acting.Regain it) {
            Counters.regain(user, it.counter(), it.amount());
        } else if (outcome instanceof Acting.Lessen it) {
            lessen(it, use);
        } else if (outcome instanceof Acting.Foil) {
            Optional.ofNullable(use.about(user).blow()).ifPresent(Blow::foil);
        } else if (outcome instanceof Abiding.ChangeForm it) {
            InForm.change(it.form(), use);
        } else {
            return false;
        }
        return true;
    }

    private static void move(Motion.Move move, Activation use) {
        int speed = use.user.speed();
        int feet = move.feet() > 0 ? move.feet() : move.halfSpeed() ? speed / 2 : speed;
        if (speed > 0 && use.user.isStanding()) {
            Moves.extra(use.user, feet, !move.unprovoking(), use.fight, use.table);
        }
    }

    private static void slipAway(Combatant user) {
        user.effects().removeAll(Held.class);
    }

    private static void take(List<Acting.Basic> choices, Activation use) {
        var user = use.user;
        var options = choices.stream()
                .map(it -> new Labeled<>(it.key(), it.label(), it))
                .toList();
        take(
                use.table
                        .pick(user, "basic-action", use.feature.name() + ": which?", options)
                        .value(),
                user,
                use.table);
    }

    static void take(Acting.Basic action, Combatant user, Table table) {
        var fight = user.fight();
        switch (action) {
            case DASH -> {
                user.budget().addMove();
                table.tell("features.movement", "{} dashes.", user);
            }
            case DISENGAGE -> Ploy.DISENGAGE.run(user, fight, table);
            case DODGE -> dodge(user, table);
            case HIDE -> Ploy.HIDE.run(user, fight, table);
            case SEARCH -> Actions.search(user, fight, table);
        }
    }

    /** Whatever the defense in force has for the Dodge action. */
    private static void dodge(Combatant user, Table table) {
        for (var deed : user.fight().rules().defense().defensiveDeeds(user, user.fight())) {
            if (deed instanceof SimpleDeed it && it.key().endsWith("dodge")) {
                it.body().run(user, user.fight(), table);
            }
        }
    }

    private static void lessen(Acting.Lessen lessen, Activation use) {
        var harm = use.about(use.user).harm();
        var dice = lessen.amount();
        if (harm != null) {
            int before = harm.total();
            harm.cut(
                    dice == null
                            ? before - before / 2
                            : new Tally(use.table, use.user, Telling.nameOf(use.feature, use.user))
                                    .roll(dice)
                                    .report(Telling.USE));
            use.table.tell(Telling.USE, "{} cuts {} damage to {}.", use.user, before, harm.total());
        }
    }
}
