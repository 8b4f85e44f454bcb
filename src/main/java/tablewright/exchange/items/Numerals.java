package tablewright.exchange.items;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Rewrites the numbers of one table with a decimal point, however its author wrote them. */
final class Numerals {
    private static final int LONGEST = 80;
    private static final Pattern NUMBER = Pattern.compile("\\d+(?:(?:[.,'’]|[ \\u202F](?=\\d{3}(?!\\d)))\\d+)+");
    private static final Pattern FULL_WIDTH = Pattern.compile("[０-９．，]+");
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d(?:[.,]\\d+)?[eE][-+]?\\d{1,2}");
    private static final Pattern EITHER_WAY = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern WITH_POINT = Pattern.compile("(?:\\d+|[1-9]\\d{0,2}(?:,\\d{3})+)(?:\\.\\d+)?");
    private static final Pattern WITH_COMMA = Pattern.compile("(?:\\d+|[1-9]\\d{0,2}(?:\\.\\d{3})+)(?:,\\d+)?");

    private final boolean decimalComma;
    private final boolean doubtful;

    /** {@code 1,500} goes the way of the table's other numbers. */
    Numerals(List<String> cells, boolean continental) {
        var telling = cells.stream()
                .flatMap(Numerals::numbers)
                .filter(it -> !EITHER_WAY.matcher(it).matches())
                .toList();
        boolean commas = telling.stream()
                .anyMatch(it -> !WITH_POINT.matcher(it).matches()
                        && WITH_COMMA.matcher(it).matches());
        boolean points = telling.stream()
                .anyMatch(it -> WITH_POINT.matcher(it).matches()
                        && !WITH_COMMA.matcher(it).matches());
        decimalComma = commas && !points;
        doubtful = commas == points && (commas || continental);
    }

    String plain(String cell) {
        if (cell.length() > LONGEST) return cell;
        String narrow =
                FULL_WIDTH.matcher(cell).replaceAll(it -> Normalizer.normalize(it.group(), Normalizer.Form.NFKC));
        if (SCIENTIFIC.matcher(narrow).matches()) return new BigDecimal(narrow.replace(',', '.')).toPlainString();
        return NUMBER.matcher(narrow).replaceAll(it -> number(bare(it.group())));
    }

    /** Whether it could be a thousand times more or less, for all that the table shows. */
    boolean isInDoubt(String cell) {
        return doubtful && numbers(cell).anyMatch(it -> EITHER_WAY.matcher(it).matches());
    }

    private String number(String written) {
        boolean comma = WITH_COMMA.matcher(written).matches();
        boolean point = WITH_POINT.matcher(written).matches();
        if (comma && (decimalComma || !point)) return written.replace(".", "").replace(',', '.');
        return point ? written.replace(",", "") : written;
    }

    private static Stream<String> numbers(String cell) {
        return cell.length() > LONGEST
                ? Stream.empty()
                : NUMBER.matcher(cell).results().map(it -> bare(it.group()));
    }

    private static String bare(String number) {
        return number.replaceAll("['’ \\u202F]", "");
    }
}
