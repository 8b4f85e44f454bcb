package tablewright.benchmarks.drills;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.Future;
import java.net.URLEncoder;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;
import tablewright.testing.Html;

/** Six screens on one fight. The DM's answers each question with its first option, for whoever is asked. */
final class LiveTable {
    private static final Pattern QUESTION = Pattern.compile("name=\"question\" value=\"([^\"]+)");
    private static final Pattern CHOICE = Pattern.compile("name=\"choice\" value=\"([^\"]+)");

    private final Screen.Wire wire;
    private final List<Screen> screens;
    private final Screen dm;
    private String next = "";
    private long dueAt;
    private int underWay;
    private boolean commandIsOut;
    private long announcedToDm;

    LiveTable(Screen.Wire wire, Seating seating) {
        this.wire = wire;
        screens = seating.browsers().stream()
                .map(browser -> new Screen(wire, seating.fight(), browser))
                .toList();
        dm = screens.get(0);
    }

    Future<Void> open() {
        return Future.all(screens.stream()
                        .map(screen -> screen.wholeBoard()
                                .onSuccess(board -> next = screen == dm ? commandFor(board) : next)
                                .compose(board -> screen.listen(revision -> refresh(screen, revision))))
                        .toList())
                .mapEmpty();
    }

    /** Time is counted from when the command fell due, so a driver that is held up hides nothing. */
    void play(long due) {
        if (isBusy()) {
            wire.tally().get().skipped++;
            return;
        }
        dueAt = due;
        underWay++;
        wire.tally().get().commands++;
        commandIsOut = true;
        dm.command(next)
                .recover(failure -> dm.wholeBoard())
                .onSuccess(board -> next = commandFor(board))
                .onComplete(done -> {
                    commandIsOut = false;
                    if (dm.isBehind(announcedToDm)) refresh(dm, announcedToDm);
                    underWay--;
                });
    }

    /** As on the page, a screen that has sent a command waits for its answer, and fetches only if that is too old. */
    private void refresh(Screen screen, long revision) {
        if (screen == dm && commandIsOut) {
            announcedToDm = revision;
            return;
        }
        long since = dueAt;
        underWay++;
        screen.fetch(revision).onComplete(done -> {
            underWay--;
            if (screen != dm) wire.tally().get().nanos.add(System.nanoTime() - since);
        });
    }

    boolean isBusy() {
        return underWay > 0;
    }

    /** How many screens show an older board than the server has. */
    Future<Long> behind() {
        return Future.all(screens.stream().map(Screen::isCurrent).toList())
                .map(all -> all.<Boolean>list().stream().filter(it -> !it).count());
    }

    /** A fight that is over is taken back a step, and so goes on. */
    private static String commandFor(String board) {
        if (!board.contains("name=\"question\"")) return "type=undo";
        return "type=answer&question=" + URLEncoder.encode(Html.find(board, QUESTION), UTF_8) + "&choice="
                + URLEncoder.encode(Parser.unescapeEntities(Html.find(board, CHOICE), true), UTF_8);
    }
}
