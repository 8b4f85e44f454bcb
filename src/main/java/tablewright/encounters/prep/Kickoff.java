package tablewright.encounters.prep;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.fights.FightStarter;
import tablewright.encounters.fights.Lineup;
import tablewright.encounters.fights.live.Battlefield;
import tablewright.encounters.loot.Gathering;
import tablewright.encounters.maps.MapImages;
import tablewright.platform.api.Commands;
import tablewright.rules.fight.Side;
import tablewright.rules.sheet.Pick;

/** Starts a fight from an encounter, which stays as it is for next time. */
@ApplicationScoped
class Kickoff {
    @Inject
    Plans plans;

    @Inject
    FightStarter fights;

    @Inject
    MapImages images;

    @Inject
    Commands commands;

    @Inject
    Gathering loot;

    /** Returns the fight's id. */
    long start(Membership dm, long encounterId) {
        return commands.once(() -> {
            var encounter = plans.lock(dm, encounterId);
            var plan = plans.plan(encounter);
            plan.backdrop().ifPresent(backdrop -> images.show(backdrop.image()));
            long fightId = fights.start(dm, lineup(plan, GroupPicks.offered(dm)));
            loot.setAside(dm, fightId, plan.name(), encounter.loot());
            return fightId;
        });
    }

    static Lineup lineup(Plan plan, List<Pick> picks) {
        var starts = plan.starts();
        var squares = starts.map(StartingSquares::byKey).orElse(Map.of());
        var members = plan.characters().stream()
                .map(id -> new Lineup.Member(id, Side.PARTY, plan.partySurprised(), squares.get(Starter.keyOf(id))));
        var groups = plan.squads().stream()
                .map(Plan.Squad::group)
                .map(group -> new Lineup.Group(
                        group.creature(),
                        group.headcount(),
                        group.side(),
                        group.hidden(),
                        group.shownAs(),
                        plan.waves().stream()
                                .filter(group.wave()::equalsIgnoreCase)
                                .findFirst()
                                .orElse(""),
                        group.surprised(),
                        group.sharesInitiative(),
                        group.picks().among(picks),
                        starts.map(it -> it.of(group)).orElse(List.of())));
        var field = starts.map(it -> new Battlefield(it.map(), plan.backdrop().orElse(null)));
        return new Lineup(plan.name(), plan.notes(), members.toList(), groups.toList(), field.orElse(null));
    }
}
