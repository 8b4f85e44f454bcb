package tablewright.rules.features;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Range;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Strike;

/** Attacks that a spell makes. They meet every defense as a weapon's would. */
final class SpellAttacks {
    /** In place of a place among the sheet's strikes. */
    private static final int UNLISTED = -1;

    private SpellAttacks() {}

    /** Keeps whom the attack landed on, who may have stepped in for its target. */
    private record Landing(List<Combatant> struck, Activation use) implements Hooks {
        @Override
        public void landed(Blow blow, Harm harm, Table table) {
            struck.add(blow.target());
            use.dealt(blow.target(), harm);
        }
    }

    static void make(Rolled.SpellAttack attack, Combatant target, Activation use) {
        var blow = new Blow(use.fight, use.user, target, strike(attack, use));
        var landing = new Landing(new ArrayList<>(1), use);
        blow.attach(landing);
        if (!attack.advantageIf().isEmpty() && use.about(target).meets(attack.advantageIf())) {
            blow.addAdvantage(use.feature.name());
        }
        blow.resolve(use.table);
        if (!landing.struck().isEmpty()) {
            use.run(attack.hit(), landing.struck());
        } else if (attack.halfOnMiss() && !blow.hasLanded() && target.isAlive()) {
            var harm = Vitality.roll(attack.damage(), 1, Potency.SPELL, use.user, use.table);
            harm.cut(harm.total() - harm.total() / 2);
            use.table.tell(Spells.OUTCOME, "{} still takes half.", target);
            Wounds.inflict(harm, target, use.fight, use.table);
            use.dealt(target, harm);
        }
    }

    private static Strike strike(Rolled.SpellAttack attack, Activation use) {
        var cast = use.casting();
        int feet = Math.max(Geometry.SQUARE_FEET, use.reach);
        var listed = new Attack(
                use.feature.name(),
                cast.attack().value(),
                cast.ability(),
                attack.melee() ? feet : 0,
                attack.melee() ? null : new Range(feet, feet),
                attack.damage(),
                null,
                null,
                null,
                Potency.SPELL,
                "");
        return new Strike(
                UNLISTED,
                UNLISTED,
                listed,
                attack.melee() ? Strike.Mode.MELEE : Strike.Mode.RANGED,
                listed.name(),
                cast.attack(),
                attack.damage(),
                new Strike.Changes(Figure.ZERO, Figure.ZERO));
    }
}
