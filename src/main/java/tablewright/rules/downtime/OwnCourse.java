package tablewright.rules.downtime;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.wealth.Coins;

/** A character's way through one of the DM's own activities: the time, then one check or none. */
final class OwnCourse implements Course {
    private static final String RULE = "downtime.own";

    private final OwnActivity activity;
    private final Learner learner;
    private final Dice time;
    private final long fee;
    private final @Nullable FinalCheck check;

    OwnCourse(OwnActivity activity, Learner learner, Arrangement terms) {
        this.activity = activity;
        this.learner = learner;
        this.time = terms.days() == null ? activity.days() : Dice.flat(terms.days());
        this.fee = terms.priceOr(activity.costCopper());
        var skill = activity.skill();
        var usual =
                activity.ability() == null && skill != null ? learner.skills().ability(skill) : activity.ability();
        var ability = terms.ability() == null ? usual : terms.ability();
        this.check = ability == null
                ? null
                : new FinalCheck(
                        learner.combatant(),
                        skill == null ? ability.label() + " check" : skill.checkName(),
                        ability,
                        skill == null ? learner.sheet().check(ability) : learner.bonus(ability, skill),
                        terms.difficultyOr(activity.difficulty()));
    }

    @Override
    public Stint begin(Table table) {
        int days = time.terms().isEmpty()
                ? time.bonus()
                : new Tally(table, learner.combatant(), "days of work")
                        .roll(time)
                        .report(RULE);
        return new Stint(Math.max(1, days), fee);
    }

    @Override
    public Verdict finish(Table table) {
        int margin = check == null ? 0 : check.margin(RULE, table);
        var prize = activity.prizeFor(margin);
        if (table.listening()) {
            String outcome = check == null ? "is done" : margin >= 0 ? "succeeds" : "fails by " + -margin;
            String gain = prize.goods().isEmpty() ? "" : ", and gets " + prize.goods();
            table.tell(RULE, "{} {}{}.{}", learner, outcome, gain, prize.text().isEmpty() ? "" : " " + prize.text());
        }
        return new Verdict.Ended(margin >= 0, null, prize, null);
    }

    @Override
    public String outline() {
        return (time.terms().isEmpty() ? Stint.length(time.bonus()) : time + " days")
                + (fee == 0 ? ", no fee" : " for " + Coins.worth(fee));
    }

    @Override
    public Optional<FinalCheck> check() {
        return Optional.ofNullable(check);
    }
}
