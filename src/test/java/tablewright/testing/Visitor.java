package tablewright.testing;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.regex.Pattern;

/** A browser without the rendering: it keeps its cookie and sends the CSRF token of its pages. Redirects are not followed. */
public final class Visitor {
    public static final String COOKIE = "tablewright";
    private static final Pattern CSRF_TOKEN = Pattern.compile("name=\"csrf-token\" content=\"(\\w+)\"");

    private volatile String cookie = "";
    private String cookieOfToken;
    private String token;

    /** Quarkus keeps every answer in case a check fails, and laying each one out would take a third of the suite's time. */
    static RequestSpecification request() {
        var config = RestAssured.config();
        return given().config(config.logConfig(config.getLogConfig().enablePrettyPrinting(false)));
    }

    /** A request as the address bar makes it: the cookie alone. */
    public RequestSpecification navigate() {
        var request = request()
                .redirects()
                .follow(false)
                .accept("text/html,*/*;q=0.8")
                .filter((sent, expected, chain) -> keepCookie(chain.next(sent, expected)));
        return cookie.isEmpty() ? request : request.cookie(COOKIE, cookie);
    }

    /** A page request or a plain form post, with the CSRF token. */
    public RequestSpecification page() {
        var csrf = csrfToken();
        return navigate().header("X-CSRF-Token", csrf).contentType(ContentType.URLENC.withCharset(UTF_8));
    }

    /** A request as htmx makes it. A refusal's body is its message, and a redirect is the header HX-Redirect. */
    public RequestSpecification htmx() {
        return page().header("HX-Request", "true");
    }

    public Response signIn(String name, String password) {
        return page().formParams("name", name, "password", password).post("/sign-in");
    }

    public String cookie() {
        return cookie;
    }

    public synchronized String csrfToken() {
        if (!cookie.equals(cookieOfToken)) {
            var page = navigate().get("/sign-in");
            if (page.statusCode() != 200) page = navigate().get("/account");
            token = Html.find(page.asString(), CSRF_TOKEN);
            cookieOfToken = cookie;
        }
        return token;
    }

    private Response keepCookie(Response response) {
        if (response.cookie(COOKIE) != null) cookie = response.cookie(COOKIE);
        return response;
    }
}
