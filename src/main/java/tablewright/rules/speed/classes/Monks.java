package tablewright.rules.speed.classes;

import java.util.List;
import tablewright.rules.feats.Knack;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.speed.ReadyDodge;

/** The monk's Patient Defense, and the names that its features share. */
final class Monks {
    static final String CLASS = "monk";
    static final String KI = "Ki";

    private Monks() {}

    record PatientDefense() implements Knack, Hooks {
        private static final Deed DEED = new SimpleDeed(
                "patient-defense", "Patient Defense", "1 ki: Ready Dodge", Cost.BONUS_ACTION, (actor, fight, table) -> {
                    Counters.spend(actor, KI, 1);
                    table.tell("speed.monk.patient-defense", "{} spends 1 ki on Patient Defense.", actor);
                    ReadyDodge.take(actor, fight, table);
                });

        @Override
        public List<Deed> deeds(Combatant actor, Fight fight) {
            boolean open = Counters.left(actor, KI) > 0
                    && ReadyDodge.isOpenTo(actor)
                    && !actor.effects().has(ReadyDodge.class);
            return open ? List.of(DEED) : List.of();
        }
    }
}
