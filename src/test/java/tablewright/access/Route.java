package tablewright.access;

import io.quarkus.arc.Arc;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tablewright.platform.Probes;

/** A method and a path that the running application answers. */
record Route(String method, String path) {
    private static final String PARAMETER = "\\{[^}]*}";

    static List<Route> all() {
        return Arc.container().beanManager().getBeans(Object.class, Any.Literal.INSTANCE).stream()
                .<Class<?>>map(Bean::getBeanClass)
                .filter(type -> type.isAnnotationPresent(Path.class) && type != Probes.class)
                .distinct()
                .flatMap(type -> of(type, type.getAnnotation(Path.class).value()))
                .toList();
    }

    /** A method with a path and no verb hands the rest of the path to the resource that it returns. */
    private static Stream<Route> of(Class<?> resource, String root) {
        return Stream.<Class<?>>iterate(resource, type -> type != null, Class::getSuperclass)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .flatMap(method -> {
                    var rest = method.getAnnotation(Path.class);
                    var path = rest == null ? root : (root + "/" + rest.value()).replace("//", "/");
                    return verbOf(method)
                            .map(verb -> Stream.of(new Route(verb, path)))
                            .orElseGet(() -> rest == null ? Stream.empty() : of(method.getReturnType(), path));
                });
    }

    private static Optional<String> verbOf(Method method) {
        return Stream.of(method.getAnnotations())
                .flatMap(it -> Stream.ofNullable(it.annotationType().getAnnotation(HttpMethod.class)))
                .map(HttpMethod::value)
                .findFirst();
    }

    /** Of those that fit, Jakarta REST takes the one with the most literal characters. */
    static Optional<Route> serving(Message message, List<Route> routes) {
        var path = message.target().split("\\?", 2)[0];
        return routes.stream()
                .filter(it -> it.method.equals(message.method()) && it.fits(path))
                .max(Comparator.comparingInt(
                        it -> it.path.replaceAll(PARAMETER, "").length()));
    }

    private boolean fits(String asked) {
        var own = path.split("/", -1);
        var theirs = asked.split("/", -1);
        if (own.length != theirs.length) return false;
        for (int i = 0; i < own.length; i++) {
            if (!own[i].contains("{") && !own[i].equals(theirs[i])) return false;
        }
        return true;
    }
}
