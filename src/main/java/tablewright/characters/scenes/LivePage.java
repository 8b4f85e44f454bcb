package tablewright.characters.scenes;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.Happening;

/**
 * A page that keeps itself up to date.
 *
 * @param path where it asks for its changed parts
 * @param since the history's entries after this one are news to it
 */
public record LivePage(String path, long revision, long since, Parts parts) {
    @CheckedTemplate(basePath = "characters")
    static class Templates {
        static native TemplateInstance update(Membership membership, LivePage live, List<Parts.Part> changed);

        static native TemplateInstance dock(Membership membership, List<Happening> happenings);
    }

    /** For a page that is opened now: what is still waiting will be news when it finishes. */
    public static long newsAfter(List<Happening> waiting, List<Happening> recent) {
        return waiting.isEmpty()
                ? recent.stream().mapToLong(Happening::id).max().orElse(0)
                : waiting.get(0).id() - 1;
    }

    /** Adds what floats at the foot of the window: the scenes that wait, and the latest news. */
    public static void dock(
            Parts.Builder parts, Membership viewer, List<Happening> waiting, List<Happening> recent, long since) {
        var news =
                recent.stream().filter(it -> !it.isWaiting() && it.id() > since).limit(1);
        parts.add("dock", Templates.dock(viewer, waiting)).add("dock", Templates.dock(viewer, news.toList()));
    }

    public TemplateInstance update(Membership viewer, String stamps) {
        return Templates.update(viewer, this, parts.changedFrom(stamps));
    }
}
