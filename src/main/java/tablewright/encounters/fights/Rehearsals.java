package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tablewright.bestiary.api.Bestiary;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.Characters;
import tablewright.encounters.fights.live.Company;
import tablewright.encounters.fights.live.Roster;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.FightState;

/** What a forecast needs of fights. Nothing is stored or locked. */
@ApplicationScoped
public class Rehearsals {
    @Inject
    Bestiary bestiary;

    @Inject
    Recruiter recruiter;

    @Inject
    Fights fights;

    @Inject
    Rosters rosters;

    @Inject
    EntityManager database;

    /** A live fight as it stood before the action in hand. */
    public record Standstill(Membership dm, Company company, FightState state) {}

    public static Lineup lineup(Sides sides, RuleChoices rules) {
        return sides.lineup(RuleBook.assemble(rules));
    }

    /** The roster that this lineup would start with. Its ids are the same every time, and a character's in every fight. */
    public Roster roster(Membership dm, Lineup lineup, Function<Long, Characters.Joining> characters) {
        if (lineup.headcount() > Fight.MAX_COMBATANTS) {
            throw Refusal.badInput("A fight can have at most " + Fight.MAX_COMBATANTS + " combatants.");
        }
        var empty = Roster.empty(dm.rules(), "", lineup.field());
        var muster = new Recruiter.Muster(empty, Map.of(), false);
        lineup.members().forEach(it -> muster.add(it, characters.apply(it.character())));
        for (var group : lineup.groups()) {
            muster.add(
                    group,
                    bestiary.find(dm.campaignId(), group.creature())
                            .orElseThrow(() -> Refusal.badInput("There is no creature \"" + group.creature() + "\".")));
        }
        var entrants = new ArrayList<Roster.Entrant>();
        for (var it : muster.entrants) {
            int place = entrants.size();
            String id = place < lineup.members().size()
                    ? "c" + lineup.members().get(place).character()
                    : "m" + place;
            entrants.add(new Roster.Entrant(id, it.name(), it.side(), it.kind(), it.entrance()));
        }
        return empty.with(muster.waves, muster.kinds, entrants);
    }

    /** For any thread. */
    @ActivateRequestContext
    public Optional<Roster.Kind> conjured(long campaignId, String creatureKey) {
        return recruiter.conjuredIn(campaignId).find(creatureKey);
    }

    /** Refuses anyone but its DM. */
    public Standstill of(Viewer viewer, long fightId) {
        var place = fights.placeOf(viewer, fightId);
        Fights.requireDm(place);
        var row = database.find(FightRow.class, fightId);
        return new Standstill(
                place.membership(), rosters.of(row), row.progress().settled());
    }
}
