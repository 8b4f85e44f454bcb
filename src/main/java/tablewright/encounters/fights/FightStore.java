package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import tablewright.campaigns.api.Campaigns;
import tablewright.encounters.fights.live.Entry;
import tablewright.encounters.fights.live.LiveFight;
import tablewright.encounters.fights.views.PlayerView;
import tablewright.platform.api.LiveUpdates;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Result;

/** Changes a stored fight: one command at a time, whole or not at all. Callers hold the transaction. */
@ApplicationScoped
class FightStore {
    static final RandomGenerator DICE = new SecureRandom();

    private final EntityManager database;
    private final Rosters rosters;
    private final Readings readings;
    private final FightLog log;
    private final LogTails tails;
    private final Cast cast;
    private final LiveUpdates updates;
    private final Recruiter recruiter;

    FightStore(
            EntityManager database,
            Rosters rosters,
            Readings readings,
            FightLog log,
            LogTails tails,
            Cast cast,
            LiveUpdates updates,
            Recruiter recruiter) {
        this.recruiter = recruiter;
        this.database = database;
        this.rosters = rosters;
        this.readings = readings;
        this.log = log;
        this.tails = tails;
        this.cast = cast;
        this.updates = updates;
    }

    void change(long fightId, Consumer<LiveFight> command) {
        var row = database.find(FightRow.class, fightId, LockModeType.PESSIMISTIC_WRITE);
        var reading = readings.of(row);
        var company = reading.company();
        var before = reading.progress();
        var settledBefore = company.restore(before.settled());
        var live = new LiveFight(company, before, DICE, recruiter.conjuredIn(row.campaignId));
        command.accept(live);

        if (live.award() != before.award()) {
            cast.award(row, settledBefore, live.award() - before.award());
        } else if (row.result != null && !live.progress().settled().equals(before.settled())) {
            cast.reclaim(row, settledBefore);
        }
        if (live.company() != company) {
            rosters.replace(row, live.company().roster());
            cast.releaseUndone(row.id, company.roster(), live.settledFight());
        }
        var resultBefore = row.result;
        save(row, settledBefore, live);
        if (!Objects.equals(resultBefore, row.result)) {
            updates.bump(Campaigns.channel(row.campaignId));
        }
        if (row.result != null) rosters.retire(row.rosterKey, live.company());
        announce(row, reading, live);
    }

    /** The screens that hear of the change find it already read. */
    private void announce(FightRow row, Reading before, LiveFight live) {
        var after = new Reading(Reading.Stored.in(row), live.company());
        var channels = new ArrayList<>(List.of(Place.channel(row.id, true)));
        if (playersSeeChange(before, after, live.entries())) channels.add(Place.channel(row.id, false));
        long revision = updates.bump(channels).get(0);
        updates.onCommit(() -> readings.keep(row.id, revision, after));
        if (!live.hasTakenBackEntries()) updates.onCommit(tails.extension(row.id, revision, live.entries()));
    }

    void save(FightRow row, Fight before, LiveFight live) {
        row.progress = StoredJson.write(live.progress());
        row.result = live.settledFight().result().map(Result::key).orElse(null);
        log.append(row.id, live.entries());
        cast.writeThrough(row.id, before, live.settledFight());
    }

    private static boolean playersSeeChange(Reading before, Reading after, List<Entry> entries) {
        return entries.stream().flatMap(entry -> entry.lines().stream()).anyMatch(line -> !line.secret())
                || before.view(was -> after.view(is -> PlayerView.differ(was, is)));
    }
}
