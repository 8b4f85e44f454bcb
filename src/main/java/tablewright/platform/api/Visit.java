package tablewright.platform.api;

import jakarta.ws.rs.core.Response;

/** The current request as a page sees it. Templates reach it as {@code inject:visit}. */
public interface Visit {
    boolean isSignedIn();

    /** The path that was asked for, without its query. */
    String path();

    /** Sends the browser to a page of this server, whether the request came from htmx or from a plain form. */
    Response redirect(String path);
}
