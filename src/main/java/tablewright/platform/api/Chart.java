package tablewright.platform.api;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tablewright.rules.forecast.Spread;

/** A small bar chart of how a number falls out. The rarest twentieth is in its last bar. */
public record Chart(String caption, List<Column> columns) {
    private static final int MOST_COLUMNS = 12;
    private static final int WIDTH = 300;
    private static final int HEIGHT = 60;
    private static final int HEADROOM = 14;

    /** The figures are for a drawing 300 wide, whose bars stand on a line at 74. */
    public record Column(String label, double chance, int x, int width, int height) {
        public int y() {
            return HEADROOM + HEIGHT - height;
        }

        public int middle() {
            return x + width / 2;
        }

        public int over() {
            return y() - 3;
        }

        public String percent() {
            return Chart.percent(chance);
        }
    }

    /** Never says 0% or 100% of something that can go the other way. */
    public static String percent(double chance) {
        long rounded = Math.round(100 * chance);
        if (rounded == 0 && chance > 0) return "<1%";
        return rounded == 100 && chance < 1 ? ">99%" : rounded + "%";
    }

    /** Values are shown in whole {@code unit}s, such as 5 days to the workweek. */
    public static Chart of(String caption, Spread spread, int unit) {
        int first = Math.floorDiv(spread.least() + unit - 1, unit);
        int last = Math.floorDiv(spread.within(0.95) + unit - 1, unit);
        int step = (last - first) / MOST_COLUMNS + 1;
        int count = (last - first) / step + 1;
        var chances = new double[count];
        var labels = new String[count];
        for (int i = 0; i < count; i++) {
            int from = first + i * step;
            int to = (from + step - 1) * unit;
            boolean open = i == count - 1 && spread.chanceOf(to + 1, Integer.MAX_VALUE) > 0;
            chances[i] = spread.chanceOf((from - 1) * unit + 1, open ? Integer.MAX_VALUE : to);
            labels[i] = from + (open ? "+" : "");
        }
        double tallest = Arrays.stream(chances).max().orElseThrow();
        int pitch = Math.min(WIDTH / count, WIDTH / 5);
        return new Chart(
                step == 1 ? caption : caption + ", in steps of " + step,
                IntStream.range(0, count)
                        .mapToObj(i -> new Column(labels[i], chances[i], i * pitch + 1, pitch - 2, (int)
                                Math.ceil(HEIGHT * chances[i] / tallest)))
                        .toList());
    }

    /** For those who cannot see it. */
    public String description() {
        return columns.stream()
                .map(it -> it.label() + ": " + it.percent())
                .collect(Collectors.joining(", ", caption + ". ", "."));
    }
}
