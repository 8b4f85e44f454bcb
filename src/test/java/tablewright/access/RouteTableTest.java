package tablewright.access;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import tablewright.access.Sweep.Purpose;
import tablewright.access.Sweep.Try;

/** Holds every route to its row in {@code src/test/resources/routes}. */
@QuarkusTest
class RouteTableTest {
    private static final Pattern SECRET = Pattern.compile("psst[a-z]+");

    @Test
    void everyRouteHasARow() {
        var routes = Route.all();
        var tried = Sweep.get().tries.stream()
                .filter(it ->
                        it.purpose() == Purpose.SERVED || it.row().served().isEmpty())
                .flatMap(it -> Route.serving(it.sent(), routes).stream())
                .collect(Collectors.toSet());

        assertThat(routes).hasSizeGreaterThan(400);
        assertNone("have no row", routes.stream().filter(it -> !tried.contains(it)));
    }

    @Test
    void thoseWhoMayUseARouteAreServed() {
        assertNone("could not be prepared or tidied up", Sweep.get().broken.stream());
        assertNone("failed", tries(Purpose.SERVED).filter(it -> !it.answer().isSuccess()));
    }

    @Test
    void everybodyElseIsRefused() {
        assertNone("were not refused", tries(Purpose.REFUSED).filter(it -> !isRefusal(it)));
    }

    /** Somebody outside a campaign must not even learn that it exists. */
    private static boolean isRefusal(Try tried) {
        int status = tried.answer().status();
        var audience = tried.row().audience();
        if (audience == Audience.NOBODY) return status == 404;
        return switch (tried.role()) {
            case "stranger" ->
                tried.sent().isApi() ? status == 401 : tried.answer().redirect().startsWith("/sign-in");
            case "outsider", "removed" -> status == (audience == Audience.HOST ? 403 : 404);
            default ->
                audience == Audience.HOST
                        ? status == 403
                        : List.of(403, 404, 409).contains(status);
        };
    }

    @Test
    void anotherCampaignsIdsOpenNothingAndChangeNothing() {
        var sweep = Sweep.get();

        assertNone("were not refused", tries(Purpose.FOREIGN).filter(it -> {
            int status = it.answer().status();
            return status >= 500 || (status < 400 && !it.row().lenient());
        }));
        assertNone(
                "show the other campaign",
                sweep.tries.stream()
                        .filter(it -> it.row().audience() != Audience.HOST)
                        .filter(it -> it.answer().body().matches("(?s).*" + sweep.neighbor.mark + "\\d+(<|&lt;)zz.*")));
        assertNone("changed", differences(sweep.neighborBefore, sweep.neighborAfter));
    }

    @Test
    void secretsReachTheDmAndNobodyElse() {
        var tries = Sweep.get().tries;
        var invitation = tries(Purpose.SERVED)
                .filter(it -> it.row().request().target().equals("$C/people")
                        && it.role().equals("dm"))
                .findFirst()
                .orElseThrow()
                .answer()
                .pick("/join/(\\w+)");

        assertNone(
                "tell a secret",
                tries.stream()
                        .filter(it -> !it.role().equals("dm") && !it.role().equals("host"))
                        .filter(it -> it.answer().body().contains(invitation)
                                || secretsIn(it.answer().body())
                                        .anyMatch(secret -> !it.sent().target().contains(secret))));
        var toldTheDm = tries.stream()
                .filter(it -> it.role().equals("dm"))
                .flatMap(it -> secretsIn(it.answer().body()))
                .collect(Collectors.toSet());
        assertNone(
                "are on no page of the DM's, so nothing is proved of them",
                Sweep.get().table.stocking.stream()
                        .flatMap(it -> secretsIn(it.request().body()))
                        .filter(it -> !toldTheDm.contains(it)));
    }

    @Test
    void secretChangesLeaveEveryByteOfAPlayersAnswers() {
        assertNone("changed", differences(Sweep.get().beforeSecrets, Sweep.get().afterSecrets));
    }

