package tablewright.bestiary;

import io.restassured.response.Response;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import tablewright.testing.Group;
import tablewright.testing.Html;

/** The fields that a browser would post from a page, to be changed and sent. */
public final class BrowserForm {
    private static final Pattern CONTROL = Pattern.compile(
            "<input ([^>]*)>|<select ([^>]*)>(.*?)</select>|<textarea ([^>]*)>(.*?)</textarea>", Pattern.DOTALL);
    private static final Pattern OPTION = Pattern.compile("<option value=\"([^\"]*)\"( selected)?");

    private final Map<String, List<String>> fields = new LinkedHashMap<>();
    private final Group group;
    private final String path;

    private BrowserForm(Group group, String path) {
        this.group = group;
        this.path = path;
    }

    public static BrowserForm at(Group group, String path) {
        return new BrowserForm(group, path.replaceFirst("\\?.*", "")).load(path);
    }

    /** Takes in the controls of a page or of added rows. */
    public BrowserForm load(String page) {
        var html = group.dm()
                .page()
                .urlEncodingEnabled(false)
                .get(group.page(page))
                .then()
                .statusCode(200)
                .extract()
                .asString();
        for (var control : CONTROL.matcher(html).results().toList()) {
            if (control.group(1) != null) {
                var tag = control.group(1);
                if (!tag.contains("type=\"checkbox\"") || tag.contains(" checked"))
                    add(tag, attribute(tag, "value").orElse(tag.contains("type=\"checkbox\"") ? "on" : ""));
            } else if (control.group(2) != null) {
                var options = OPTION.matcher(control.group(3)).results().toList();
                var selected =
                        options.stream().filter(it -> it.group(2) != null).findFirst();
                add(control.group(2), selected.orElse(options.get(0)).group(1));
            } else {
                add(control.group(4), control.group(5));
            }
        }
        return this;
    }

    /** Adds a row as the page's buttons do, and gives its name. */
    String addRow(String list, String word) {
        load("/creatures/editor/row?list=" + list + "&word=" + word);
        var ids = fields.get(list);
        return list + "." + ids.get(ids.size() - 1) + (word.isEmpty() ? "" : "." + word);
    }

    public BrowserForm type(String name, String value) {
        if (!fields.containsKey(name)) throw new AssertionError("No field " + name + " among " + fields.keySet());
        fields.put(name, List.of(value));
        return this;
    }

    public Response post() {
        return postTo(path);
    }

    public Response postTo(String other) {
        var body = new StringJoiner("&");
        fields.forEach((name, values) ->
                values.forEach(value -> body.add(name + "=" + URLEncoder.encode(value, StandardCharsets.UTF_8))));
        return group.dm()
                .htmx()
                .contentType("application/x-www-form-urlencoded;charset=UTF-8")
                .body(body.toString())
                .post(group.page(other));
    }

    /** Gives the creature's key. */
    public String save() {
        var saved = post();
        if (saved.header("HX-Redirect") == null) throw new AssertionError(saved.statusCode() + " " + saved.asString());
        return Html.find(saved.header("HX-Redirect"), "([^/]+)$");
    }

    private void add(String tag, String escaped) {
        var value = escaped.replace("&#39;", "'")
                .replace("&quot;", "\"")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&amp;", "&");
        attribute(tag, "name")
                .ifPresent(name ->
                        fields.computeIfAbsent(name, it -> new ArrayList<>()).add(value));
    }

    private static Optional<String> attribute(String tag, String name) {
        return Pattern.compile("\\b" + name + "=\"([^\"]*)\"")
                .matcher(tag)
                .results()
                .map(it -> it.group(1))
                .findFirst();
    }
}
