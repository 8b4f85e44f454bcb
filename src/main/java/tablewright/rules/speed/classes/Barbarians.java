package tablewright.rules.speed.classes;

import tablewright.rules.content.Ability;
import tablewright.rules.fight.Combatant;
import tablewright.rules.speed.Drill;
import tablewright.rules.sheet.Figure;
import tablewright.rules.feats.Knack;
import tablewright.rules.features.Modifiers;
import java.util.Set;
import tablewright.rules.content.StatBlock;

/** What Rage and Danger Sense do for defenses. */
final class Barbarians {
    private Barbarians() {}

    /** Rage's data gives the figure, for as long as the rage lasts. */
    record RagingGuard() implements Knack, Drill {
        @Override
        public Figure reductionNow(Combatant defender) {
            return Modifiers.adjustment(defender, "guard-reduction");
        }
    }

    /** Monks have it too. */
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
}
