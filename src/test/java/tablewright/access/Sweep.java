package tablewright.access;

import io.quarkus.arc.Arc;
import io.quarkus.vertx.http.HttpServer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tablewright.access.RouteTable.Row;

/** Sends every row of the table as every role, once for all the tests that read the answers. */
final class Sweep {
    /** Why a request was sent. */
    enum Purpose {
        SERVED,
        REFUSED,
        /** With an id from the neighboring campaign. */
        FOREIGN,
        /** With markup for one parameter of its query. */
        MARKUP
    }

    /** {@code detail} names what was swapped. */
    record Try(Row row, String role, Purpose purpose, String detail, Message sent, Answer answer, List<String> sql) {
        @Override
        public String toString() {
            return row.request() + " as " + role + " " + detail + ": " + answer;
        }
    }

    private static Sweep done;

    final RouteTable table = new RouteTable();
    final StockedCampaign campaign;

    /** Larger than the campaign, and meant to stay as it is. */
    final StockedCampaign neighbor;

    /** The texts that the campaign was stocked with. */
    final Map<String, String> stockedTexts;

    final List<Try> tries = new ArrayList<>();
    final List<Try> neighborBefore;
    final List<Try> neighborAfter;
    final List<Try> beforeSecrets;
    final List<Try> afterSecrets;

    /** Rows whose own preparations failed. */
    final List<String> broken = new ArrayList<>();

    static synchronized Sweep get() {
        if (done == null) done = new Sweep();
        return done;
    }

    private Sweep() {
        int port = Arc.container().select(HttpServer.class).get().getPort();
        var host = new Participant("http://localhost:" + port, "Owner", "the owner's password").signIn();
        campaign = new StockedCampaign(table, host);
        stockedTexts = new LinkedHashMap<>(campaign.texts);
        neighbor = new StockedCampaign(table, host);
        neighbor.enlarge();
        neighbor.enlarge();
        neighborBefore = readAll(neighbor, "dm");

        table.rows().stream().filter(Row::reads).forEach(this::tryAsEverybody);
        beforeSecrets = tries.stream()
                .filter(it -> it.purpose() == Purpose.SERVED && it.role().equals("player") && isSteady(it.row()))
                .toList();
        table.secretChanges.forEach(campaign::carryOut);
        afterSecrets = readAll(campaign, "player");
        table.rows().stream().filter(row -> !row.reads()).forEach(this::tryAsEverybody);

        neighborAfter = readAll(neighbor, "dm");
    }

    /** Whether it gives the same bytes until the campaign changes. Editors and forecasts use chance, and archives the time. */
    private static boolean isSteady(Row row) {
        var target = row.request().target();
        return row.reads()
                && target.matches(".*(\\$C|/fights/|/characters/|/tv/).*")
                && !target.matches(".*(\\$\\+|/editor/|forecast|/export$|/export/file).*");
    }

    private List<Try> readAll(StockedCampaign in, String role) {
        var answers = new ArrayList<Try>();
        for (var row : table.rows()) {
            if (isSteady(row) && row.served().contains(role)) {
                noting(row, () -> {
                    var ready = new Attempt(in, role).prepare(row.request());
                    answers.add(send(in, row, ready, role, Purpose.SERVED, Map.of()));
                });
            }
        }
        return answers;
    }

    /** The refusals come first, with the very request that then succeeds, so none of them is due to bad input. */
    private void tryAsEverybody(Row row) {
        var served = row.served();
        var first = served.isEmpty() ? "dm" : served.get(0);
        noting(row, () -> {
            var ready = new Attempt(campaign, first).prepare(row.request());
            for (var role : row.audience().refused()) {
                tries.add(send(campaign, row, ready, role, Purpose.REFUSED, Map.of()));
            }
            swapIds(row, ready);
            for (var role : served) {
                var own = role.equals(first) ? ready : new Attempt(campaign, role).prepare(row.request());
                var sent = send(campaign, row, own, role, Purpose.SERVED, Map.of());
                tries.add(sent);
                if (sent.answer().isSuccess()) own.tidyUp(sent.answer());
            }
            if (!served.isEmpty()) searchForMarkup(row, served.get(served.size() - 1));
        });
    }

    private void swapIds(Row row, Attempt.Ready ready) {
        var role = row.audience() == Audience.AUTHOR ? "player" : "dm";
        row.request().values().stream()
                .map(it -> it.group(2))
                .distinct()
                .filter(name ->
                        table.made.containsKey(name) && !neighbor.thing(name).equals(campaign.thing(name)))
                .forEach(name -> tries.add(
                        send(campaign, row, ready, role, Purpose.FOREIGN, Map.of(name, neighbor.thing(name)))));
    }

    private void searchForMarkup(Row row, String role) {
        var target = row.request().target();
        if (!row.reads() || target.startsWith("/api") || !target.contains("?")) return;
        for (var parameter : target.split("\\?", 2)[1].split("&", -1)) {
            var name = parameter.split("=", 2)[0];
            // A live page's stream would never end.
            if (name.equals("seen")) continue;
            var request = row.request().at(target.replace(parameter, name + "=$text"));
            tries.add(
                    send(campaign, row, new Attempt(campaign, role).prepare(request), role, Purpose.MARKUP, Map.of()));
        }
    }

    private static Try send(
            StockedCampaign in, Row row, Attempt.Ready ready, String role, Purpose purpose, Map<String, String> swap) {
        var message = ready.message(role, swap);
        var person = in.person(role).readyFor(message);
        Statements.take();
        var answer = person.send(message);
        var sql = Statements.take();
        if (purpose == Purpose.SERVED && row.reads() && sql.size() > row.statements()) {
            // Other tests' campaigns may have crowded this one out of a cache.
            person.send(message);
            sql = Statements.take();
        }
        return new Try(row, role, purpose, String.join("", swap.keySet()), message, answer, sql);
    }

    private void noting(Row row, Runnable work) {
        try {
            work.run();
        } catch (AssertionError | IllegalArgumentException failure) {
            var words = failure.getMessage();
            broken.add(row.request() + ": " + words.substring(0, Math.min(words.length(), 400)));
        }
    }
}
