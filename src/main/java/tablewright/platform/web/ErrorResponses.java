package tablewright.platform.web;

import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Shows a failure in the way its request needs: a problem document, a line for the page's script, or a page. */
class ErrorResponses {
    private static final Logger LOG = Logger.getLogger(ErrorResponses.class);

    @Inject
    Caller caller;

    @CheckedTemplate(basePath = "platform")
    static class Templates {
        static native TemplateInstance error(int status, String message);
    }

    /** The narrower types are named because Quarkus has mappers of its own for them. */
    @ServerExceptionMapper({
        Throwable.class,
        WebApplicationException.class,
        NotFoundException.class,
        MismatchedInputException.class
    })
    Response show(Throwable failure) {
        var problem = Problem.of(failure);
        if (problem.status() >= 500)
            LOG.errorf(failure, "%s %s failed", caller.method(), withoutSecrets(caller.path()));
        var response = Response.status(problem.status());
        if (caller.isAnswered()) return response.build();
        if (problem.status() == 429)
            response.header("Retry-After", Duration.ofMinutes(5).toSeconds());
        if (caller.isApi()) {
            if (problem.status() == 401) response.header("WWW-Authenticate", "Bearer");
            return response.type("application/problem+json").entity(problem).build();
        }
        if (caller.isHtmx()) {
            return response.type("text/plain;charset=UTF-8")
                    .entity(problem.detail())
                    .build();
        }
        return response.type("text/html;charset=UTF-8")
                .entity(Templates.error(problem.status(), problem.detail()).render())
                .build();
    }

    /** Invitations, one-time links and TV links are paths with a secret in them. */
    static String withoutSecrets(String path) {
        return path.replaceAll("\\p{XDigit}{16,}", "…");
    }
}
