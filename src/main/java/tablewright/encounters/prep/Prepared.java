package tablewright.encounters.prep;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.fights.Lineup;
import tablewright.rules.fight.Fight;

/** Prepared encounters, as forecasts see them. */
@ApplicationScoped
public class Prepared {
    @Inject
    Plans plans;

    @Inject
    Encounters encounters;

    /** An encounter in brief. {@code room} is the most foes that it can have. */
    public record Outline(long id, String name, String path, String roster, List<Foes> foes, int room) {}

    /** A group of foes, with the XP of each. */
    public record Foes(int groupId, String name, int count, int xp) {}

    /** By name. */
    public List<Outline> outlines(Membership dm) {
        return plans.of(dm, Integer.MAX_VALUE).stream()
                .map(Prepared::outline)
                .sorted(Comparator.comparing(Outline::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    public Outline outline(Membership dm, long id) {
        return outline(plans.get(dm, id));
    }

    private static Outline outline(Plan plan) {
        var foes = plan.squads().stream()
                .filter(it -> it.group().isFoe())
                .map(it -> new Foes(
                        it.group().groupId(),
                        it.creature().name(),
                        it.group().headcount(),
                        it.creature().xp()))
                .toList();
        int others = plan.combatants() - foes.stream().mapToInt(Foes::count).sum();
        return new Outline(plan.id(), plan.name(), plan.path(), plan.roster(), foes, Fight.MAX_COMBATANTS - others);
    }

    /** As it would start under the membership's rules, with other {@code counts} for the groups of these ids. */
    public Lineup lineup(Membership dm, long id, Map<Integer, Integer> counts) {
        var plan = plans.get(dm, id);
        var squads = plan.squads().stream()
                .map(it -> new Plan.Squad(recounted(it.group(), counts), it.creature()))
                .filter(it -> it.group().headcount() > 0)
                .toList();
        return Kickoff.lineup(plan.with(squads), GroupPicks.offered(dm));
    }

    /** Gives the groups of these ids other counts. One with 0 is removed. */
    public void recount(Membership dm, long id, Map<Integer, Integer> counts) {
        encounters.change(dm, id, encounter -> {
            counts.forEach((groupId, count) -> {
                int place = encounter.placeOf(groupId);
                encounter.groups.set(place, encounter.groups.get(place).of(count));
            });
            encounter.groups.removeIf(group -> group.headcount() == 0);
        });
    }

    private static CreatureGroup recounted(CreatureGroup group, Map<Integer, Integer> counts) {
        return group.of(counts.getOrDefault(group.groupId(), group.headcount()));
    }
}
