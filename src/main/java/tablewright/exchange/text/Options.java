package tablewright.exchange.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells out an action that offers several, as a dragon's Breath Weapons do, so that each stands by itself. */
final class Options {
    private static final Pattern OFFER = Pattern.compile("\\buses one of the following[\\w ]{0,30}[.:]?$");
    private static final Pattern OPTION = Pattern.compile("(?:[-•] ?)?(\\p{Lu}[\\p{L}' -]{2,40})[.:] (.*)");

    /** A paragraph whose heading has been read. */
    record Headed(Heading heading, Paragraph paragraph) {}

    private Options() {}

    static List<Headed> spellOut(List<Paragraph> paragraphs) {
        var all = new ArrayList<Headed>();
        for (int at = 0; at < paragraphs.size(); at++) {
            var offer = paragraphs.get(at);
            var heading = Heading.of(offer.name());
            var options = new ArrayList<Paragraph>();
            var lines = offer.text().lines().toList();
            if (offer.text().contains("following")
                    && OFFER.matcher(lines.get(0)).find()) {
                lines.stream()
                        .skip(1)
                        .map(OPTION::matcher)
                        .filter(Matcher::matches)
                        .forEach(it -> options.add(new Paragraph(offer.section(), it.group(1), it.group(2))));
                if (options.size() < lines.size() - 1) options.clear();
                // In print the options are paragraphs of their own, which share a word of the offer's name.
                while (lines.size() == 1 && at + 1 < paragraphs.size() && isOption(paragraphs.get(at + 1), heading)) {
                    options.add(paragraphs.get(++at));
                }
            }
            if (options.isEmpty()) all.add(new Headed(heading, offer));
            var limit = heading.limit();
            for (var option : options) {
                var own = Heading.of(option.name()).limited(limit);
                all.add(new Headed(own, option));
                if (limit != null && !limit.has("shared-with")) limit = Nodes.of("shared-with", own.name());
            }
        }
        return all;
    }

    private static boolean isOption(Paragraph next, Heading offer) {
        return !next.name().contains("(") && !Collections.disjoint(Names.words(next.name()), Names.words(offer.name()));
    }
}
