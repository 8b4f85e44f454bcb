package tablewright.rules.revised;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.FirstAid;
import tablewright.rules.fight.deeds.SimpleDeed;

/** "Stabilizing a Creature" and "Regaining Consciousness". Healing is the Medicine skill. */
final class Tending {
    private static final int BASE_DIFFICULTY = 10;
    private static final int PER_LEVEL = 3;
    private static final String ROUSE = "revised.dying.rouse";

    private Tending() {}

    static List<Deed> inAFight(Combatant actor, Fight fight) {
        return Stream.concat(
                        FirstAid.patients(actor, Life.DYING, fight)
                                .map(it -> FirstAid.stabilizing(it, difficulty(it), "revised.dying.stabilize")),
                        FirstAid.patients(actor, Life.STABLE, fight)
                                .filter(Tending::canBeRoused)
                                .map(Tending::rousing))
                .toList();
    }

    /** Outside a fight, whoever tends the patient rolls at the table and the DM says how it went. */
    static List<Deed> byHand(Combatant patient, Fight fight) {
        var deeds = new ArrayList<Deed>();
        var life = patient.health().life();
        if (life == Life.DYING) {
            deeds.add(FirstAid.savingNow("Roll the save to become stable"));
        }
        if (life == Life.STABLE && fight.rules().dying().wakesUnaided(patient)) {
            deeds.add(FirstAid.waitingItOut("revised.dying.wake"));
        }
        if (life == Life.STABLE && canBeRoused(patient)) {
            String check = "Medicine, DC " + difficulty(patient);
            deeds.add(new SimpleDeed(
                    "roused", "Rousing succeeds", check, Cost.NOTHING, (it, in, table) -> rouse(it, true, table)));
            deeds.add(new SimpleDeed(
                    "not-roused", "Rousing fails", check, Cost.NOTHING, (it, in, table) -> rouse(it, false, table)));
        }
        if (life == Life.DEAD && !DeathToll.isPaid(patient)) {
            deeds.add(new SimpleDeed(
                    "revivify",
                    "Revivify",
                    "stable at 0 hit points, with exhaustion 6",
                    Cost.NOTHING,
                    Tending::revivify));
        }
        return deeds;
    }

    private static int difficulty(Combatant patient) {
        return BASE_DIFFICULTY + PER_LEVEL * patient.health().exhaustion();
    }

    private static boolean canBeRoused(Combatant patient) {
        return patient.health().exhaustion() < Collapsed.LEVEL
                && !patient.effects().has(ConsciousAtZero.class)
                && !patient.effects().has(PastRousing.class);
    }

    private static Deed rousing(Combatant patient) {
        int difficulty = difficulty(patient);
        return Deed.action(
                "rouse-" + patient.id(), "Rouse " + patient, "Medicine, DC " + difficulty, (actor, fight, table) -> {
                    table.tell(Line.Kind.DEED, ROUSE, "{} tries to rouse {}.", actor, patient);
                    rouse(
                            patient,
                            fight.check(table, actor, ROUSE, Skill.MEDICINE).total() >= difficulty,
                            table);
                });
    }

    private static void rouse(Combatant patient, boolean succeeds, Table table) {
        if (succeeds) {
            ConsciousAtZero.begin(patient);
            table.tell(ROUSE, "{} is conscious, at 0 hit points.", patient);
        } else {
            patient.effects().add(new PastRousing(), Expiry.NEVER);
            table.tell(ROUSE, "{} does not stir, and cannot be roused before a long rest.", patient);
        }
    }

    private static void revivify(Combatant patient, Fight fight, Table table) {
        table.tell("revised.dying.revivify", "{} is brought back to life, unconscious but stable.", patient);
        fight.setLife(patient, Life.STABLE);
        Exhaustion.set(Collapsed.LEVEL, patient, fight, table);
    }
}
