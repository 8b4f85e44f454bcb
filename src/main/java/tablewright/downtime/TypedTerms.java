package tablewright.downtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.rules.content.Ability;
import tablewright.rules.downtime.Arrangement;
import tablewright.rules.downtime.Stint;
import tablewright.rules.sheet.Figure;
import tablewright.rules.wealth.Coins;

/**
 * The DM's terms for a request. What is left out stays as it is, and what is empty goes by the rule again.
 *
 * @param price a workweek for training, and otherwise in all
 * @param bonus a hired surgeon's, with {@code advantage}
 * @param version the one that was shown
 */
public record TypedTerms(
        @Nullable String source,
        @Nullable String price,
        @Nullable String time,
        @Nullable String ability,
        @Nullable String dc,
        @Nullable String bonus,
        @Nullable Boolean advantage,
        @Nullable String reply,
        @Nullable Long version) {

    /** The request on these terms, with a sentence for each that differs. */
    Petition applyTo(Petition asked, String sourceLabel, String priceUnit) {
        var was = asked.terms();
        boolean timed = asked.team() == null;
        var terms = new Arrangement(
                source == null || sourceLabel.isEmpty()
                        ? was.source()
                        : Fields.text(sourceLabel, source, Typing.LONGEST_NAME),
                price == null ? was.priceCopper() : Typing.copper("The price", price),
                time == null || !timed ? was.days() : Typing.days("The time", time),
                ability == null || !timed ? was.ability() : Typing.ability(ability),
                dc == null || !timed ? was.difficulty() : Typing.difficulty(dc),
                was.lifestyle(),
                was.persists());
        var changes = new ArrayList<String>();
        note(changes, sourceLabel, was.source(), terms.source(), it -> it);
        note(changes, "Price", was.priceCopper(), terms.priceCopper(), it -> Coins.worth(it) + " " + priceUnit);
        note(changes, "Time", was.days(), terms.days(), it -> Stint.length(it));
        note(changes, "Ability", was.ability(), terms.ability(), Ability::label);
        note(changes, "DC", was.difficulty(), terms.difficulty(), String::valueOf);
        var team = asked.team();
        if (team != null && team.surgeon() == null) {
            var hired = team.hiring(
                    bonus == null ? team.hiredBonus() : Typing.bonus("The surgeon’s bonus", bonus),
                    Objects.requireNonNullElse(advantage, team.hiredAdvantage()));
            note(changes, "Surgeon’s bonus", team.hiredBonus(), hired.hiredBonus(), Figure::signed);
            note(changes, "Advantage", team.hiredAdvantage(), hired.hiredAdvantage(), it -> it ? "yes" : "no");
            team = hired;
        }
        return asked.under(terms, team, changes)
                .replied(reply == null ? asked.reply() : Fields.paragraphs("The reply", reply, Typing.LONGEST_NOTE));
    }

    private static <T> void note(
            List<String> changes, String what, @Nullable T was, @Nullable T now, Function<T, String> words) {
        if (!Objects.equals(was, now)) {
            changes.add(what + ": " + (now == null ? "as usual" : words.apply(now))
                    + (was == null ? "" : ", not " + words.apply(was)));
        }
    }
}
