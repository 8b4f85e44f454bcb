package tablewright.rules.content.feature;

import org.jspecify.annotations.Nullable;
import tablewright.rules.dice.Dice;

/** How often a feature can be used. */
public sealed interface Limit {
    @Word(key = "recharge", help = "Once used, it comes back when a d6 at the start of a turn shows this or more.")
    record Recharge(int from) implements Limit {
        public Recharge {
            Checks.between(from, 2, 6, "The roll that recharges it");
        }
    }

    @Word(key = "per-day", help = "So many uses a day.")
    record PerDay(int uses) implements Limit {
        public PerDay {
            Checks.between(uses, 1, 1000, "The number of uses");
        }
    }

    @Word(key = "per-rest", help = "So many uses between rests.")
    record PerRest(int uses) implements Limit {
        public PerRest {
            Checks.between(uses, 1, 1000, "The number of uses");
        }
    }

    @Word(key = "once-a-turn", help = "At most once in each turn, its own or another's.")
    record OnceATurn() implements Limit {}

    /**
     * It spends an item's charges.
     *
     * @param item every feature that names the same item draws on the same charges
     * @param held how many it has as a fight starts
     * @param eachMore what each further charge adds to its first damage or healing, if more can be spent
     * @param atMost how many can be spent at once; 0 for all
     */
    @Word(key = "charges", help = "It spends the charges of an item, such as a wand, or so many potions of a kind.")
    record Charges(
            int cost, String item, int held, @Nullable Dice eachMore, int atMost) implements Limit {
        public static final int MOST = 1_000_000;

        public Charges {
            Checks.between(cost, 0, 100, "The cost in charges");
            cost = Math.max(1, cost);
            item = Checks.optionalName(item);
            Checks.between(held, 0, MOST, "The number of charges");
            Checks.between(atMost, 0, 100, "The most charges spent at once");
        }
    }

    @Word(key = "spends", help = "It spends so many of the uses or points of another feature, such as Ki.")
    record Spends(String from, int cost) implements Limit {
        public Spends {
            from = Checks.name(from, "the feature whose uses it spends");
            Checks.between(cost, 0, 100, "The cost");
            cost = Math.max(1, cost);
        }
    }

    @Word(key = "shared-with", help = "It spends the uses or the recharge of another feature.")
    record SharedWith(String feature) implements Limit {
        public SharedWith {
            feature = Checks.name(feature, "the feature whose uses it shares");
        }
    }
}
