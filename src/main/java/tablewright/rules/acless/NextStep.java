package tablewright.rules.acless;

import java.util.List;
import java.util.Locale;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Question;

/** What a surgeon does between two checks. */
enum NextStep implements Choice {
    CHECK("Make the next check", Upset.NONE),
    FINISH("Carry on to the end", Upset.NONE),
    STOP("Stop operating", Upset.STOPPED),
    DISTRACTED("Concentration is broken", Upset.CONCENTRATION);

    private final String label;
    private final Upset upset;

    NextStep(String label, Upset upset) {
        this.label = label;
        this.upset = upset;
    }

    @Override
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String label() {
        return label;
    }

    Upset upset() {
        return upset;
    }

    record Asked(int successes, int needed) implements Question<NextStep> {
        @Override
        public String kind() {
            return "surgery-step";
        }

        @Override
        public String prompt() {
            return successes + " of " + needed + " successes so far. Stopping leaves the part untreated.";
        }

        @Override
        public List<NextStep> options() {
            return List.of(values());
        }

        @Override
        public NextStep favored() {
            return FINISH;
        }
    }
}
