package tablewright.rules.forecast;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How a whole number fell out over many runs: its values in rising order, each with its chance. */
public record Spread(List<Share> shares) {
    public record Share(int value, double chance) {}

    public double mean() {
        return shares.stream().mapToDouble(it -> it.value() * it.chance()).sum();
    }

    public int least() {
        return shares.get(0).value();
    }

    /** The value that this part of the runs stays within. */
    public int within(double part) {
        double soFar = 0;
        for (var share : shares) {
            soFar += share.chance();
            if (soFar >= part) {
                return share.value();
            }
        }
        return shares.get(shares.size() - 1).value();
    }

    /** The chance of a value from the first to the last, both included. */
    public double chanceOf(int first, int last) {
        return shares.stream()
                .filter(it -> it.value() >= first && it.value() <= last)
                .mapToDouble(Share::chance)
                .sum();
    }

    /** Counts runs, in any order. It grows with the number of different values alone. */
    public static final class Counter {
        private final Map<Integer, int[]> counts = new HashMap<>();
        private int runs;

        public void count(int value) {
            count(value, 1);
        }

        private void count(int value, int times) {
            counts.computeIfAbsent(value, it -> new int[1])[0] += times;
            runs += times;
        }

        void add(Counter other) {
            other.counts.forEach((value, times) -> count(value, times[0]));
        }

        public Spread spread() {
            return new Spread(counts.entrySet().stream()
                    .map(it -> new Share(it.getKey(), (double) it.getValue()[0] / runs))
                    .sorted(Comparator.comparingInt(Share::value))
                    .toList());
        }
    }
}
