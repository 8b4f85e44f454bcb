package tablewright.exchange.imports;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.Objects;
import tablewright.campaigns.api.Membership;

/** How far each member's import has come, for their page to ask while its request runs. */
@ApplicationScoped
class Progress {
    /** {@code total} is 0 while it is not known. */
    public record Step(String doing, int done, int total) {}

    private static final Step STARTING = new Step("Reading the file", 0, 0);

    private final Cache<String, Step> steps =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(5)).build();

    Step of(Membership member) {
        return Objects.requireNonNullElse(steps.getIfPresent(key(member)), STARTING);
    }

    void tell(Membership member, String doing, int done, int total) {
        steps.put(key(member), new Step(doing, done, total));
    }

    void end(Membership member) {
        steps.invalidate(key(member));
    }

    private static String key(Membership member) {
        return member.campaignId() + "/" + member.accountId();
    }
}
