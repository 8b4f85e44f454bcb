package tablewright.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Calls every route of some resource classes, so that a new route cannot be left out of an access test. */
public final class Routes {
    private Routes() {}

    /** The statuses by route, such as {@code GET {id}/wares}. Path parameters without a value are 1. */
    public static Map<String, Integer> statuses(Person caller, Map<String, Long> parameters, Class<?>... resources) {
        var statuses = new TreeMap<String, Integer>();
        for (var resource : resources) {
            var root = resource.getAnnotation(Path.class).value();
            for (var method : resource.getDeclaredMethods()) {
                verbOf(method).ifPresent(verb -> {
                    var rest = method.isAnnotationPresent(Path.class)
                            ? method.getAnnotation(Path.class).value()
                            : "";
                    var path = Pattern.compile("\\{(\\w+)}")
                            .matcher(rest.isEmpty() ? root : root + "/" + rest)
                            .replaceAll(name ->
                                    parameters.getOrDefault(name.group(1), 1L).toString());
                    var request = root.startsWith("/api/") ? caller.api() : caller.htmx();
                    if (!verb.equals("GET")) {
                        request = root.startsWith("/api/")
                                ? request.body("{}")
                                : request.contentType(ContentType.URLENC).formParam("any", "");
                    }
                    statuses.put(
                            (verb + " " + rest).strip(),
                            request.request(verb, path).statusCode());
                });
            }
        }
        assertThat(statuses).isNotEmpty();
        return statuses;
    }

    /** The routes that do not answer with this status. */
    public static List<String> otherThan(int status, Map<String, Integer> statuses) {
        return statuses.entrySet().stream()
                .filter(it -> it.getValue() != status)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Optional<String> verbOf(Method method) {
        return Stream.of(method.getAnnotations())
                .flatMap(it -> Stream.ofNullable(it.annotationType().getAnnotation(HttpMethod.class)))
                .map(HttpMethod::value)
                .findFirst();
    }
}
