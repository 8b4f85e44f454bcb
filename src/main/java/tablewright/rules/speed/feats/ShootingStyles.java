package tablewright.rules.speed.feats;

import java.util.List;
import tablewright.rules.content.StatBlock;
import tablewright.rules.feats.Knack;
import tablewright.rules.feats.Styles;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Strike;
import tablewright.rules.speed.Drill;
import tablewright.rules.speed.PreciseShot;

/** The fighting styles for ranged attacks. */
final class ShootingStyles {
    private static final String RULE = "speed.style.shooting";

    private ShootingStyles() {}

    record PreciseShooter() implements Knack, Hooks {
        private static final String NAME = "Precise Shooter";
        private static final int BONUS = 2;

        @Override
        public void attacking(Blow blow) {
            blow.addBonus(blow.attached(PreciseShot.class).isPresent() ? BONUS : 0, NAME);
        }

        @Override
        public void hits(Blow blow, Table table) {
            Styles.addDamage(blow.attached(PreciseShot.class).isPresent() ? BONUS : 0, NAME, RULE, blow, table);
        }
    }

    record CloseQuarters() implements Knack, Hooks, Drill {
        private static final String NAME = "Close-Quarters Shooter";
        private static final int NEAR_FEET = 30;

        @Override
        public List<Strike> rework(StatBlock creature, Strike strike) {
            return List.of(strike.isRanged() && !strike.attack().isSpell() ? strike.plusToHit(1, NAME) : strike);
        }

        /** A spell's speed is its bonus to hit, so a spell has its 1 added here, or the speed would have it twice. */
        @Override
        public void attacking(Blow blow) {
            if (!blow.strike().isRanged()) {
                return;
            }
            blow.addBonus(blow.strike().attack().isSpell() ? 1 : 0, NAME);
            blow.disregard(Blow.Factor.CROWDING);
            if (blow.distance() <= NEAR_FEET) {
                blow.disregard(Blow.Factor.PARTIAL_COVER);
            }
        }

        @Override
        public Figure attackSpeed(Strike strike) {
            return strike.isRanged() ? Figure.of(1, NAME) : Figure.ZERO;
        }
    }
}
