package tablewright.exchange.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;

/** Brings text from PDFs, web pages and other tools to plain characters. */
public final class Prose {
    private static final Pattern PDF_HYPHEN = Pattern.compile("-\\u00ad?\\u2010");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cf}\\p{Cc}\\p{Cs}&&[^\\s]]");
    private static final Pattern DASH = Pattern.compile("[\\u2010-\\u2013\\u2212]");
    private static final Pattern SPACES = Pattern.compile("[\\h\\x0B\\f\\r]{2,}+|[\\t\\x0B\\f\\r]");

    private Prose() {}

    /** One kind of dash, quote and space, and no ligatures or unseen characters. Line ends stay. */
    public static String clean(String text) {
        var plain = text;
        boolean ascii = isPlainAscii(text);
        if (ascii && !text.contains("  ")) return text.strip();
        if (!ascii) {
            plain = Normalizer.normalize(plain, Normalizer.Form.NFKC);
            plain = UNSEEN.matcher(PDF_HYPHEN.matcher(plain).replaceAll("-")).replaceAll("");
            plain = DASH.matcher(plain)
                    .replaceAll("-")
                    .replace('\u2044', '/')
                    .replace('\u2028', '\n')
                    .replace('\u2029', '\n')
                    .replace('\u2018', '\'')
                    .replace('\u2019', '\'')
                    .replace('\u201c', '"')
                    .replace('\u201d', '"');
        }
        return SPACES.matcher(plain).replaceAll(" ").strip();
    }

    /** The text of HTML, with a line for each paragraph, list item and row. */
    public static String ofHtml(String html) {
        if (html.indexOf('<') < 0 && html.indexOf('&') < 0) return clean(html);
        var page = Jsoup.parseBodyFragment(html);
        page.select("p, div, li, tr, section, h1, h2, h3, h4, h5, h6")
                .forEach(block -> block.prependText("\n").appendText("\n"));
        page.select("td, th").forEach(cell -> cell.appendText(" "));
        return page.wholeText()
                .lines()
                .map(Prose::clean)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    /** At most so long, with an ellipsis where it was cut. */
    public static String shortened(String text, int longest) {
        if (text.length() <= longest) return text;
        int end = Character.isHighSurrogate(text.charAt(longest - 2)) ? longest - 2 : longest - 1;
        return text.substring(0, end) + "…";
    }

    private static boolean isPlainAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (letter > '~' || (letter < ' ' && letter != '\n')) return false;
        }
        return true;
    }

    static List<String> sentences(String text) {
        var sentences = new ArrayList<String>();
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at < text.length() && !partsSentences(text, at)) continue;
            String sentence = text.substring(start, at).strip();
            if (!sentence.isEmpty()) sentences.add(sentence);
            start = at + 1;
        }
        return sentences;
    }

    private static boolean partsSentences(String text, int at) {
        if (text.charAt(at) != ' ') return text.charAt(at) == '\n';
        return at > 0
                && at + 1 < text.length()
                && ".!?".indexOf(text.charAt(at - 1)) >= 0
                && (text.charAt(at + 1) == '(' || Character.isUpperCase(text.codePointAt(at + 1)));
    }
}
