package tablewright.exchange.imports;

import java.util.List;

/**
 * What a confirmed import did.
 *
 * @param added such as {@code 3 creatures}, or empty; likewise {@code updated}
 * @param links the first of the things that it saved
 * @param unlinked how many more there are
 */
public record Receipt(String added, String updated, List<Saved> links, int unlinked) {
    private static final int MOST_LINKS = 200;

    /** Something that was saved, and its page within the campaign. */
    public record Saved(String kind, String name, String path, boolean updated) {}

    static Receipt of(List<Saved> all) {
        return new Receipt(
                PreviewView.counted(all.stream().filter(it -> !it.updated()).map(Saved::kind)),
                PreviewView.counted(all.stream().filter(Saved::updated).map(Saved::kind)),
                all.stream().limit(MOST_LINKS).toList(),
                Math.max(0, all.size() - MOST_LINKS));
    }
}
