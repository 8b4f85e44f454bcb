package tablewright.encounters.forecast.reports;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tablewright.encounters.fights.live.Roster;
import tablewright.encounters.forecast.runs.Leg;
import tablewright.rules.fight.Combatant;
import tablewright.rules.forecast.Forearming;
import tablewright.rules.forecast.Options;
import tablewright.rules.forecast.Outcomes;

/**
 * What one character, or one kind of creature, has that played no part in a forecast.
 *
 * @param abilities those that no bot chose in any of the fights
 * @param leftToTheDm those that the engine does not compute in full
 */
public record Unused(String name, List<String> abilities, List<String> leftToTheDm) {
    static List<Unused> in(Leg leg, Outcomes outcomes) {
        var roster = leg.company().roster();
        var byName = leg.company().restore(leg.opening()).combatants().stream()
                .filter(it -> it.isAlive() || it.isWaiting())
                .collect(Collectors.groupingBy(
                        it -> List.of(
                                roster.kindOf(it).statBlock().name(),
                                roster.kindOf(it).creatureKey()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return byName.values().stream()
                .map(alike -> of(roster.kindOf(alike.get(0)), alike, outcomes))
                .filter(it -> !it.abilities.isEmpty() || !it.leftToTheDm.isEmpty())
                .toList();
    }

    private static Unused of(Roster.Kind kind, List<Combatant> alike, Outcomes outcomes) {
        var abilities = Options.of(alike.get(0).sheet()).stream()
                .filter(ability -> !kind.reminders().contains(ability))
                .filter(ability -> !Forearming.borneBy(alike.get(0)).equals(Optional.of(ability)))
                .filter(ability -> alike.stream().noneMatch(it -> outcomes.wasUsed(it.id(), ability)));
        return new Unused(kind.statBlock().name(), abilities.toList(), kind.reminders());
    }
}