    @Test
    void markupAndTemplateSyntaxComeBackAsText() {
        var sweep = Sweep.get();
        // Scripts put a stream's events into the page as HTML, but a refusal as text.
        var pages = sweep.tries.stream()
                .filter(it -> it.answer().isHtml() || it.answer().body().matches("(?s)event:(?!refused).*"))
                .toList();

        assertNone("failed", tries(Purpose.MARKUP).filter(it -> it.answer().status() >= 500));
        assertNone(
                "have markup that is not escaped, or is escaped twice",
                pages.stream()
                        .filter(it -> Stream.of("<zz", "zz&gt;\"", "&amp;lt;zz")
                                .anyMatch(it.answer().body()::contains)));
        var whole = Pattern.compile(sweep.campaign.mark + "\\d+" + Pattern.quote(StockedCampaign.MARKUP));
        var shown = pages.stream()
                .filter(it -> it.purpose() == Purpose.SERVED)
                .flatMap(it -> whole.matcher(Parser.unescapeEntities(it.answer().body(), false))
                        .results())
                .map(MatchResult::group)
                .collect(Collectors.toSet());
        assertNone(
                "typed a text that no page shows whole",
                sweep.stockedTexts.entrySet().stream().filter(it -> !shown.contains(it.getKey())));
    }

    @Test
    void everyAnswerForbidsInlineScriptAndNoPageHasAny() {
        assertNone("lack a strict policy", Sweep.get().tries.stream().filter(it -> {
            var policy = it.answer().header("Content-Security-Policy");
            return !policy.startsWith("default-src 'self';")
                    || policy.contains("unsafe")
                    || !it.answer().header("X-Content-Type-Options").equals("nosniff");
        }));
        var inline = Pattern.compile("<script(?![^>]* src=)|<style|<[^<>]* (style|on[a-z]+|hx-on[\\w:-]*)=\"");
        assertNone(
                "have inline script or style",
                tries(Purpose.SERVED)
                        .filter(it -> it.answer().isHtml()
                                && inline.matcher(it.answer().body()).find()));
    }

    @Test
    void uploadsAreServedOnlyAsImages() {
        var images = tries(Purpose.SERVED)
                .filter(it -> it.row().reads() && it.sent().target().matches(".*/(map-images/\\w+|map/image)"));

        assertThat(images.map(it -> it.answer().header("Content-Type"))).containsOnly("image/jpeg");
    }

    @Test
    void noRouteRunsMoreStatementsThanItsRowAllowsHoweverLargeTheCampaign() {
        assertNone(
                "run too many statements",
                Stream.concat(tries(Purpose.SERVED), Sweep.get().neighborAfter.stream())
                        .filter(it -> it.sql().size() > it.row().statements())
                        .map(it -> it.row().request() + " as " + it.role() + " ran "
                                + it.sql().size()));
    }

    private static Stream<Try> tries(Purpose purpose) {
        return Sweep.get().tries.stream().filter(it -> it.purpose() == purpose);
    }

    private static Stream<String> secretsIn(String text) {
        return SECRET.matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group);
    }

    /** Each names its row, and shows where the two answers part. */
    private static Stream<String> differences(List<Try> before, List<Try> after) {
        assertThat(after).hasSameSizeAs(before).hasSizeGreaterThan(50);
        return IntStream.range(0, before.size()).boxed().flatMap(i -> {
            var was = before.get(i).answer().body();
            var now = after.get(i).answer().body();
            int at = Arrays.mismatch(was.toCharArray(), now.toCharArray());
            return at < 0
                    ? Stream.empty()
                    : Stream.of(before.get(i).row().request() + ": " + around(was, at) + " → " + around(now, at));
        });
    }

    private static String around(String text, int at) {
        return text.substring(Math.max(0, at - 50), Math.min(text.length(), at + 50));
    }

    private static void assertNone(String what, Stream<?> found) {
        var lines = found.map(it -> it.toString().replace('\n', ' ')).distinct().toList();
        assertThat(lines.size())
                .withFailMessage(() -> "These " + what + ":\n" + String.join("\n", lines))
                .isZero();
    }
}
