package tablewright.rules.build.content;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tablewright.rules.dice.BadInput;

/** Arithmetic on whole numbers and names: {@code (level+1)/2}, {@code 8+pb+wis}, {@code 1+cha atleast 1}. */
final class Formula {
    private static final Pattern TOKEN = Pattern.compile("\\d{1,6}|[a-z]+|\\S");

    private final String text;
    private final Deque<String> tokens;
    private final ToIntFunction<String> names;

    private Formula(String text, List<String> tokens, ToIntFunction<String> names) {
        this.text = text;
        this.names = names;
        this.tokens = new ArrayDeque<>(tokens);
    }

    static List<String> tokensOf(String text) {
        return TOKEN.matcher(text.toLowerCase(Locale.ROOT).replace('−', '-').replace('×', '*'))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    static Stream<String> namesIn(String text) {
        return tokensOf(text).stream()
                .filter(it -> Character.isLetter(it.charAt(0)) && !it.equals("atleast") && !it.equals("atmost"));
    }

    /** {@code tokens} are those of the text. Division rounds down. */
    static int evaluate(String text, List<String> tokens, ToIntFunction<String> names) {
        var formula = new Formula(text, tokens, names);
        int value = formula.bounded();
        if (!formula.tokens.isEmpty()) throw formula.unreadable();
        return value;
    }

    private int bounded() {
        int value = sum();
        while (true) {
            if (takes("atleast")) value = Math.max(value, sum());
            else if (takes("atmost")) value = Math.min(value, sum());
            else return value;
        }
    }

    private int sum() {
        int value = product();
        while (true) {
            if (takes("+")) value += product();
            else if (takes("-")) value -= product();
            else return value;
        }
    }

    private int product() {
        int value = term();
        while (true) {
            if (takes("*")) value *= term();
            else if (takes("/")) value = Math.floorDiv(value, Math.max(1, term()));
            else return value;
        }
    }

    private int term() {
        if (takes("-")) return -term();
        if (takes("(")) {
            int value = bounded();
            if (!takes(")")) throw unreadable();
            return value;
        }
        String token = tokens.poll();
        if (token == null || !Character.isLetterOrDigit(token.charAt(0))) throw unreadable();
        return Character.isDigit(token.charAt(0)) ? Integer.parseInt(token) : names.applyAsInt(token);
    }

    private boolean takes(String token) {
        return token.equals(tokens.peek()) && tokens.poll() != null;
    }

    private BadInput unreadable() {
        return new BadInput("“" + text + "” is not a formula. Write one such as 8+pb+wis or (level+1)/2.");
    }
}
