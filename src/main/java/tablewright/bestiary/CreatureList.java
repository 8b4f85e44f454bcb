package tablewright.bestiary;

import jakarta.ws.rs.core.UriBuilder;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.rules.content.Size;
import tablewright.rules.sheet.SheetRules;

/**
 * One page of the list of creatures, and what its filters offer.
 *
 * @param total how many match, on all pages
 */
public record CreatureList(
        TypedSearch search, List<CreatureSheet> rows, int total, List<String> types, SheetRules rules) {
    static final int PAGE = 100;

    private static final List<String> CHALLENGES = Stream.concat(
                    Stream.of("0", "1/8", "1/4", "1/2"),
                    IntStream.rangeClosed(1, 30).mapToObj(Integer::toString))
            .toList();

    public List<String> challenges() {
        return CHALLENGES;
    }

    public List<Size> sizes() {
        return List.of(Size.values());
    }

    public int longestQuery() {
        return CreatureQuery.MAX_LENGTH;
    }

    /** The offset of the next page, or 0 after the last. */
    public int next() {
        int next = search.skipped() + rows.size();
        return next < total ? next : 0;
    }

    /** The same search, from the next page on. */
    public String nextQuery() {
        return UriBuilder.fromUri("?q={q}&minChallenge={min}&maxChallenge={max}&type={type}&size={size}"
                        + "&source={source}&sort={sort}&offset={offset}")
                .build(
                        search.q,
                        search.minChallenge,
                        search.maxChallenge,
                        search.type,
                        search.size,
                        search.source,
                        search.sort,
                        next())
                .toString();
    }
}
