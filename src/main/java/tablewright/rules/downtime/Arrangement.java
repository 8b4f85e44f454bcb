package tablewright.rules.downtime;

import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;

/**
 * The terms on which a character takes up an activity. Whatever is null is as the activity's rule has it.
 *
 * @param source the instructor, the book, or whatever else the activity needs
 * @param priceCopper in the unit of {@link Activity#priceUnit}
 * @param days of the first attempt
 * @param ability that of the final check
 * @param difficulty the DC of the final check
 * @param persists whether the character goes on after a failed check without being asked
 */
public record Arrangement(
        String source,
        @Nullable Long priceCopper,
        @Nullable Integer days,
        @Nullable Ability ability,
        @Nullable Integer difficulty,
        Lifestyle lifestyle,
        boolean persists) {
    /** The rule as it is written, with no cost of living. */
    public static final Arrangement BY_THE_BOOK = new Arrangement("", null, null, null, null, Lifestyle.WRETCHED, true);

    public Arrangement lasting(int otherDays) {
        return new Arrangement(source, priceCopper, otherDays, ability, difficulty, lifestyle, persists);
    }

    public long priceOr(long usual) {
        return priceCopper == null ? usual : priceCopper;
    }

    public Ability abilityOr(Ability usual) {
        return ability == null ? usual : ability;
    }

    public int difficultyOr(int usual) {
        return difficulty == null ? usual : difficulty;
    }
}
