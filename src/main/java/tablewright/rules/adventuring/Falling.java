package tablewright.rules.adventuring;

import java.util.stream.IntStream;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.fight.Wounds;
import tablewright.rules.fight.deeds.Deed;

/** What every option agrees on about a fall: 1d6 for each 10 feet, to at most 20d6. */
public final class Falling {
    static final String RULE = "5e.fall";
    private static final int FEET_A_DIE = 10;
    private static final int MOST_DICE = 20;
    private static final int SLOWED_PER_LEVEL = 5;

    /** For the DM, in a fight. */
    static final Deed BY_HAND = new ByHand.Asking() {
        @Override
        public String key() {
            return "fall";
        }

        @Override
        public String label() {
            return "Fall from a height";
        }

        @Override
        public Cost cost() {
            return Cost.NOTHING;
        }

        @Override
        public void perform(Combatant faller, Fight fight, Table table) {
            var heights = IntStream.rangeClosed(1, MOST_DICE)
                    .map(dice -> dice * FEET_A_DIE)
                    .mapToObj(feet -> new Labeled<>(Integer.toString(feet), feet + " ft.", feet))
                    .toList();
            var question = new Question.Plain<>("fall-height", "How far does " + faller + " fall?", heights, true);
            fall(faller, table.choose(faller, question).value(), fight, table);
        }
    };

    private Falling() {}

    public static int dice(int feet) {
        return Math.min(MOST_DICE, feet / FEET_A_DIE);
    }

    public static void fall(Combatant faller, int feet, Fight fight, Table table) {
        table.tell(
                Line.Kind.DEED, RULE, dice(feet) == 0 ? "{} drops {} ft., unhurt." : "{} falls {} ft.", faller, feet);
        if (dice(feet) > 0) {
            TerrainRules.of(fight.rules()).land(faller, dice(feet), fight, table);
        }
    }

    /** Rolls the damage, less what a monk's Slow Fall takes off. */
    public static Harm roll(Combatant faller, int dice, Table table) {
        int rolled = new Tally(table, faller, "falling damage")
                .roll(Dice.of(dice, 6))
                .reportDamage(RULE, DamageType.BLUDGEONING);
        var talents = faller.creature().talents();
        if (talents.has("slow-fall") && faller.canAct() && faller.budget().has(Cost.REACTION)) {
            int slowed = Math.min(rolled, SLOWED_PER_LEVEL * talents.level("monk"));
            faller.budget().spend(Cost.REACTION);
            table.tell(RULE, "{} slows the fall, for {} less damage.", faller, slowed);
            rolled -= slowed;
        }
        return new Harm(Potency.MUNDANE).add(rolled, DamageType.BLUDGEONING).countDice(dice);
    }

    /** Ordinary damage. Whoever takes any lands prone. */
    public static void hurt(Combatant faller, Harm harm, Fight fight, Table table) {
        Wounds.inflict(harm, faller, fight, table);
        if (harm.total() > 0) {
            sprawl(faller, RULE, table);
        }
    }

    public static void sprawl(Combatant faller, String rule, Table table) {
        if (faller.isAlive() && faller.effects().add(Condition.PRONE, Expiry.NEVER)) {
            table.tell(rule, "{} lands prone.", faller);
        }
    }
}
