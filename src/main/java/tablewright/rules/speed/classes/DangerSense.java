package tablewright.rules.speed.classes;

import java.util.Set;
import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.feats.Knack;
import tablewright.rules.sheet.Figure;
import tablewright.rules.speed.Drill;

/** "Danger Sense", of barbarians and monks. */
record DangerSense() implements Knack, Drill {
    @Override
    public Set<Perk> perks() {
        return Set.of(Perk.DODGES_UNPERCEIVED);
    }

    @Override
    public Figure defenseSpeed(StatBlock defender, Means means) {
        return means.kind() == Means.Kind.DODGE
                ? Figure.of(Math.max(0, defender.modifier(Ability.WIS)), "Danger Sense")
                : Figure.ZERO;
    }
}
