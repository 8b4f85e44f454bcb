package tablewright.platform.web;

import io.quarkus.runtime.Startup;
import io.quarkus.vertx.http.HttpServer;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.ConfigProvider;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import tablewright.platform.api.PublicAddress;

/** The configured public URL, or else this computer's address on its local network. */
@ApplicationScoped
@Startup
public class ServerAddress implements PublicAddress {
    private static final Pattern ORIGIN = Pattern.compile("(?i)https?://[^/?#@\\s]+/?");
    private static final Set<String> ALL_INTERFACES = Set.of("0.0.0.0", "::");

    private final Optional<String> configured;
    private final String listenHost;
    private final HttpServer server;

    ServerAddress(
            @ConfigProperty(name = "tablewright.public-url") Optional<String> publicUrl,
            @ConfigProperty(name = "quarkus.http.host") String listenHost,
            HttpServer server) {
        this.configured = publicUrl.map(ServerAddress::origin);
        this.listenHost = listenHost;
        this.server = server;
    }

    static String origin(String publicUrl) {
        var url = publicUrl.strip();
        if (!ORIGIN.matcher(url).matches()) {
            throw new IllegalArgumentException("TABLEWRIGHT_PUBLIC_URL must look like http://192.168.1.20:8080 or"
                    + " https://table.example.org, with no path, not " + url);
        }
        return url.replaceAll("/$", "").toLowerCase(Locale.ROOT);
    }

    @Override
    public String of(String path) {
        return configured.orElseGet(() -> at(networkHost().orElse("localhost"))) + path;
    }

    @Override
    public boolean isReachable() {
        return configured.isPresent() || (!listensOnLoopback() && networkHost().isPresent());
    }

    /** An address that works for whoever reads the console, even when no other device can connect. */
    public String forHost(String path) {
        return isReachable() ? of(path) : at(listensOnLoopback() ? listenHost : "localhost") + path;
    }

    boolean isHttps() {
        return configured.filter(url -> url.startsWith("https:")).isPresent();
    }

    /** Looked up each time, because a laptop moves between networks while the server runs. */
    private Optional<String> networkHost() {
        return ALL_INTERFACES.contains(listenHost) || listensOnLoopback() ? LanAddress.find() : Optional.of(listenHost);
    }

    private boolean listensOnLoopback() {
        return listenHost.equals("localhost") || listenHost.equals("::1") || listenHost.startsWith("127.");
    }

    private String at(String host) {
        // The greeting can come before Quarkus has noted the port on which it listens.
        int port = server.getPort() > 0
                ? server.getPort()
                : ConfigProvider.getConfig().getValue("quarkus.http.port", Integer.class);
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
