package tablewright.platform.api;

import io.quarkus.qute.RawString;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Markdown with tables, as HTML that is safe on a page: any HTML in it stays text, and no link runs a script. */
public final class Markdown {
    /** Marks nested deeper than this are left as text. */
    private static final int DEEPEST = 30;

    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder()
            .extensions(TABLES)
            .maxOpenBlockParsers(DEEPEST)
            .maxInlineNesting(DEEPEST)
            .build();
    private static final HtmlRenderer HTML = HtmlRenderer.builder()
            .extensions(TABLES)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .build();

    /** What marks text up anywhere, what does so at the start of a line, and what makes a link of a bare address. */
    private static final Pattern MARK =
            Pattern.compile("[\\\\`*_\\[\\]<>#|~&$@]|^[-+=]|(?<=^\\d{1,9})[.)]|:(?=//)|(?i)(?<=www)\\.");

    private Markdown() {}

    public static RawString html(String markdown) {
        return new RawString(HTML.render(PARSER.parse(markdown)));
    }

    /** One line of Markdown that shows just this text. */
    public static String literal(String text) {
        return MARK.matcher(text.replaceAll("\\R", " ").strip()).replaceAll("\\\\$0");
    }
}
