package tablewright.rules.content.feature;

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
            Checks.between(uses, 1, 100, "The number of uses");
        }
    }

    @Word(key = "per-rest", help = "So many uses between rests.")
    record PerRest(int uses) implements Limit {
        public PerRest {
            Checks.between(uses, 1, 100, "The number of uses");
        }
    }

    @Word(key = "once-a-turn", help = "At most once in each turn, its own or another's.")
    record OnceATurn() implements Limit {}

    @Word(key = "shared-with", help = "It spends the uses or the recharge of another feature.")
    record SharedWith(String feature) implements Limit {
        public SharedWith {
            feature = Checks.name(feature, "the feature whose uses it shares");
        }
    }
}
