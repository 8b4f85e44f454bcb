package tablewright.encounters.prep;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import tablewright.bestiary.api.Creature;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** A group in the builder, with its creature's numbers under the campaign's rules. */
record GroupCard(CreatureGroup group, Creature creature, Sheet sheet, List<PickField> picks) {

    /** {@code chosen} is empty while the creature is left as it is. */
    record PickField(Pick pick, String usual, String chosen) {}

    static List<GroupCard> of(Plan plan, Membership dm) {
        return plan.squads().stream().map(squad -> of(squad, dm)).toList();
    }

    static GroupCard of(Plan plan, Membership dm, long groupId) {
        var squad = plan.squads().stream()
                .filter(it -> it.group().groupId() == groupId)
                .findAny();
        return of(squad.orElseThrow(Encounter::noSuchGroup), dm);
    }

    private static GroupCard of(Plan.Squad squad, Membership dm) {
        var offered = GroupPicks.offered(dm);
        var chosen = squad.group().picks().among(offered);
        var statBlock = squad.creature().statBlock();
        var fields = offered.stream()
                .map(pick -> new PickField(pick, usual(pick, statBlock), chosen.getOrDefault(pick.key(), "")));
        var picks = new HashMap<>(statBlock.picks());
        picks.putAll(chosen);
        var sheet = Rulesets.of(dm.rules()).sheet(statBlock.changed(draft -> draft.picks = picks));
        return new GroupCard(squad.group(), squad.creature(), sheet, fields.toList());
    }

    private static String usual(Pick pick, StatBlock creature) {
        return pick.values().stream()
                .filter(it -> it.key().equals(pick.of(creature)))
                .findFirst()
                .orElse(pick.values().get(0))
                .label();
    }

    /** One way to make each attack. */
    public List<Strike> attacks() {
        var listed = new HashSet<Integer>();
        return sheet.strikes().stream()
                .filter(strike -> listed.add(strike.attackIndex()))
                .toList();
    }

    public String leftToTheDm() {
        return String.join(", ", creature.uncomputed().all());
    }

    /** What is set among the folded settings. */
    public String summary() {
        var set = new ArrayList<String>();
        if (!group.wave().isEmpty()) set.add("comes with “" + group.wave() + "”");
        if (group.surprised()) set.add("surprised");
        if (!group.sharesInitiative()) set.add("each rolls initiative");
        picks.stream()
                .filter(it -> !it.chosen().isEmpty())
                .forEach(it -> set.add(it.pick().label()));
        return String.join(", ", set);
    }
}
