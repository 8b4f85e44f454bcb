package tablewright.testing;

import java.util.regex.Pattern;

/** Picks values out of pages. */
public final class Html {
    private Html() {}

    /** The first group of the first match, which must exist. */
    public static String find(String html, Pattern pattern) {
        var match = pattern.matcher(html);
        if (!match.find()) throw new AssertionError("No " + pattern + " in:\n" + html);
        return match.group(1);
    }

    public static String find(String html, String regex) {
        return find(html, Pattern.compile(regex));
    }
}
