package tablewright.access;

import java.util.List;

/** Who may use a route. Each names the people that it must serve, least trusted first, and those that it must refuse. */
public enum Audience {
    ANYONE("stranger outsider removed player dm", ""),
    ACCOUNT("outsider removed player dm", "stranger"),
    MEMBER("player dm", "stranger outsider removed"),
    PLAYER("player dm", "stranger outsider removed other"),
    AUTHOR("player", "stranger outsider removed other dm"),
    DM("dm", "stranger outsider removed player"),
    HOST("host", "stranger outsider removed player dm"),
    NOBODY("", "stranger outsider removed player dm");

    private final String served;
    private final String refused;

    Audience(String served, String refused) {
        this.served = served;
        this.refused = refused;
    }

    List<String> served() {
        return people(served);
    }

    List<String> refused() {
        return people(refused);
    }

    private static List<String> people(String names) {
        return names.isEmpty() ? List.of() : List.of(names.split(" ", -1));
    }
}
