package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.core.Response;
import tablewright.platform.api.Download;
import tablewright.platform.api.Markdown;
import tablewright.platform.api.Viewer;

/** A fight's whole log as Markdown, with the lines that its reader may see. */
@ApplicationScoped
class FightTranscripts {
    @Inject
    Fights fights;

    @Inject
    FightLog log;

    Response of(Viewer viewer, long fightId) {
        var place = fights.placeOf(viewer, fightId);
        String name = place.isDm()
                ? fights.forDm(place).name()
                : fights.forPlayer(place).name();
        var text = new StringBuilder("# " + Markdown.literal(name) + "\n");
        int rounds = log.rounds(fightId, place.isDm());
        for (int round = 1; round <= rounds; round++) {
            var lines = log.round(fightId, round, place.isDm());
            if (!lines.isEmpty()) text.append("\n## Round ").append(round).append("\n\n");
            lines.forEach(line -> text.append("- ")
                    .append(Markdown.literal(line.text()))
                    .append(line.secret() ? " *(secret)*" : "")
                    .append(line.undone() ? " *(undone)*" : "")
                    .append('\n'));
        }
        return Download.of(name + " log", "md", Download.MARKDOWN, text.toString());
    }
}
