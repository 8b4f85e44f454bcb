package tablewright.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.Cookie;
import com.microsoft.playwright.options.ScreenshotAnimations;
import io.restassured.RestAssured;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assumptions;

/**
 * A real browser for one test: {@code try (var chromium = Chromium.open()) { ... }}. Each page has cookies of its own.
 * Closing it fails the test if a page logged an error, broke the content security policy, missed a file or got a 5xx.
 */
public final class Chromium implements AutoCloseable {
    /** The first has no windows of its own, and so opens a page in a fraction of the time. */
    private static final List<String> PROGRAMS =
            List.of("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");

    /** Refusals and outages are logged like faults, but tests cause them on purpose. Responses are judged instead. */
    private static final Pattern FAILED_REQUEST = Pattern.compile(
            "^(Failed to load resource|Response Status Error Code|htmx:(afterRequest|sendError|sendAbort))");

    private static final Set<String> FILES = Set.of("stylesheet", "script", "image", "font");

    /** A test taps one button after another so fast that Chromium counts a double tap, which pages ignore. */
    private static final String SINGLE_TAPS = """
            const clicks = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail").get;
            Object.defineProperty(PointerEvent.prototype, "detail", {
              get() { return this.pointerType === "touch" ? Math.min(1, clicks.call(this)) : clicks.call(this); },
            });""";

    /** Starting it takes seconds, so the tests share one. It ends with the process that drives it. */
    private static Browser browser;

    /** How a page looks does not depend on the database, so that is checked on the embedded one alone. */
    private static final boolean CHECKS_LOOKS = System.getenv("TABLEWRIGHT_DB_URL") == null;

    private static final boolean IN_CI = Boolean.parseBoolean(System.getenv("CI"));

    /** Two suites share the machine in CI. A wait ends as soon as its condition holds. */
    private static final int PATIENCE_MILLIS = 15_000;

    private final List<BrowserContext> contexts = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    private Chromium() {}

    private static Browser launch(Path program) {
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        return Playwright.create()
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(program)
                        .setArgs(List.of(
                                "--disable-background-networking",
                                "--disable-component-update",
                                "--disable-sync",
                                "--disable-quic",
                                "--disable-gpu")));
    }

    /** Without a Chromium on PATH the test is skipped, except in CI, where it fails. */
    public static Chromium open() {
        var program = PROGRAMS.stream()
                .flatMap(name -> Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getenv("PATH"))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        if (program.isPresent()) {
            if (browser == null || !browser.isConnected()) browser = launch(program.get());
            return new Chromium();
        }
        var message = "Browser tests need one of " + PROGRAMS + " on PATH.";
        if (IN_CI) throw new AssertionError(message);
        System.err.println("SKIPPED: " + message);
        return Assumptions.abort(message);
    }

    /** A signed-out laptop, 1366 by 768. Navigate with paths: {@code page.navigate("/")}. */
    public Page laptop() {
        return page(new Browser.NewContextOptions().setViewportSize(1366, 768));
    }

    /** A signed-out phone, 390 by 844, with a touch screen. */
    public Page phone() {
        return page(new Browser.NewContextOptions()
                .setViewportSize(390, 844)
                .setIsMobile(true)
                .setHasTouch(true));
    }

    public Page laptop(Person person) {
        return signedIn(laptop(), person);
    }

    public Page phone(Person person) {
        return signedIn(phone(), person);
    }

    /** Saves the whole page as target/screenshots/NAME.png, except in CI, where nobody looks at it. */
    public static void screenshot(Page page, String name) {
        if (IN_CI) return;
        page.screenshot(new Page.ScreenshotOptions()
                .setAnimations(ScreenshotAnimations.DISABLED)
                .setFullPage(true)
                .setPath(Path.of("target", "screenshots", name + ".png")));
    }

    /** Fails on any violation that axe finds, and when the page is wider than its window. */
    public static void assertAccessible(Page page) {
        if (!CHECKS_LOOKS) return;
        // A color caught in mid-transition would be judged for its contrast.
        page.evaluate("document.getAnimations().forEach(animation => animation.cancel())");
        // The other mode opens a second page for the sake of frames, of which we have none.
        var results = new AxeBuilder(page).setLegacyMode(true).analyze();
        assertThat(results.isErrored()).as(results.getErrorMessage()).isFalse();
        assertThat(results.getViolations().stream()
                        .flatMap(rule -> rule.getNodes().stream()
                                .map(node -> rule.getId() + ": " + node.getHtml() + "\n" + node.getFailureSummary())))
                .as("accessibility of %s", page.url())
                .isEmpty();
        assertThat((Integer) page.evaluate("document.documentElement.scrollWidth"))
                .as("width of %s", page.url())
                .isLessThanOrEqualTo(page.viewportSize().width);
    }

    private Page page(Browser.NewContextOptions options) {
        var context = browser.newContext(options.setBaseURL(baseUrl()));
        contexts.add(context);
        context.addInitScript(SINGLE_TAPS);
        var page = context.newPage();
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")
                    && !FAILED_REQUEST.matcher(message.text()).find()) {
                faults.add(message.text());
            }
        });
        page.onResponse(response -> {
            int faultyFrom = FILES.contains(response.request().resourceType()) ? 400 : 500;
            if (response.status() >= faultyFrom) faults.add(response.status() + " from " + response.url());
        });
        return page;
    }

    private static Page signedIn(Page page, Person person) {
        page.context()
                .addCookies(List.of(new Cookie(Visitor.COOKIE, person.visitor().cookie()).setUrl(baseUrl())));
        return page;
    }

    private static String baseUrl() {
        return RestAssured.baseURI + ":" + RestAssured.port;
    }

    @Override
    public void close() {
        contexts.forEach(BrowserContext::close);
        assertThat(faults).as("errors in the browser").isEmpty();
    }
}
