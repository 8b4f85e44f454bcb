package tablewright.platform.accounts;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names a sign-in well enough for its owner to tell their phone from their laptop. */
final class Devices {
    /** Android also calls itself Linux, and an iPhone a Mac, so the order matters. */
    private static final List<String> SYSTEMS = List.of("iPhone", "iPad", "Android", "Windows", "Mac", "Linux");

    private Devices() {}

    static String describe(@Nullable String userAgent) {
        return SYSTEMS.stream()
                .filter(system -> userAgent != null && userAgent.contains(system))
                .findFirst()
                .map(system -> "Browser on " + system)
                .orElse("Browser");
    }
}
