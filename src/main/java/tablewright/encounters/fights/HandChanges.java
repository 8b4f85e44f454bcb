package tablewright.encounters.fights;

import tablewright.encounters.fights.live.LiveFight;
import tablewright.platform.api.Fields;
import tablewright.play.api.Marks;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.effects.Circumstance;

/** The commands that change one combatant by hand. */
final class HandChanges {
    private HandChanges() {}

    static void apply(CommandType type, Command command, String targetId, Place place, LiveFight live) {
        var fight = live.settledFight();
        var target = Edits.present(targetId, fight);
        switch (type) {
            case DAMAGE -> live.damage(target, Edits.damage(command), Edits.potency(command));
            case REACT -> live.interrupt(referee -> referee.react(target));
            case FORCE_SAVE ->
                live.interrupt(
                        referee -> referee.forceSave(target, Edits.savers(command, fight), Edits.saveEffect(command)));
            case SET_INITIATIVE -> {
                int total = Edits.total("The initiative", command.amount());
                live.edit(referee ->
                        Edits.withItsGroup(target, command, live).forEach(it -> referee.setInitiative(it, total)));
            }
            case PERFORM -> perform(Edits.field("The deed", command.deed()), target, fight, live);
            case ADD_EFFECT -> live.edit(referee -> addEffect(command, place, fight, referee, target));
            default -> live.edit(referee -> edit(type, command, referee, target));
        }
    }

    /** A deed that asks things is a step of its own. */
    private static void perform(String deed, Combatant target, Fight fight, LiveFight live) {
        boolean asks = fight.rules().all(ByHand.class).stream()
                .flatMap(rule -> rule.deedsByHand(target, fight).stream())
                .anyMatch(it -> it instanceof ByHand.Asking && it.key().equals(deed));
        if (asks) {
            live.interrupt(referee -> referee.perform(target, deed));
        } else {
            live.edit(referee -> referee.perform(target, deed));
        }
    }

    private static void edit(CommandType type, Command command, Referee referee, Combatant target) {
        switch (type) {
            case HEAL -> referee.heal(target, Edits.amount(command));
            case TEMPORARY_HIT_POINTS -> referee.grantTemporary(target, Edits.amount(command));
            case SET_HIT_POINTS ->
                referee.setHitPoints(
                        target, Fields.wholeNumber("The hit points", command.amount(), 0, target.maxHitPoints()));
            case STABILIZE -> referee.stabilize(target);
            case LIFT_EFFECT -> Marks.lift(referee, target, Edits.field("The effect", command.effect()));
            case SURPRISE -> referee.surprise(target);
            case HIDE -> referee.hide(target);
            case REVEAL -> referee.reveal(target);
            case REMOVE -> referee.remove(target);
            case PLACE -> referee.place(target, Edits.square(command));

            case MOVE_UP -> referee.moveUp(target);
            default -> throw new IllegalArgumentException(type + " is not a change by hand");
        }
    }

    /** A player may use only the rulings on their next attack. */
    private static void addEffect(Command command, Place place, Fight fight, Referee referee, Combatant target) {
        String name = Edits.field("The effect", command.effect());
        if (name.equalsIgnoreCase(Marks.EXHAUSTION)) {
            Fights.requireDm(place);
            Marks.exhaust(referee, target, command.amount());
            return;
        }
        var effect = Marks.named(name, command.name(), fight.rules().byHand());
        if (effect instanceof Circumstance && !place.isDm()) {
            referee.apply(target, effect, Expiry.NEVER);
            return;
        }
        Fights.requireDm(place);
        referee.apply(target, Edits.causedBy(command, effect, fight), Edits.expiry(command, fight, target));
    }
}
