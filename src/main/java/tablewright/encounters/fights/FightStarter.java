package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.fights.live.Company;
import tablewright.encounters.fights.live.LiveFight;
import tablewright.encounters.fights.live.Roster;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Side;

/** Freezes a lineup into a fight, rolls initiative and runs it to its first question. */
@ApplicationScoped
public class FightStarter {

    @Inject
    Recruiter recruiter;

    @Inject
    Rosters rosters;

    @Inject
    FightStore store;

    @Inject
    LiveUpdates updates;

    /** Everyone keeps the dice and standing choices of their last fight. Returns the fight's id. */
    @Transactional
    public long start(Membership dm, Lineup lineup) {
        return start(dm, lineup, true);
    }

    @Transactional
    long start(Membership dm, Lineup lineup, boolean typedDice) {
        var row = newRow(dm, lineup);
        var recruits = recruiter.enlist(
                dm.campaignId(), row.id, Roster.empty(dm.rules(), lineup.notes(), lineup.field()), lineup, typedDice);
        var company = new Company(recruits.roster());
        var opening = company.muster();
        requireTwoSides(opening);
        var live = LiveFight.start(
                company, opening.save(), recruits.habits(), FightStore.DICE, recruiter.conjuredIn(dm.campaignId()));
        rosters.replace(row, live.company().roster());
        store.save(row, opening, live);
        updates.bump(List.of(Campaigns.channel(dm.campaignId()), Place.channel(row.id, true)));
        return row.id;
    }

    private static FightRow newRow(Membership dm, Lineup lineup) {
        var row = new FightRow();
        row.campaignId = dm.campaignId();
        row.name = lineup.name();
        row.startedAt = Instant.now();
        row.formatVersion = StoredJson.VERSION;
        row.rosterKey = "";
        row.progress = "";
        row.persist();
        return row;
    }

    private static void requireTwoSides(Fight fight) {
        for (var side : Side.values()) {
            var members =
                    fight.combatants().stream().filter(it -> it.side() == side).toList();
            if (members.stream().anyMatch(Combatant::isStanding)) continue;
            if (side == Side.PARTY) {
                throw Refusal.badInput("The party has nobody above 0 hit points. Add or heal a character first.");
            }
            throw Refusal.badInput(
                    members.stream().anyMatch(Combatant::isWaiting)
                            ? "Every foe waits for a wave. Have at least one there from the start."
                            : "There are no foes. Add a creature first.");
        }
    }
}
