package tablewright.rules.acless;

import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Worded;

/** What interrupts a surgery. */
enum Upset implements Worded {
    NONE("still", "Still enough", ""),
    RESTLESS("restless", "Not still enough", "the part is not still enough"),
    MOVED("moved", "Leaves the space", "the patient has left the space"),
    STOPPED("stopped", "", "the surgeon has stopped working"),
    CONCENTRATION("concentration", "", "the surgeon has lost concentration"),
    COLLAPSED("collapsed", "", "the patient is at 0 hit points");

    @SuppressWarnings("ImmutableEnumChecker") // A record of strings.
    private final Words words;

    private final String cause;

    Upset(String key, String label, String cause) {
        this.words = new Words(key, label, "");
        this.cause = cause;
    }

    @Override
    public Words words() {
        return words;
    }

    String cause() {
        return cause;
    }

    /** The DM is asked about a patient who is awake. */
    record Asked(Combatant patient, boolean hurt) implements Question<Upset> {
        private static final List<Upset> OPTIONS = List.of(NONE, RESTLESS, MOVED);

        @Override
        public String kind() {
            return "surgery-stillness";
        }

        @Override
        public String prompt() {
            return patient + (hurt ? " feels that." : " is awake.") + " Is the part kept still enough to operate?";
        }

        @Override
        public List<Upset> options() {
            return OPTIONS;
        }

        @Override
        public boolean forDm() {
            return true;
        }
    }
}
