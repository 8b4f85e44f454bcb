package tablewright.rules.fight.deeds;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.effects.Disengaged;
import tablewright.rules.fight.effects.Hiding;
import tablewright.rules.fight.effects.Readied;

/** Readied attacks and opportunity attacks. Their owner says when the moment has come. */
public final class Reactions {
    private static final Deed PASS =
            new SimpleDeed("pass", "Never mind", "", Cost.NOTHING, (actor, fight, table) -> {});

    private Reactions() {}

    public static List<Deed> open(Combatant combatant, Fight fight) {
        if (fight.isOver() || !combatant.canAct() || !combatant.budget().has(Cost.REACTION)) {
            return List.of();
        }
        var deeds = new ArrayList<Deed>();
        for (var readied : combatant.effects().ofType(Readied.class)) {
            var strike = List.of(combatant.sheet().strikes().get(readied.strike()));
            for (var attack : Actions.asDeeds(strike, Cost.REACTION, combatant, fight)) {
                deeds.add(new SimpleDeed(
                        "readied", "Readied " + attack.label(), attack.hint(), Cost.REACTION, (actor, in, table) -> {
                            actor.effects().remove(readied);
                            table.tell("5e.ready", "{} releases the readied attack.", actor);
                            attack.perform(actor, in, table);
                        }));
            }
        }
        deeds.addAll(Extras.open(combatant, fight, Cost.REACTION));
        if (isProvoked(combatant, fight)) {
            combatant.sheet().attackAction().next().stream()
                    .filter(strike -> !strike.isRanged() && combatant.canMake(strike))
                    .forEach(strike ->
                            deeds.add(opportunityAttack(new AttackDeed(combatant.sheet(), strike, Cost.REACTION))));
        }
        return deeds;
    }

    public static void take(Combatant combatant, Fight fight, Table table) {
        var options = new ArrayList<>(open(combatant, fight));
        options.add(PASS);
        table.pick(combatant, "reaction", "Which reaction?", options).perform(combatant, fight, table);
    }

    private static boolean isProvoked(Combatant combatant, Fight fight) {
        var mover = fight.active();
        return fight.clock().activeHasMoved()
                && mover.side() != combatant.side()
                && mover.isStanding()
                && !mover.isHidden()
                && Conditions.perceives(combatant, mover)
                && !mover.effects().any(effect -> effect instanceof Disengaged || effect instanceof Hiding);
    }

    private static Deed opportunityAttack(AttackDeed attack) {
        return new SimpleDeed(
                attack.key(),
                "Opportunity attack: " + attack.label(),
                attack.hint(),
                Cost.REACTION,
                (actor, fight, table) -> {
                    table.tell("5e.opportunity", "{} takes an opportunity attack.", actor);
                    new Blow(fight, actor, fight.active(), attack.strike()).resolve(table);
                });
    }
}
