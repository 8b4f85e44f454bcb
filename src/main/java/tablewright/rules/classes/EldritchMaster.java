package tablewright.rules.classes;

import java.util.List;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.spellcasting.Slots;

/** Once between long rests, a minute's plea renews a warlock's pact slots. */
final class EldritchMaster implements AtLeisure.Source {
    private static final String NAME = "Eldritch Master";

    /** A minute is too long for a fight, so it is offered only when no enemy stands. */
    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        boolean atPeace = fight.targets(actor.side().opposite()).stream().noneMatch(Combatant::isStanding);
        return atPeace && Counters.left(actor, NAME) > 0
                ? List.of(Deed.action("eldritch-master", NAME, "renews your pact slots", EldritchMaster::plead))
                : List.of();
    }

    private static void plead(Combatant warlock, Fight fight, Table table) {
        Counters.spend(warlock, NAME, 1);
        Slots.refillPact(warlock);
        table.tell(Line.Kind.DEED, SlotRecovery.RULE, "{} regains all pact slots.", warlock);
    }
}
