package tablewright.campaigns.calendar;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Almanac;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.GameTime;
import tablewright.campaigns.api.TimeMoved;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;

/** Keeps each campaign's clock and almanac. */
@ApplicationScoped
class Clocks implements Calendar {
    static final int MOST_DAYS_AT_ONCE = 3_650;

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Today START = new Today(
            new GameTime(8 * GameTime.HOUR),
            new Almanac(
                    Stream.of(Month.values())
                            .map(it -> new Almanac.Month(it.getDisplayName(TextStyle.FULL, Locale.US), it.minLength()))
                            .toList(),
                    Stream.of(DayOfWeek.values())
                            .map(it -> it.getDisplayName(TextStyle.FULL, Locale.US))
                            .toList(),
                    "",
                    1000,
                    0,
                    0));

    @Inject
    EntityManager database;

    @Inject
    LiveUpdates live;

    @Inject
    Event<TimeMoved> moved;

    record Stored(
            long minutes,
            String almanac,
            long version,
            @Nullable Long passedFrom) {}

    /**
     * @param version that of the almanac
     * @param before where undoing would put the clock, if its latest move can be undone here
     */
    record Reading(Today today, long version, @Nullable Today before) {}

    @Override
    public Today today(long campaignId) {
        return read(campaignId).today();
    }

    // Not through the entity, which the session would keep as it was before the lock was taken.
    Reading read(long campaignId) {
        var stored = database.createQuery(
                        "select minutes, almanac, almanacVersion, passedFrom from CalendarRow where campaignId = :campaign",
                        Stored.class)
                .setParameter("campaign", campaignId)
                .getSingleResultOrNull();
        if (stored == null) return new Reading(START, 0, null);
        var almanac = parse(stored.almanac());
        var from = stored.passedFrom();
        return new Reading(
                new Today(new GameTime(stored.minutes()), almanac),
                stored.version(),
                from == null ? null : new Today(new GameTime(from), almanac));
    }

    @Override
    @Transactional
    public TimeMoved advance(long campaignId, long minutes, Spent spent) {
        if (minutes < 0 || minutes > (long) MOST_DAYS_AT_ONCE * GameTime.DAY) {
            throw Refusal.badInput("Time moves forward, by at most ten years at once.");
        }
        var row = change(campaignId);
        return move(row, row.minutes + minutes, spent);
    }

    @Override
    @Transactional
    public void takeBack(TimeMoved move) {
        var row = change(move.campaignId());
        if (row.minutes != move.to().minutes()) {
            throw Refusal.conflict("The clock has moved since. Take that back first.");
        }
        move(row, move.from().minutes(), move.spent());
    }

    /** Time in which nobody rests or works. Answers with the minutes. */
    @Transactional
    long letPass(long campaignId, long minutes) {
        var move = advance(campaignId, minutes, Spent.ADVENTURING);
        database.find(CalendarRow.class, campaignId).passedFrom = move.from().minutes();
        return minutes;
    }

    /** {@code now} is the time that was shown, so that a stale page undoes nothing else. */
    @Transactional
    void undoPassing(long campaignId, long now) {
        var row = change(campaignId);
        var from = row.passedFrom;
        if (from == null || row.minutes != now) {
            throw Refusal.conflict("The clock has moved since that time passed, so it cannot be undone here.");
        }
        move(row, from, Spent.ADVENTURING);
    }

    @Transactional
    void rename(long campaignId, TypedAlmanac typed) {
        var row = change(campaignId);
        if (typed.version() != null && typed.version() != row.almanacVersion) {
            throw Refusal.conflict(
                    "The calendar was changed somewhere else after you opened this page. Reload it to see how.");
        }
        row.almanac = write(typed.at(new GameTime(row.minutes)));
        row.almanacVersion++;
    }

    private TimeMoved move(CalendarRow row, long to, Spent spent) {
        var move = new TimeMoved(row.campaignId, new GameTime(row.minutes), new GameTime(to), spent);
        row.minutes = to;
        row.passedFrom = null;
        moved.fire(move);
        return move;
    }

    private CalendarRow change(long campaignId) {
        live.bump(Campaigns.channel(campaignId));
        var row = database.find(CalendarRow.class, campaignId);
        if (row == null) {
            row = new CalendarRow();
            row.campaignId = campaignId;
            row.minutes = START.now().minutes();
            row.almanac = write(START.almanac());
            database.persist(row);
        }
        return row;
    }

    private static String write(Almanac almanac) {
        return JSON.valueToTree(almanac).toString();
    }

    private static Almanac parse(String stored) {
        try {
            return JSON.readValue(stored, Almanac.class);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("A stored calendar cannot be read", e);
        }
    }
}
