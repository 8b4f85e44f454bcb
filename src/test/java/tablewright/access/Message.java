package tablewright.access;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tablewright.encounters.maps.Pictures;

/** A request as it is sent. Each character of {@code bytes} is one byte. */
public record Message(String method, String target, String type, String bytes) {
    private static final String MAP = new String(Pictures.of("png", 96, 64), ISO_8859_1);
    private static final Pattern FILE_FIELD = Pattern.compile("(\\w+)=(@.*)");
    private static final String BOUNDARY = "route-table-boundary";

    /** Fills in a line of the table, and encodes each value as its place requires. */
    static Message of(Request request, UnaryOperator<String> values) {
        var parts = request.target().split("\\?", 2);
        var target = fill(parts[0], values) + (parts.length > 1 ? "?" + fields(parts[1], values) : "");
        var body = request.body();
        if (body.startsWith("@")) {
            var type = body.equals("@zip") || body.startsWith("@$") ? "application/zip" : "application/octet-stream";
            return new Message(request.method(), target, type, file(body, values));
        }
        var upload = FILE_FIELD.matcher(body);
        if (upload.matches()) {
            var form =
                    "--%s\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"file\"\r\n\r\n%s\r\n--%1$s--\r\n"
                            .formatted(BOUNDARY, upload.group(1), file(upload.group(2), values));
            return new Message(request.method(), target, "multipart/form-data; boundary=" + BOUNDARY, form);
        }
        if (target.startsWith("/api/")) {
            var json = fill(
                    body, name -> new String(JsonStringEncoder.getInstance().quoteAsString(values.apply(name))));
            return new Message(request.method(), target, "application/json", utf8(json));
        }
        return new Message(request.method(), target, "application/x-www-form-urlencoded", fields(body, values));
    }

    boolean isApi() {
        return target.startsWith("/api/");
    }

    private static String fill(String template, UnaryOperator<String> values) {
        return Request.VALUE.matcher(template).replaceAll(it -> Matcher.quoteReplacement(values.apply(it.group(2))));
    }

    /** A value that stands alone is a whole form, which gives the fields that were not named before it. */
    private static String fields(String template, UnaryOperator<String> values) {
        var fields = new ArrayList<String>();
        for (var field : template.split("&", -1)) {
            var pair = field.split("=", 2);
            if (pair.length == 2) {
                fields.add(pair[0] + "=" + URLEncoder.encode(fill(lines(pair[1]), values), UTF_8));
            } else {
                var named = fields.stream().map(it -> it.split("=", 2)[0]).toList();
                Stream.of(fill(field, values).split("&", -1))
                        .filter(it -> !named.contains(it.split("=", 2)[0]))
                        .forEach(fields::add);
            }
        }
        return String.join("&", fields);
    }

    private static String file(String written, UnaryOperator<String> values) {
        if (written.startsWith("@$")) return values.apply(written.substring(2));
        return switch (written) {
            case "@map" -> MAP;
            case "@zip" -> "PK\5\6" + "\0".repeat(18);
            default -> utf8(fill(lines(written.substring(2, written.length() - 1)), values));
        };
    }

    private static String lines(String written) {
        return written.replace("\\n", "\n");
    }

    private static String utf8(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }
}
