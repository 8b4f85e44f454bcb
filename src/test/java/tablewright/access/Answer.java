package tablewright.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URLEncoder;
import java.net.http.HttpHeaders;
import java.util.Comparator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import tablewright.testing.Html;

/** What came back, and how many nanoseconds it took. */
public record Answer(int status, HttpHeaders headers, String body, long nanos) {
    private static final ObjectMapper JSON = new ObjectMapper();

    String header(String name) {
        return headers.firstValue(name).orElse("");
    }

    String redirect() {
        return header("Location") + header("HX-Redirect");
    }

    boolean isHtml() {
        return header("Content-Type").startsWith("text/html");
    }

    /** An editor's preview reports a fault with 200, and tells the page to keep what it has. */
    boolean isSuccess() {
        return status < 400
                && !redirect().startsWith("/sign-in?")
                && !header("HX-Reswap").equals("none");
    }

    /** The part that a line of the table asks for after its arrow. Without one, the id or key of what was made. */
    String pick(String part) {
        if (part.equals("form")) return mainForm();
        if (part.equals("file")) return body;
        if (part.startsWith("/") && !isHtml()) {
            var found = json().requiredAt(part);
            return found.isValueNode() ? found.asText() : found.toString();
        }
        if (!part.isEmpty()) return Html.find(body, Pattern.compile(part));
        if (!redirect().isEmpty()) return Html.find(redirect(), "/([^/]+?)(?:/stock)?$");
        var made = json();
        return Stream.of(made.path("id"), made.path("key"), made.elements().next())
                .filter(it -> !it.isMissingNode())
                .findFirst()
                .orElseThrow()
                .asText();
    }

    private JsonNode json() {
        try {
            return JSON.readTree(body);
        } catch (JsonProcessingException notJson) {
            throw new AssertionError("No JSON in " + this, notJson);
        }
    }

    private String mainForm() {
        return Jsoup.parse(body).select("form").forms().stream()
                .max(Comparator.comparingInt(form -> form.elements().size()))
                .orElseThrow()
                .formData()
                .stream()
                .map(field -> URLEncoder.encode(field.key(), UTF_8) + "=" + URLEncoder.encode(field.value(), UTF_8))
                .collect(Collectors.joining("&"));
    }

    @Override
    public String toString() {
        var words = isHtml() ? Jsoup.parse(body).body().text() : body;
        return status + " " + redirect() + words.substring(0, Math.min(words.length(), 240));
    }
}
