package tablewright.encounters.fights.views;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tablewright.encounters.fights.live.Roster;
import tablewright.platform.api.Refusal;
import tablewright.play.api.Prompt;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Combatant;

/**
 * What the DM's tools for one combatant offer.
 *
 * @param deeds what the rules in force let the DM do to it now
 * @param groups those with several living members, which one tap picks for a saving throw
 * @param grouped whether it joined with others
 * @param form the name of the stat block that it has now, encoded for a query
 */
public record Toolbox(DmView.Focus focus, List<Prompt.Offer> deeds, List<Group> groups, boolean grouped, String form) {

    public record Group(int number, String name, long count) {}

    public static Toolbox on(String id, Scene scene) {
        var combatant = scene.fight().find(id).orElseThrow(() -> Refusal.notFound("Nobody in this fight has that id."));
        var roster = scene.roster();
        var living = scene.present().stream()
                .filter(Combatant::isAlive)
                .map(it -> roster.entrant(it.id()))
                .collect(Collectors.groupingBy(Roster.Entrant::kind, TreeMap::new, Collectors.toList()));
        var groups = living.values().stream()
                .filter(members -> members.size() > 1)
                .map(members -> new Group(members.get(0).kind(), members.get(0).name(), members.size()))
                .toList();
        var deeds = scene.fight().rules().all(ByHand.class).stream()
                .flatMap(rule -> rule.deedsByHand(combatant, scene.fight()).stream())
                .map(Prompt.Offer::of)
                .toList();
        int own = roster.entrant(combatant.id()).kind();
        return new Toolbox(
                DmView.Focus.on(combatant, scene),
                deeds,
                groups,
                groups.stream().anyMatch(it -> it.number() == own),
                URLEncoder.encode(combatant.creature().name(), StandardCharsets.UTF_8));
    }
}
