package tablewright.encounters.forecast;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import tablewright.encounters.fights.live.Company;
import tablewright.encounters.fights.live.Roster;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Lists;

/**
 * The companies of the last few forecasts. Working out sheets and spells takes as long as hundreds of fights, and a DM
 * forecasts the same creatures again and again, in other numbers or places.
 */
final class Casts {
    private static final int MOST_STAT_BLOCKS = 64;

    private final Cache<Bill, Company> kept = Caffeine.newBuilder()
            .maximumWeight(MOST_STAT_BLOCKS)
            .<Bill, Company>weigher((bill, company) -> bill.names().size())
            .expireAfterAccess(Duration.ofMinutes(10))
            .build();

    /** It only finds a likely company: whole stat blocks are slow to hash. */
    private record Bill(long campaignId, RuleChoices rules, List<String> names) {}

    Company of(long campaignId, Roster roster) {
        var bill = new Bill(
                campaignId,
                roster.rules(),
                Lists.map(roster.kinds(), it -> it.statBlock().name()));
        var earlier = kept.getIfPresent(bill);
        var company = earlier == null ? new Company(roster) : earlier.recast(roster);
        kept.put(bill, company);
        return company;
    }
}
