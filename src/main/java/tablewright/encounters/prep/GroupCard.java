package tablewright.encounters.prep;

import java.util.HashSet;
import java.util.List;
import tablewright.bestiary.api.Creature;
import tablewright.campaigns.api.Membership;
import tablewright.rules.RuleBook;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** A group in the builder, with its creature's numbers under the campaign's rules. */
record GroupCard(CreatureGroup group, Creature creature, Sheet sheet) {
    static List<GroupCard> of(Plan plan, Membership dm) {
        var rules = RuleBook.assemble(dm.rules());
        return plan.squads().stream()
                .map(it -> new GroupCard(
                        it.group(), it.creature(), rules.sheet(it.creature().statBlock())))
                .toList();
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
}
