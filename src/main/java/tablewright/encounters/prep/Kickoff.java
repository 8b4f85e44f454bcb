package tablewright.encounters.prep;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.fights.FightStarter;
import tablewright.encounters.fights.Lineup;
import tablewright.platform.api.Commands;

/** Starts a fight from an encounter, which stays as it is for next time. */
@ApplicationScoped
class Kickoff {
    @Inject
    Plans plans;

    @Inject
    FightStarter fights;

    @Inject
    Commands commands;

    /** Returns the fight's id. */
    long start(Membership dm, long encounterId) {
        return commands.once(() -> fights.start(dm, lineup(plans.plan(plans.lock(dm, encounterId)))));
    }

    private static Lineup lineup(Plan plan) {
        var groups = plan.squads().stream()
                .map(Plan.Squad::group)
                .map(it -> new Lineup.Group(it.creature(), it.headcount(), it.side(), it.hidden(), it.shownAs()));
        return new Lineup(plan.name(), plan.notes(), plan.characters(), groups.toList());
    }
}
