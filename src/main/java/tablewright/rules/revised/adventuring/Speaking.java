package tablewright.rules.revised.adventuring;

import java.util.List;
import java.util.Locale;
import tablewright.rules.adventuring.CheckRules;
import tablewright.rules.adventuring.Trial;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.build.Learned;
import tablewright.rules.build.Proficiency;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** "Languages": an Intelligence check for the fluency that the DM asks for. */
final class Speaking implements Venture.Solo {
    private static final String FLUENCY = "fluency";
    private static final String LANGUAGE = "language";
    private static final int PRODIGY = 3;

    /** What the task demands. */
    enum Fluency implements Keyed {
        BASIC("Basic: food, money, survival", 5),
        INTERMEDIATE("Intermediate: limited talk", 10),
        FLUENT("Fluent: general talk", 15),
        EXPERT("Expert: obscure matters", 20),
        MASTER("Master: flawless", 25);

        private final String label;
        private final int difficulty;

        Fluency(String label, int difficulty) {
            this.label = label;
            this.difficulty = difficulty;
        }

        @Override
        public String label() {
            return label;
        }
    }

    @Override
    public String key() {
        return "language";
    }

    @Override
    public String title() {
        return "Use a language";
    }

    @Override
    public String verb() {
        return "Roll";
    }

    @Override
    public Group group() {
        return Group.CHECKS;
    }

    @Override
    public List<Field> fields() {
        return List.of(
                Field.choice(FLUENCY, "Fluency needed", Fluency.values()),
                Field.text(LANGUAGE, "Language").explained("Left empty, it is one that the speaker knows."),
                Field.text("task", "Task").explained("Name it, and a miss by 6 or more locks it."));
    }

    @Override
    public String summary(Particulars given, Fight fight) {
        return "The DM calls for this only where a misunderstanding would cost something.";
    }

    private static Check check(Combatant who, Particulars given) {
        var creature = who.creature();
        String key = given.text(LANGUAGE).toLowerCase(Locale.ROOT).replace(' ', '-');
        boolean knows = key.isEmpty() || Learned.has(creature, Proficiency.Kind.LANGUAGE, key);
        boolean gifted = creature.talents().chosenFor("prodigy").contains("language:" + key);
        var bonus = who.sheet()
                .check(Ability.INT)
                .plus(knows ? creature.proficiencyBonus() : 0, "proficiency")
                .plus(gifted ? PRODIGY : 0, "Prodigy");
        return Check.of(who, Ability.INT, "Language check", bonus);
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        return Trial.describe(check(who, given), given.choice(FLUENCY, Fluency.class).difficulty);
    }

    @Override
    public void undertake(Combatant who, Particulars given, Fight fight, Table table) {
        int difficulty = given.choice(FLUENCY, Fluency.class).difficulty;
        CheckRules.of(fight.rules()).attempt(check(who, given), given.text("task"), difficulty, fight, table);
    }
}
