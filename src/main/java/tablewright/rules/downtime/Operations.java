package tablewright.rules.downtime;

import java.util.List;
import java.util.Optional;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;

/** A rule in force under which a disabled part of the body can be operated on. */
public interface Operations {
    /** A part of the body that needs it. */
    record Ailment(String part, String label) {}

    /** What somebody brings to the checks. */
    record Hand(Figure bonus, boolean advantage) {}

    /** {@code damage} is all that was dealt to the patient. {@code summary} is empty unless the table listens. */
    record Outcome(boolean success, int checks, int damage, String summary) {}

    /** Everybody in it is in the same fight. The surgeon may be the patient. */
    record Operation(
            Combatant surgeon,
            Hand hand,
            Combatant patient,
            String part,
            List<Combatant> assistants,
            boolean anesthesia) {}

    String name();

    String summary();

    /** The key of the catalog's item that it needs, and of the proficiency with it. */
    String tools();

    int minutes();

    List<Ailment> ailments(Combatant patient);

    Hand handOf(Learner surgeon);

    /** Why this character cannot assist, if so. */
    Optional<String> unfitToAssist(Learner assistant);

    /** Why it cannot begin as it stands, if so. */
    Optional<String> objection(Operation operation);

    Outcome perform(Operation operation, Table table);
}
