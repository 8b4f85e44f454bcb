package tablewright.access;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A request as the route table writes it, with those that go before and after it.
 *
 * @param place its file and line
 * @param pick the part of the answer that is kept
 */
public record Request(
        String place,
        String sender,
        String method,
        String target,
        String body,
        String pick,
        List<Request> first,
        List<Request> then) {
    static final Pattern VALUE = Pattern.compile("\\$(\\+?)([A-Za-z]+)");
    static final String SIGN_IN = "SIGN-IN";

    /** Reads a line such as {@code dm POST $C/name name=Salt}. A GET has no body, so its query may hold spaces. */
    public static Request read(String place, String line) {
        var pick = line.split(" => ", 2);
        var words = pick[0].split(" ", 3);
        var rest = words.length < 3 ? new String[] {""} : words[2].split(" ", words[1].equals("GET") ? 1 : 2);
        return new Request(
                place,
                words[0],
                words[1],
                rest[0],
                rest.length > 1 ? rest[1] : "",
                pick.length > 1 ? pick[1] : "",
                new ArrayList<>(),
                new ArrayList<>());
    }

    List<MatchResult> values() {
        return VALUE.matcher(target + " " + body).results().toList();
    }

    Request at(String otherTarget) {
        return new Request(place, sender, method, otherTarget, body, pick, first, then);
    }

    @Override
    public String toString() {
        return place + " " + method + " " + target;
    }
}
