package tablewright.downtime;

import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.Dice;
import tablewright.rules.downtime.OwnActivity;
import tablewright.rules.downtime.Prize;
import tablewright.rules.downtime.Stint;
import tablewright.rules.wealth.Coins;

/**
 * One of the DM's activities, as it is typed or sent, and as it is shown for editing.
 *
 * @param time days, workweeks, or dice for days: {@code 10}, {@code 2 weeks}, {@code 1d4+2}
 * @param ability that of the check; left out, the skill's. With neither there is no check.
 */
public record TypedActivity(
        @Nullable String key,
        @Nullable String name,
        @Nullable String summary,
        @Nullable String time,
        @Nullable String cost,
        @Nullable String ability,
        @Nullable String skill,
        @Nullable String dc,
        @Nullable TypedPrize triumph,
        @Nullable TypedPrize success,
        @Nullable TypedPrize nearMiss,
        @Nullable TypedPrize failure) {
    private static final Pattern DICE = Pattern.compile("(.*d\\d.*?)(?: *days?)?", Pattern.CASE_INSENSITIVE);
    private static final int LONGEST_TEXT = 500;
    private static final int MOST_ITEMS = 1_000;

    /** {@code item} is a catalog item's name, or any other thing. */
    public record TypedPrize(
            @Nullable String text,
            @Nullable String coins,
            @Nullable String item,
            @Nullable String quantity) {
        static TypedPrize of(Prize prize) {
            return new TypedPrize(
                    prize.text(),
                    money(prize.copper()),
                    prize.item(),
                    prize.item().isEmpty() ? "" : Integer.toString(prize.quantity()));
        }

        static Prize read(String outcome, @Nullable TypedPrize typed) {
            if (typed == null) return Prize.NONE;
            return new Prize(
                    Fields.optionalText("The text for " + outcome, typed.text, LONGEST_TEXT),
                    Objects.requireNonNullElse(Typing.copper("The coins for " + outcome, typed.coins), 0L),
                    Fields.optionalText("The item for " + outcome, typed.item, Typing.LONGEST_NAME),
                    Fields.optionalWholeNumber("The quantity for " + outcome, typed.quantity, 1, MOST_ITEMS)
                            .orElse(1));
        }
    }

    public static TypedActivity of(OwnActivity activity) {
        var days = activity.days();
        return new TypedActivity(
                activity.key(),
                activity.name(),
                activity.summary(),
                days.terms().isEmpty() ? Stint.length(days.bonus()) : days + " days",
                money(activity.costCopper()),
                activity.ability() == null ? "" : activity.ability().key(),
                activity.skill() == null ? "" : activity.skill().key(),
                Integer.toString(activity.difficulty()),
                TypedPrize.of(activity.triumph()),
                TypedPrize.of(activity.success()),
                TypedPrize.of(activity.nearMiss()),
                TypedPrize.of(activity.failure()));
    }

    private static String money(long copper) {
        return copper == 0 ? "" : Coins.worth(copper).toString();
    }

    OwnActivity read(String storedKey) {
        var skillName = Fields.optionalText("The skill", skill, Typing.LONGEST_NAME);
        return new OwnActivity(
                storedKey,
                Fields.text("The name", name, Typing.LONGEST_NAME),
                Fields.optionalText("The description", summary, LONGEST_TEXT),
                days(),
                Objects.requireNonNullElse(Typing.copper("The cost", cost), 0L),
                Typing.ability(ability),
                skillName.isEmpty() ? null : Skill.parse(skillName),
                Objects.requireNonNullElse(Typing.difficulty(dc), OwnActivity.USUAL_DIFFICULTY),
                TypedPrize.read("a triumph", triumph),
                TypedPrize.read("a success", success),
                TypedPrize.read("a near miss", nearMiss),
                TypedPrize.read("a failure", failure));
    }

    private Dice days() {
        var text = Fields.text("The time", time, Typing.LONGEST_NAME);
        var rolled = DICE.matcher(text);
        if (!rolled.matches()) return Dice.flat(Objects.requireNonNull(Typing.days("The time", text)));
        var dice = Dice.parse(rolled.group(1));
        if (dice.mean() < 1 || dice.mean() > Typing.MOST_DAYS) {
            throw Refusal.badInput("The time must come to between 1 and 3,650 days on average.");
        }
        return dice;
    }
}
