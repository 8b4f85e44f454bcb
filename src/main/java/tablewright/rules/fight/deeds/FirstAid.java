package tablewright.rules.fight.deeds;

import java.util.stream.Stream;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.fight.Wounds;
import tablewright.rules.fight.geometry.Geometry;

/** Tending a character at 0 hit points, as far as every dying rule agrees on it. */
public final class FirstAid {
    private static final Dice HOURS_TO_WAKE = Dice.of(1, 4);

    private FirstAid() {}

    /** Its allies within reach who are in this state. */
    public static Stream<Combatant> patients(Combatant actor, Life state, Fight fight) {
        return fight.targets(actor.side()).stream()
                .filter(it -> it.health().life() == state)
                .filter(it -> fight.geometry().distance(actor, it, false) <= Geometry.SQUARE_FEET);
    }

    public static Deed stabilizing(Combatant patient, int difficulty, String rule) {
        return Purpose.FIRST_AID.of(Deed.action(
                "stabilize-" + patient.id(),
                "Stabilize " + patient,
                "Medicine, DC " + difficulty,
                (actor, fight, table) -> {
                    table.tell(Line.Kind.DEED, rule, "{} gives first aid to {}.", actor, patient);
                    if (fight.check(table, actor, rule, Skill.MEDICINE).total() >= difficulty) {
                        stabilize(patient, rule, fight, table);
                    } else {
                        table.tell(rule, "{} is still dying.", patient);
                    }
                }));
    }

    public static void stabilize(Combatant patient, String rule, Fight fight, Table table) {
        fight.setLife(patient, Life.STABLE);
        table.tell(rule, "{} is stable.", patient);
    }

    /** For the DM to use on a stable character. */
    public static Deed waitingItOut(String rule) {
        return new SimpleDeed(
                "wait", "Let 1d4 hours pass", "wakes with 1 hit point", Cost.NOTHING, (patient, fight, table) -> {
                    int hours = new Tally(table, patient, "hours until waking")
                            .roll(HOURS_TO_WAKE)
                            .report(rule);
                    table.tell(
                            rule,
                            "After {} {}, {} regains 1 hit point.",
                            hours,
                            hours == 1 ? "hour" : "hours",
                            patient);
                    Wounds.heal(1, patient, fight, table);
                });
    }

    /** For the DM to use on a character who is still dying when no more turns will come. */
    public static Deed savingNow(String label) {
        return new SimpleDeed(
                "dying-save",
                label,
                "as at the start of a turn",
                Cost.NOTHING,
                (patient, fight, table) -> fight.rules().dying().startTurnDying(patient, fight, table));
    }
}
