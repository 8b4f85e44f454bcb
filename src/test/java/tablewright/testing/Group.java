package tablewright.testing;

import java.util.Map;

/** A fresh campaign and its DM. */
public record Group(long id, Person dm) {
    private static long untouched;

    public static Group create() {
        return create("standard");
    }

    public static Group create(String preset) {
        return create(Person.create("Dana"), preset);
    }

    public static Group create(Person dm, String preset) {
        var created =
                dm.api().body(Map.of("name", "The Salt Road", "preset", preset)).post("/api/campaigns");
        return new Group(created.then().statusCode(200).extract().jsonPath().getLong("id"), dm);
    }

    /** A campaign that no test changes, for reading the built-in content. */
    public static synchronized long untouched() {
        if (untouched == 0) {
            untouched = create().id();
        }
        return untouched;
    }

    /** A fresh player who has joined. */
    public Person join() {
        return join(Person.create("Pat"));
    }

    public Person join(Person player) {
        player.page().post(joinPath()).then().statusCode(303);
        return player;
    }

    /** The path of the invitation on the DM's People page. */
    public String joinPath() {
        return Html.find(dm.page().get(page("/people")).asString(), "(/join/\\w+)");
    }

    /** The path of one of the campaign's pages: {@code page("")} is its home, {@code page("/rules")} its rules. */
    public String page(String rest) {
        return "/campaigns/" + id + rest;
    }

    public String api(String rest) {
        return "/api" + page(rest);
    }
}
