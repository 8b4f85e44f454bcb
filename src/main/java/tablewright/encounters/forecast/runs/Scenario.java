package tablewright.encounters.forecast.runs;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tablewright.encounters.fights.live.Company;
import tablewright.encounters.fights.live.Conjured;
import tablewright.encounters.fights.live.Roster;
import tablewright.encounters.fights.live.Summons;
import tablewright.rules.bots.Styles;

/** What is forecast: one fight, or a day of them. All the threads that play it share it. */
public final class Scenario {
    private static final int MOST_COMPANIES = 32;

    private final List<Leg> legs;
    private final Styles styles;
    private final Conjured bestiary;
    private final Map<String, Optional<Roster.Kind>> conjured = new ConcurrentHashMap<>();

    /** Working out a company's sheets takes longer than a fight, and the same spells are cast in most of them. */
    private final Cache<Growth, Company> grown =
            Caffeine.newBuilder().maximumSize(MOST_COMPANIES).build();

    private record Growth(Company from, String caster, String creature, int count) {}

    public Scenario(List<Leg> legs, Styles styles, Conjured bestiary) {
        this.legs = List.copyOf(legs);
        this.styles = styles;
        this.bestiary = bestiary;
    }

    public List<Leg> legs() {
        return legs;
    }

    Styles styles() {
        return styles;
    }

    Optional<Roster.Kind> kindFor(Summons summons) {
        return conjured.computeIfAbsent(summons.spell().creature(), bestiary::find);
    }

    Company joinedBy(Summons summons, Roster.Kind kind, Company company) {
        var growth = new Growth(
                company,
                summons.bearer(),
                summons.spell().creature(),
                summons.spell().count());
        return grown.get(growth, it -> new Company(summons.addedTo(company.roster(), kind)));
    }
}
