package tablewright.encounters.forecast.runs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.live.Company;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Rest;
import tablewright.rules.forecast.Stake;

/**
 * One fight of a scenario, ready to be played from the same state again and again.
 *
 * @param rest what follows it, or null if the party goes straight on
 */
public record Leg(
        String name,
        Company company,
        FightState opening,
        List<Stake> party,
        @Nullable Rest rest) {
    public static Leg of(String name, Company company, FightState opening, @Nullable Rest rest) {
        return new Leg(name, company, opening, Stake.in(company.restore(opening)), rest);
    }
}
