package tablewright.rules.speed.feats;

import java.util.Set;
import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.feats.Knack;
import tablewright.rules.feats.Styles;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Strike;
import tablewright.rules.speed.Drill;

/** The fighting styles that change speed rolls, parries and blocks. Plain 5e still gives what they add to damage. */
final class MeleeStyles {
    private MeleeStyles() {}

    record Skirmisher() implements Knack, Drill {
        private static final String NAME = "Skirmisher";

        @Override
        public Figure speed(StatBlock creature, Figure soFar) {
            return soFar.plus(5, NAME);
        }

        @Override
        public Figure attackSpeed(Strike strike) {
            return Figure.of(1, NAME);
        }
    }

    record Defense() implements Knack, Drill {
        private static final String NAME = "Defense style";

        @Override
        public Figure defenseSpeed(StatBlock defender, Means means) {
            return Figure.of(1, NAME);
        }

        @Override
        public Figure reduction(StatBlock defender, Means means) {
            return Figure.of(2, NAME);
        }
    }

    record Dueling() implements Knack, Drill {
        @Override
        public Figure defenseSpeed(StatBlock defender, Means means) {
            return means.parries() && Styles.Dueling.isAlone(means.held())
                    ? Figure.of(Styles.Dueling.BONUS, "Duelist")
                    : Figure.ZERO;
        }

        @Override
        public Figure reduction(StatBlock defender, Means means) {
            return defenseSpeed(defender, means);
        }
    }

    record GreatWeapon() implements Knack, Drill {
        @Override
        public Table parryDice(Strike weapon, Table table) {
            return Styles.GreatWeaponFighting.rerolling(weapon, table);
        }
    }

    record Protection() implements Knack, Drill {
        @Override
        public Set<Perk> perks() {
            return Set.of(Perk.MASTERS_RAISED_SHIELD);
        }
    }

    record TwoWeapons() implements Knack, Drill {
        @Override
        public Figure reduction(StatBlock defender, Means means) {
            return means.weapons().size() > 1
                    ? Figure.of(defender.modifier(Ability.STR), "Two-Weapon Fighting")
                    : Figure.ZERO;
        }
    }
}
