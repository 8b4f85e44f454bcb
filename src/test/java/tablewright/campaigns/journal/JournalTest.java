package tablewright.campaigns.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import tablewright.testing.Group;

@QuarkusTest
class JournalTest {
    private final Group group = Group.create();

    @Test
    void aSecretNoteChangesNothingThatAPlayerGets() {
        var player = group.join();
        write("The ford", "Safe by day.", true);
        Supplier<List<String>> seen = () -> List.of(
                player.page().get(group.page("")).asString(),
                player.page().get(group.page("/journal?q=Ves")).asString(),
                player.page().get(group.page("/calendar")).asString(),
                player.api().get(group.api("/journal")).asString());
        var before = seen.get();

        String key = write("Veshka", "She is the spy.", false);
        assertThat(seen.get()).isEqualTo(before);
        player.page().get(group.page("/journal/" + key)).then().statusCode(404);

        group.dm().htmx().post(group.page("/journal/" + key + "/share?shared=true"));
        player.page().get(group.page("/journal/" + key)).then().body(containsString("She is the spy."));
        player.api().get(group.api("/journal?q=SPY")).then().body("notes.title", contains("Veshka"));
        player.api().get(group.api("/journal?q=%")).then().body("notes.size()", equalTo(0));
    }

    @Test
    void markdownIsRenderedAndMarkupStaysText() {
        String key = write(
                "<b>Map</b>",
                "**Bold** <script>x()</script> {inject:csrf} [go](javascript:x())\n\n" + ">".repeat(20_000) + "\n\n"
                        + "*".repeat(10_000) + "a" + "*".repeat(10_000),
                true);
        assertThat(group.dm().page().get(group.page("/journal/" + key)).asString())
                .contains("<strong>Bold</strong>", "&lt;script&gt;", "&lt;b&gt;Map", "{inject:csrf}")
                .doesNotContain("javascript:");
    }

    @Test
    void aNoteIsDatedInTheCalendarAndAStaleEditIsRefused() {
        String key = write("The siege", "", false);
        var form = Map.of("title", "The siege", "day", "3", "month", "March", "year", "987", "version", "0");
        group.dm()
                .htmx()
                .formParams(form)
                .post(group.page("/journal/" + key))
                .then()
                .header("HX-Redirect", containsString(key));
        group.dm()
                .htmx()
                .formParams(form)
                .post(group.page("/journal/" + key))
                .then()
                .statusCode(409);
        group.dm().api().get(group.api("/journal/" + key)).then().body("dated", equalTo("3 March 987"));

        group.dm().api().delete(group.api("/journal/" + key)).then().statusCode(204);
        group.dm().api().get(group.api("/journal/" + key)).then().statusCode(404);
    }

    private String write(String title, String text, boolean shared) {
        return group.dm()
                .api()
                .body(Map.of("title", title, "text", text, "shared", shared))
                .post(group.api("/journal"))
                .then()
                .statusCode(200)
                .extract()
                .path("key");
    }
}
