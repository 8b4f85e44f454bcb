package tablewright.rules.build.content;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tablewright.rules.content.Lists;

/**
 * A talent whose figures follow its bearer: written out with {@code $(formula)} in place of any number or dice.
 *
 * <p>A formula may name a column, which holds a value from each of some levels on.
 */
public final class ScaledTalent implements Function<Stature, Talent> {
    private static final Pattern FORMULA = Pattern.compile("\\$\\(((?:[^()]|\\([^()]*\\))*)\\)");
    private static final int MOST_KEPT = 500;

    private final String written;
    private final List<String> formulas;
    private final Map<String, List<String>> tokens = new HashMap<>();
    private final Map<String, TreeMap<Integer, String>> columns = new HashMap<>();
    private final Function<String, Talent> reader;
    private final Map<List<String>, Talent> made = new ConcurrentHashMap<>();

    /** The reader is given the text with its formulas worked out. */
    public ScaledTalent(String written, Map<String, Map<Integer, String>> columns, Function<String, Talent> reader) {
        this.written = written;
        this.formulas = FORMULA.matcher(written)
                .results()
                .map(it -> it.group(1))
                .distinct()
                .toList();
        formulas.forEach(it -> tokens.put(it, Formula.tokensOf(it)));
        this.reader = reader;
        columns.forEach((name, cells) -> this.columns.put(name, new TreeMap<>(cells)));
    }

    /** All that the formulas in a text ask about. */
    public static Stream<String> namesIn(String written) {
        return FORMULA.matcher(written).results().flatMap(it -> Formula.namesIn(it.group(1)));
    }

    @Override
    public Talent apply(Stature bearer) {
        var values = Lists.map(formulas, it -> value(it, bearer));
        if (made.size() > MOST_KEPT) made.clear();
        return made.computeIfAbsent(
                values,
                key -> reader.apply(FORMULA.matcher(written)
                        .replaceAll(it -> Matcher.quoteReplacement(values.get(formulas.indexOf(it.group(1)))))
                        .replace("+-", "-")));
    }

    private String value(String formula, Stature bearer) {
        return cell(formula, bearer)
                .orElseGet(() -> Integer.toString(Formula.evaluate(
                        formula,
                        Objects.requireNonNull(tokens.get(formula)),
                        name -> cell(name, bearer).map(Integer::parseInt).orElseGet(() -> bearer.valueOf(name)))));
    }

    /** Below a column's first level, its first value holds. */
    private Optional<String> cell(String name, Stature bearer) {
        return Optional.ofNullable(columns.get(name))
                .map(it -> Objects.requireNonNullElse(it.floorEntry(bearer.level()), it.firstEntry())
                        .getValue());
    }
}
