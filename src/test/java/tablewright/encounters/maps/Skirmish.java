package tablewright.encounters.maps;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tablewright.characters.Sheets;
import tablewright.testing.Group;
import tablewright.testing.Html;
import tablewright.testing.Person;

/** A fight on a map in which Mira has the turn, because the ogre is surprised. */
record Skirmish(Group group, Person player, long fight) {

    /** Mira starts at C3 and the ogre at F3, with a wall from A1 to H1. */
    static Skirmish start(int side, List<Map<String, Object>> others) {
        return start(Group.create(), side, others);
    }

    static Skirmish start(Group group, int side, List<Map<String, Object>> others) {
        var player = group.join();
        long mira = Sheets.add(group, player, "Mira");
        var groups = new ArrayList<>(others);
        groups.add(Map.of("creature", "ogre", "shownAs", "Brute", "surprised", true, "squares", List.of("F3")));
        var encounter = Map.of(
                "name",
                "The lair",
                "map",
                Map.of("width", side, "height", side, "paint", Map.of("wall", List.of("A1:H1"))),
                "characterSquares",
                Map.of(mira, "C3"),
                "groups",
                groups);
        var dm = group.dm();
        var path = group.api("/encounters/"
                + dm.api().body(encounter).post(group.api("/encounters")).path("id"));
        dm.api().contentType("image/png").body(Pictures.of("png", 40, 40)).post(path + "/map/upload");
        return new Skirmish(
                group, player, dm.api().post(path + "/start").jsonPath().getLong("fightId"));
    }

    String page() {
        return "/fights/" + fight;
    }

    /** The id of the combatant that the DM's map has under this name. */
    String idOf(String name) {
        var board = group.dm().page().get(page()).asString();
        return Html.find(board, "data-id=\"(\\w+)\"[^>]* data-name=\"" + name);
    }

    void skipTo(String name) {
        var api = "/api" + page();
        for (int i = 0; i < 5 && !idOf(name).equals(group.dm().api().get(api).path("active")); i++) {
            group.dm().api().body(Map.of("type", "end-turn")).post(api + "/commands");
        }
    }

    void place(String name, int x, int y) {
        group.dm()
                .htmx()
                .formParams("type", "place", "target", idOf(name), "x", x, "y", y)
                .post(page() + "/commands")
                .then()
                .statusCode(200);
    }
}
