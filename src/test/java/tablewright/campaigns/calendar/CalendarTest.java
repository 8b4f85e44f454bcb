package tablewright.campaigns.calendar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.campaigns.api.Almanac;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.GameTime;
import tablewright.testing.Group;

@QuarkusTest
class CalendarTest {
    private static final TypedDate FIRST_OF_THAW = new TypedDate("1", "thaw", "412");

    @Inject
    Calendar calendar;

    @Test
    void timeThatWasLetPassIsUndoneOnceAndOnlyWhileItIsTheLatestMove() {
        var group = Group.create();
        var dm = group.dm();
        var time = group.api("/calendar/time");
        dm.api().body(Map.of("hours", "3")).post(time);
        dm.api().body(Map.of("days", "400")).post(time);
        assertThat(dm.page().get(group.page("/calendar")).asString())
                .contains("Undo: back to Monday, 1 January 1000, 11:00");
        var undo = group.page("/calendar/time/undo");
        dm.htmx().formParam("now", 11 * 60).post(undo).then().statusCode(409);

        dm.htmx().formParam("now", 400 * 24 * 60 + 11 * 60).post(undo);
        assertThat(calendar.today(group.id()).now().minutes()).isEqualTo(11 * 60);
        dm.api().delete(time).then().statusCode(409);

        dm.api().body(Map.of("hours", "1")).post(time);
        dm.api().delete(time).then().body("time", equalTo("11:00"));
        dm.api().body(Map.of("hours", "1")).post(time);
        calendar.advance(group.id(), 60, Calendar.Spent.ADVENTURING);
        dm.api().delete(time).then().statusCode(409);
    }

    @Test
    void namingTheDaysKeepsTheClockAndTimeThenRunsThroughThem() {
        var group = Group.create();
        var dm = group.dm();
        dm.api()
                .body(Map.of("days", "40", "hours", "3"))
                .post(group.api("/calendar/time"))
                .then()
                .body("date", equalTo("Saturday, 10 February 1000"), "time", equalTo("11:00"));

        dm.htmx()
                .formParams(
                        "months",
                        "Frost 30\r\n\r\nFeast 1\r\nThaw 28",
                        "weekdays",
                        "Sun, Moon, Star",
                        "era",
                        "AF",
                        "day",
                        "30",
                        "month",
                        "Frost",
                        "year",
                        "412 af",
                        "weekday",
                        "moon",
                        "version",
                        "0")
                .post(group.page("/calendar/names"))
                .then()
                .header("HX-Redirect", group.page("/calendar"));
        assertThat(calendar.today(group.id()).date()).isEqualTo("Moon, 30 Frost 412 AF");

        dm.htmx().formParam("hours", "13 Hours").post(group.page("/calendar/time"));
        assertThat(calendar.today(group.id()).date()).isEqualTo("Star, 1 Feast 412 AF");
        dm.htmx().formParam("days", "29").post(group.page("/calendar/time"));
        group.join().page().get(group.page("/calendar")).then().body(containsString("Moon, 1 Frost 413 AF"));

        dm.api()
                .body(new TypedAlmanac(List.of("Thaw"), List.of("Day"), "", FIRST_OF_THAW, "", 0L))
                .put(group.api("/calendar/names"))
                .then()
                .statusCode(409);
    }

    @Test
    void onlyTheLatestMoveCanBeTakenBack() {
        long id = Group.create().id();
        var first = calendar.advance(id, 60, Calendar.Spent.ADVENTURING);
        var second = calendar.advance(id, 30, Calendar.Spent.ADVENTURING);
        assertThatThrownBy(() -> calendar.takeBack(first)).hasMessageContaining("has moved since");
        calendar.takeBack(second);
        assertThat(calendar.today(id).time()).isEqualTo("09:00");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Thaw 28", "Thaw, 28", "Thaw: 28 days", "Thaw (28)", "Thaw\t28", " Thaw - 28 "})
    void aMonthIsReadAsPeopleTypeIt(String line) {
        assertThat(almanac(line).months()).containsExactly(new Almanac.Month("Thaw", 28));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Thaw 0 | The length of Thaw",
                "Frost | is not one of the calendar's months",
                "Frost 30, Thaw 28 | a line of its own"
            })
    void aBadMonthIsRefusedWithItsCause(String line, String cause) {
        assertThatThrownBy(() -> almanac(line)).hasMessageContaining(cause);
    }

    @Test
    void everyDayHasOneDateThatLeadsBackToIt() {
        var almanac = almanac("Frost 3", "Feast 1", "Thaw 4");
        for (long day = -30; day < 30; day++) {
            assertThat(almanac.dayOf(almanac.dateOf(day))).isEqualTo(day);
        }
    }

    private static Almanac almanac(String... months) {
        return new TypedAlmanac(List.of(months), List.of("Day"), "", FIRST_OF_THAW, "", null).at(new GameTime(0));
    }
}
