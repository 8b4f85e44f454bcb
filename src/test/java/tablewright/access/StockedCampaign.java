package tablewright.access;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tablewright.platform.api.Secrets;

/** A campaign with something of everything that the route table makes, and people in every role. */
public final class StockedCampaign {
    /** Ends an element and both kinds of attribute, and is a tag and an expression to Qute and to Jakarta EL. */
    static final String MARKUP = "<zz>\"'{#zz}${zz}";

    private static final String PASSWORD = "salt road salt";

    final RouteTable table;
    final Map<String, String> things = new HashMap<>();

    /** Each {@code $text} that has been typed, and on which line. */
    final Map<String, String> texts = new LinkedHashMap<>();

    /** It starts each of this campaign's texts. */
    final String mark = "t" + Secrets.random().substring(0, 5);

    private final Map<String, Participant> people = new HashMap<>();

    public StockedCampaign(RouteTable table, Participant host) {
        this.table = table;
        people.put("host", host);
        var lobby = host.ask("POST /api/campaigns {\"name\":\"Lobby\"}").pick("");
        var door = invitation(host, "/campaigns/" + lobby);
        var dm = arrive("dm").join(door);
        var home = "/campaigns/"
                + dm.ask("POST /api/campaigns {\"name\":\"Salt\",\"preset\":\"all\"}")
                        .pick("");
        things.put("C", home);
        var invitation = invitation(dm, home);
        List.of("player", "other", "guest", "removed").forEach(it -> arrive(it).join(invitation));
        arrive("outsider").join(door).ask("POST /api/campaigns {\"name\":\"Pepper\"}");
        people.put("stranger", host.another(dm.name, PASSWORD));
        var removed = dm.ask("GET /api" + home).pick("\"accountId\":(\\d+),\"name\":\"removed");
        dm.ask("POST " + home + "/people/" + removed + "/remove");
        person("removed").signIn();

        for (var step : table.stocking) {
            var made = new Attempt(this, "dm")
                    .carryOut(step.request(), !step.name().isEmpty());
            if (!step.name().isEmpty()) things.put(step.name(), made);
        }
    }

    /** Adds one more of each kind of thing that pages list. */
    public void enlarge() {
        table.more.forEach(this::carryOut);
    }

    /** Sends a request that must succeed, with those before and after it. */
    public void carryOut(Request request) {
        new Attempt(this, "dm").carryOut(request, false);
    }

    /** The value of a name in the table, such as {@code hero}. */
    public String thing(String name) {
        return things.get(name);
    }

    Participant person(String role) {
        return people.get(role);
    }

    String text(String place) {
        var text = mark + texts.size() + MARKUP;
        texts.put(text, place);
        return text;
    }

    private Participant arrive(String role) {
        people.put(role, person("host").another(role + " " + text("a person's name"), PASSWORD));
        return person(role);
    }

    private static String invitation(Participant dm, String campaign) {
        return dm.ask("GET " + campaign + "/people").pick("/join/(\\w+)");
    }
}
