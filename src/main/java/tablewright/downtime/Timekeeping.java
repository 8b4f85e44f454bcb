package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.GameTime;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.TimeMoved;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.platform.api.Refusal;
import tablewright.rules.downtime.FreeDays;
import tablewright.rules.downtime.Stint;

/** Gives the party its days, from the calendar or as a grant, and takes them back. Callers check that it is a DM. */
@ApplicationScoped
public class Timekeeping {
    @Inject
    Records records;

    @Inject
    Workshop workshop;

    @Inject
    Undoing undoing;

    @Inject
    Characters characters;

    @Inject
    Calendar calendar;

    /** {@code 30}, or {@code 6 weeks}: those of the calendar for an advance, and workweeks for a grant. */
    public int readDays(Membership dm, @Nullable String days, boolean grant) {
        int week = grant
                ? Stint.WORKWEEK
                : calendar.today(dm.campaignId()).almanac().weekdays().size();
        var count = Typing.days("The time", days, week);
        if (count == null) throw Refusal.badInput("Say how many days.");
        return count;
    }

    /** {@code today} is the day that was shown, if any: it keeps an advance from being made twice. */
    @Transactional
    public void advance(Membership dm, int days, @Nullable Long today) {
        records.lock(dm.campaignId());
        if (today != null && today != workshop.today(dm.campaignId())) {
            throw Refusal.conflict("The calendar has moved since that preview. Look at it again.");
        }
        calendar.advance(dm.campaignId(), (long) days * GameTime.DAY, Calendar.Spent.DOWNTIME);
    }

    /** Days for each character to spend now or later, while the calendar stays where it is. */
    @Transactional
    public void grant(Membership dm, int days) {
        long campaignId = dm.campaignId();
        records.lock(campaignId);
        var party = characters.sheets(campaignId);
        if (party.isEmpty()) throw Refusal.badInput("There are no characters to grant days to.");
        if (records.agendas(campaignId).values().stream()
                .anyMatch(it -> it.days().granted() + days > Typing.MOST_DAYS)) {
            throw Refusal.badInput("A character can have at most 3,650 days in hand.");
        }
        var granted =
                new Step.Granted(days, party.stream().map(CharacterSheet::id).toList());
        records.add(StepRow.of(campaignId, null, granted));
        workshop.settleAll(campaignId, party, FreeDays.granted(days), workshop.today(campaignId));
    }

    /** Takes back the latest advance or grant, with all the work since. {@code step} is the one that was shown, if any. */
    @Transactional
    public void undoLatest(Membership dm, @Nullable Long step) {
        long campaignId = dm.campaignId();
        records.lock(campaignId);
        var latest = records.lastPartyStep(campaignId)
                .filter(it -> step == null || step == it.id)
                .orElseThrow(() -> Refusal.conflict(
                        step == null
                                ? "There is no advance or grant to undo."
                                : "That is no longer the latest advance or grant."));
        if (latest.step() instanceof Step.Advanced it) {
            calendar.takeBack(
                    new TimeMoved(campaignId, new GameTime(it.from()), new GameTime(it.to()), Calendar.Spent.DOWNTIME));
        } else if (latest.step() instanceof Step.Granted it) {
            takeBack(latest, FreeDays.granted(it.days()), it.characters()::contains, workshop.today(campaignId));
        }
    }

    /** A day of work is done at each midnight that passes as downtime, whoever moves the clock. */
    void timeMoved(@Observes TimeMoved move) {
        long from = move.from().day();
        long to = move.to().day();
        if (move.spent() != Calendar.Spent.DOWNTIME || from == to) return;
        long campaignId = move.campaignId();
        if (to > from) {
            records.add(StepRow.of(
                    campaignId,
                    null,
                    new Step.Advanced(move.from().minutes(), move.to().minutes())));
            workshop.settleAll(campaignId, characters.sheets(campaignId), FreeDays.between(from, to), to);
            return;
        }
        var advance = records.lastPartyStep(campaignId)
                .filter(it -> it.step()
                        .equals(new Step.Advanced(
                                move.to().minutes(), move.from().minutes())))
                .orElseThrow(() -> Refusal.conflict("Days of downtime have been granted since. Undo that first."));
        takeBack(advance, FreeDays.between(to, from), character -> true, to);
    }

    private void takeBack(StepRow step, FreeDays days, Predicate<Long> from, long today) {
        long campaignId = step.campaignId;
        records.stepsAfter(step).forEach(undoing::reverse);
        records.remove(step);
        records.agendas(campaignId).values().stream()
                .filter(it -> from.test(it.characterId))
                .forEach(it -> it.set(it.days().minus(days)));
        records.requests(campaignId, RequestStatus.OPEN).forEach(it -> it.approvedOn = Math.min(it.approvedOn, today));
        workshop.settleAll(campaignId, characters.sheets(campaignId), FreeDays.NONE, today);
    }
}
