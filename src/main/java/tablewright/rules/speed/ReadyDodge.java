package tablewright.rules.speed;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;

/** "Ready Dodge": the next attack that the bearer perceives is dodged or dived from with no speed roll. */
public record ReadyDodge() implements Effect {
    static final Deed ACTION =
            Deed.action("ready-dodge", "Ready Dodge", "dodge the next attack with no roll", ReadyDodge::take);

    public static boolean isOpenTo(Combatant actor) {
        return SpeedDefense.canReact(actor);
    }

    public static void take(Combatant actor, Fight fight, Table table) {
        fight.apply(actor, new ReadyDodge(), Expiry.startOfNextTurn(actor));
        table.tell(Line.Kind.DEED, "speed.action.ready-dodge", "{} gets ready to dodge.", actor);
    }

    @Override
    public String label() {
        return "Ready to dodge";
    }
}
