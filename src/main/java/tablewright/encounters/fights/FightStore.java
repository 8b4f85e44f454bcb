package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.security.SecureRandom;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import tablewright.campaigns.api.Campaigns;
import tablewright.encounters.fights.live.LiveFight;
import tablewright.encounters.fights.live.Progress;
import tablewright.encounters.fights.live.Roster;
import tablewright.play.api.StoredJson;
import tablewright.encounters.fights.views.PlayerView;
import tablewright.encounters.fights.views.Scene;
import tablewright.platform.api.LiveUpdates;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Result;

/** Changes a stored fight: one command at a time, whole or not at all. Callers hold the transaction. */
@ApplicationScoped
class FightStore {
    static final RandomGenerator DICE = new SecureRandom();

    private final EntityManager database;
    private final FightLog log;
    private final Cast cast;
    private final LiveUpdates updates;

    FightStore(EntityManager database, FightLog log, Cast cast, LiveUpdates updates) {
        this.database = database;
        this.log = log;
        this.cast = cast;
        this.updates = updates;
    }

    void change(long fightId, Consumer<LiveFight> command) {
        var row = database.find(FightRow.class, fightId, LockModeType.PESSIMISTIC_WRITE);
        var roster = row.roster();
        var before = row.progress();
        var settledBefore = roster.restore(before.settled());
        if (row.result != null) {
            cast.reclaim(row, settledBefore);
        }
        var live = new LiveFight(roster, before, DICE);
        command.accept(live);
        var resultBefore = row.result;
        save(row, settledBefore, live);
        if (playersSeeChange(roster, before, live)) {
            updates.bump(Place.channel(fightId, false));
        }
        if (!Objects.equals(resultBefore, row.result)) {
            updates.bump(Campaigns.channel(row.campaignId));
        }
    }

    void save(FightRow row, Fight before, LiveFight live) {
        row.progress = StoredJson.write(live.progress());
        row.result = live.settledFight().result().map(Result::key).orElse(null);
        log.append(row.id, live.entries());
        cast.writeThrough(row.id, before, live.settledFight());
        updates.bump(Place.channel(row.id, true));
    }

    /** Compares what one player who controlled every character would see. */
    private static boolean playersSeeChange(Roster roster, Progress before, LiveFight live) {
        return live.entries().stream().flatMap(entry -> entry.lines().stream()).anyMatch(line -> !line.secret())
                || !partyView(roster, before).equals(partyView(roster, live.progress()));
    }

    private static PlayerView partyView(Roster roster, Progress progress) {
        var scene = Scene.of(roster, progress);
        return PlayerView.of(
                scene, id -> scene.fight().find(id).orElseThrow().creature().character(), List.of());
    }
}
