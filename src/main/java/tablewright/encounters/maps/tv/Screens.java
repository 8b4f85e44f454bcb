package tablewright.encounters.maps.tv;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.Spectators;
import tablewright.encounters.fights.views.Glance;
import tablewright.encounters.fights.views.LogLine;
import tablewright.encounters.fights.views.PlayerView;

/** Draws the TV screen. It is never told who is looking, so the DM's browser gets what a player's does. */
@ApplicationScoped
class Screens {
    private static final String NO_FIGHT = "none";
    private static final int LINES_SHOWN = 12;

    @Inject
    Spectators spectators;

    /** {@code home} is the address under which the images are, and {@code stamp} stands for all that is shown. */
    public record Screen(
            String home,
            String stamp,
            long fightId,
            @Nullable PlayerView view) {
        public List<LogLine> lines() {
            var lines = view == null
                    ? List.<LogLine>of()
                    : view.log().stream().filter(it -> !it.undone()).toList();
            return lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size());
        }

        public @Nullable Glance active() {
            return view == null
                    ? null
                    : view.order().stream().filter(Glance::active).findFirst().orElse(null);
        }
    }

    @CheckedTemplate(basePath = "encounters/maps")
    static class Templates {
        static native TemplateInstance tv(Screen screen, String path, boolean signedIn, boolean dm);

        static native TemplateInstance screen(Screen screen);
    }

    TemplateInstance page(long campaignId, String home, String path, boolean dm) {
        return Templates.tv(screen(campaignId, home), path, !home.equals(path), dm);
    }

    /** No content while the screen that was {@code seen} is still right. */
    Response update(long campaignId, String home, @Nullable String seen) {
        var now = spectators.latest(campaignId).map(id -> stamp(id, spectators.revision(id)));
        return now.orElse(NO_FIGHT).equals(seen)
                ? Response.noContent().build()
                : Response.ok(Templates.screen(screen(campaignId, home))).build();
    }

    private Screen screen(long campaignId, String home) {
        return spectators
                .latest(campaignId)
                .map(id -> spectators.board(campaignId, id))
                .map(board -> new Screen(home, stamp(board.id(), board.revision()), board.id(), board.view()))
                .orElseGet(() -> new Screen(home, NO_FIGHT, 0, null));
    }

    private static String stamp(long fightId, long revision) {
        return fightId + "-" + revision;
    }
}
