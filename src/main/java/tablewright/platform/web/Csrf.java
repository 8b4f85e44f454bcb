package tablewright.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Secrets;
import tablewright.platform.backups.LastRestore;

/** The token that proves a request came from one of our pages. It is derived from the cookie, so nothing is stored. */
@Singleton
@Named
public class Csrf {
    @Inject
    Caller caller;

    @Inject
    LastRestore lastRestore;

    public String headerName() {
        return "X-CSRF-Token";
    }

    public String parameterName() {
        return "_csrf";
    }

    /** It changes when a backup is restored, so that no earlier page acts on rows that it has not seen. */
    public String token() {
        return caller.browserSecret()
                .map(secret -> Secrets.hash("csrf " + lastRestore.stamp() + secret))
                .orElse("");
    }

    public void check(@Nullable String sent) {
        var expected = token();
        if (sent == null
                || expected.isEmpty()
                || !MessageDigest.isEqual(sent.getBytes(UTF_8), expected.getBytes(UTF_8))) {
            throw Refusal.forbidden("This page is out of date, or cookies are blocked. Reload it and try again.");
        }
    }
}
