package tablewright.rules.fight;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Lists;

/** An attack that has hit, before its target sees the damage. */
public final class Hit {
    private final Blow blow;
    private final int natural;
    private final boolean forced;
    private final Table table;
    private @Nullable Unseen rolled;
    private boolean negated;

    private Hit(Blow blow, int natural, boolean forced, Table table) {
        this.blow = blow;
        this.natural = natural;
        this.forced = forced;
        this.table = table;
    }

    /** Rolls the damage, once the target has had its say. */
    static Harm harmOf(Blow blow, int face, boolean mustBeCritical, boolean negated, Table table) {
        var criticals = blow.fight().rules().criticals();
        boolean spared = !blow.canBeCritical() && criticals.isCritical(face, mustBeCritical);
        int natural = spared ? 0 : face;
        boolean forced = mustBeCritical && !spared;
        if (!negated && !blow.target().heeds(HookPoint.STRUCK)) {
            return criticals.rollDamage(blow, natural, forced, table);
        }
        var hit = new Hit(blow, natural, forced, table);
        if (negated) {
            hit.negateDamage();
        } else {
            for (var hook : blow.target().hooksAt(HookPoint.STRUCK)) {
                hook.struck(hit, table);
            }
        }
        return hit.harm();
    }

    public Blow blow() {
        return blow;
    }

    /** Where the damage dice decide that, they are rolled now and told later. */
    public boolean isCritical() {
        var criticals = blow.fight().rules().criticals();
        if (!criticals.dependsOnDamage()) {
            return criticals.isCritical(natural, forced);
        }
        if (rolled == null) {
            var lines = new ArrayList<Line>();
            rolled = new Unseen(criticals.rollDamage(blow, natural, forced, new Muted(table, lines)), lines);
        }
        return rolled.harm().isCritical();
    }

    /** It is still a hit, and damage that is marked unblockable is still dealt. */
    public void negateDamage() {
        negated = true;
    }

    private Harm harm() {
        if (rolled != null) {
            var left = negated ? rolled.harm().negate() : rolled.harm();
            if (!negated || left.total() > 0) {
                rolled.lines().forEach(table::report);
            }
            return left;
        }
        if (negated) {
            blow.setDamage(Lists.only(blow.damage(), Damage::unblockable));
        }
        var harm = negated && blow.damage().isEmpty()
                ? new Harm(blow.strike().attack().potency())
                : blow.fight().rules().criticals().rollDamage(blow, natural, forced, table);
        return negated ? harm.negate() : harm;
    }

    private record Unseen(Harm harm, List<Line> lines) {}

    /** Keeps back what is told. */
    private record Muted(Table table, List<Line> lines) implements Table.Forwarding {
        @Override
        public void report(Line line) {
            lines.add(line);
        }
    }
}
