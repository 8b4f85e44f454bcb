package tablewright.rules.downtime;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;

/**
 * An activity that a DM has defined, or that a player has asked for in free text.
 *
 * @param days how long it takes
 * @param ability that of its check; with none, and no skill, it always succeeds
 * @param triumph for beating the DC by 5 or more; if blank, as a success
 * @param nearMiss for failing by 5 or less; if blank, as a failure
 */
public record OwnActivity(
        String key,
        String name,
        String summary,
        Dice days,
        long costCopper,
        @Nullable Ability ability,
        @Nullable Skill skill,
        int difficulty,
        Prize triumph,
        Prize success,
        Prize nearMiss,
        Prize failure)
        implements Activity {
    public static final int USUAL_DIFFICULTY = 10;

    /** A request in free text: a workweek that costs nothing and has no check, until the terms say otherwise. */
    public static final OwnActivity ANYTHING = new OwnActivity(
            "other",
            "Something else",
            "Ask for anything in your own words. The DM sets the price, and any check.",
            Dice.flat(Stint.WORKWEEK),
            0,
            null,
            null,
            USUAL_DIFFICULTY,
            Prize.NONE,
            Prize.NONE,
            Prize.NONE,
            Prize.NONE);

    private static final int TRIUMPH = 5;

    @Override
    public String sourceLabel() {
        return "";
    }

    @Override
    public String priceUnit() {
        return "in all";
    }

    @Override
    public List<Subject> subjects(Learner learner) {
        return List.of();
    }

    @Override
    public Subject subject(Learner learner, String subjectKey, String typed) {
        if (!key.equals(ANYTHING.key)) {
            return Subject.named(name);
        }
        if (typed.isEmpty()) {
            throw new BadInput("Say in a few words what " + learner + " wants to do.");
        }
        return new Subject(typed.toLowerCase(Locale.ROOT), typed, "", "", "", null, "", null);
    }

    @Override
    public Course course(Learner learner, Subject subject, Arrangement terms) {
        return new OwnCourse(this, learner, terms);
    }

    Prize prizeFor(int margin) {
        if (margin >= 0) {
            return margin >= TRIUMPH && !triumph.isBlank() ? triumph : success;
        }
        return margin >= -FinalCheck.NEAR_MISS && !nearMiss.isBlank() ? nearMiss : failure;
    }
}
