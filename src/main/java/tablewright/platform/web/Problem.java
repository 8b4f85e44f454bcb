package tablewright.platform.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.exc.StreamReadException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import io.vertx.core.http.HttpClosedException;
import jakarta.persistence.LockTimeoutException;
import jakarta.persistence.OptimisticLockException;
import jakarta.persistence.PessimisticLockException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.net.SocketException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Refusal;
import tablewright.platform.database.Outage;
import tablewright.rules.dice.BadInput;

/** What went wrong, in the shape of an RFC 9457 problem document. */
record Problem(String type, String title, int status, String detail) {
    private static Problem of(int status, @Nullable String detail) {
        var known = Response.Status.fromStatusCode(status);
        var title = known == null ? "Error" : known.getReasonPhrase();
        return new Problem("about:blank", title, status, detail == null ? title : detail);
    }

    /** Frameworks wrap what they catch, so the chain of causes is searched for the most telling one. */
    static Problem of(Throwable failure) {
        var causes = Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(20)
                .toList();
        for (var cause : causes) {
            if (cause instanceof Refusal refusal) return of(refusal.status(), refusal.getMessage());
            if (cause instanceof BadInput) return of(400, cause.getMessage());
            if (cause instanceof OptimisticLockException
                    || cause instanceof PessimisticLockException
                    || cause instanceof LockTimeoutException) {
                return of(409, "Someone else changed this at the same moment, so nothing was saved. Try again.");
            }
        }
        var outage = Outage.of(failure);
        if (outage.isPresent()) return of(503, outage.get().message());
        for (var cause : causes) {
            // A phone that loses the network while it sends is no fault of the server's.
            if (cause instanceof HttpClosedException || cause instanceof SocketException) {
                return of(400, "The connection ended before the whole request had arrived.");
            }
            // Quarkus has no type for a body of unstated length that runs over its limit.
            if (cause instanceof IOException && "Request too large".equals(cause.getMessage())) {
                return of(413, explain(413));
            }
        }
        // JSON that fails elsewhere, such as a stored document, is our fault and not the caller's.
        var body = failure instanceof WebApplicationException ? failure.getCause() : failure;
        if (body instanceof JsonProcessingException json) return of(400, explain(json));
        if (failure instanceof WebApplicationException web && web.getResponse().getStatus() < 500) {
            return of(web.getResponse().getStatus(), explain(web.getResponse().getStatus()));
        }
        return of(500, "Something went wrong on the server. Its log has the details.");
    }

    private static @Nullable String explain(int status) {
        return switch (status) {
            case 400 -> "Part of the request could not be read. Check its fields.";
            case 404 -> "There is nothing at this address.";
            case 405 -> "This address does not take that method.";
            case 406 -> "This address cannot answer in the format that the Accept header asks for.";
            case 413 -> "That is more than the server accepts at once.";
            case 415 -> "This address does not take that Content-Type. The API takes application/json.";
            default -> null;
        };
    }

    private static String explain(JsonProcessingException json) {
        if (json instanceof JsonMappingException mapping
                && !mapping.getPath().isEmpty()
                && !isSyntax(json.getCause())) {
            var field = mapping.getPath().stream()
                    .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                    .collect(Collectors.joining())
                    .replaceFirst("^\\.", "");
            return "The field “" + field + "” "
                    + (json instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null
                            ? "must be " + describe(mismatch.getTargetType()) + "."
                            : "has a value that cannot be used.");
        }
        var at = json.getLocation();
        return "The body is not a valid JSON object"
                + (at == null ? "." : ": see line " + at.getLineNr() + ", column " + at.getColumnNr() + ".");
    }

    private static boolean isSyntax(@Nullable Throwable cause) {
        return cause instanceof StreamReadException && !(cause instanceof InputCoercionException);
    }

    private static String describe(Class<?> type) {
        if (type.isEnum()) return "one of " + Arrays.toString(type.getEnumConstants());
        if (type.isArray() || Collection.class.isAssignableFrom(type)) return "a list";
        return switch (type.getSimpleName()) {
            case "int", "long", "Integer", "Long" -> "a whole number";
            case "double", "Double", "BigDecimal" -> "a number";
            case "boolean", "Boolean" -> "true or false";
            case "String" -> "text";
            default -> "an object";
        };
    }
}
