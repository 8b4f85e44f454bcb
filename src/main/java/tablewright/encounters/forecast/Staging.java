package tablewright.encounters.forecast;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.Understudies;
import tablewright.encounters.fights.Lineup;
import tablewright.encounters.fights.Rehearsals;
import tablewright.encounters.fights.Sides;
import tablewright.encounters.forecast.runs.Leg;
import tablewright.encounters.forecast.runs.Scenario;
import tablewright.encounters.prep.Prepared;
import tablewright.platform.api.Refusal;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.effects.Surprised;
import tablewright.rules.forecast.Difficulty;
import tablewright.rules.forecast.Forearming;

/** Reads what a forecast needs from the database, on any thread, so that playing it needs none. */
@ApplicationScoped
@ActivateRequestContext
class Staging {
    private final Casts casts = new Casts();

    @Inject
    Prepared prepared;

    @Inject
    Rehearsals rehearsals;

    @Inject
    Understudies understudies;

    /** A fight that is ready to be played, and what the XP method makes of it. */
    record Staged(Leg leg, @Nullable Difficulty difficulty) {}

    /** The encounter or the sides that were typed, under the membership's rules. */
    Staged fight(Membership dm, TypedForecast typed) {
        if (typed.encounter() == null) {
            var lineup = Rehearsals.lineup(new Sides(null, typed.party(), typed.foes()), dm.rules());
            return stage(dm, lineup, typed.fresh(), null);
        }
        if (typed.party() != null || typed.foes() != null) {
            throw Refusal.badInput("Give either an encounter, or a party and foes.");
        }
        return encounter(dm, typed.encounterId(), Map.of(), typed.fresh(), null);
    }

    /** With other {@code counts} for the groups of these ids. */
    Staged encounter(Membership dm, long id, Map<Integer, Integer> counts, boolean fresh, @Nullable Rest rest) {
        return stage(dm, prepared.lineup(dm, id, counts), fresh, rest);
    }

    Prepared.Outline outline(Membership dm, long id) {
        return prepared.outline(dm, id);
    }

    Staged live(Rehearsals.Standstill standstill) {
        var company = standstill.company();
        if (company.restore(standstill.state()).isOver()) throw Refusal.conflict("The fight is over.");
        return new Staged(Leg.of("", company, standstill.state(), null), null);
    }

    Scenario scenario(Membership dm, List<Staged> fights, TypedForecast typed) {
        return new Scenario(
                fights.stream().map(Staged::leg).toList(),
                typed.styles(),
                key -> rehearsals.conjured(dm.campaignId(), key));
    }

    private Staged stage(Membership dm, Lineup lineup, boolean fresh, @Nullable Rest rest) {
        var cast = lineup.members().isEmpty()
                ? Map.<Long, Understudies.Understudy>of()
                : understudies.of(dm.campaignId(), dm.rules(), fresh);
        var roster = rehearsals.roster(dm, lineup, id -> find(id, cast).joining());
        var company = casts.of(dm.campaignId(), roster);
        var opening = company.muster();
        requireTwoSides(opening, lineup);
        if (fresh) opening.combatants().forEach(Staging::forearm);
        var levels = lineup.members().stream()
                .filter(it -> it.side() == Side.PARTY)
                .map(it -> find(it.character(), cast).level())
                .toList();
        var xp = roster.entrants().stream()
                .filter(it -> it.side() == Side.FOES)
                .map(it -> roster.kinds().get(it.kind()).xp())
                .toList();
        int allies = roster.entrants().size() - xp.size() - levels.size();
        return new Staged(Leg.of(lineup.name(), company, opening.save(), rest), Difficulty.of(levels, allies, xp));
    }

    private static void forearm(Combatant member) {
        if (!member.creature().character()) return;
        var ready = Forearming.of(
                member.name(), member.sheet(), member.vitals(), member.fight().rules());
        if (ready.equals(member.vitals())) return;
        boolean surprised = member.effects().has(Surprised.class);
        member.with(ready);
        if (surprised) member.surprised();
    }

    private static Understudies.Understudy find(long id, Map<Long, Understudies.Understudy> cast) {
        var found = cast.get(id);
        if (found == null) throw Refusal.notFound("There is no such character.");
        return found;
    }

    private static void requireTwoSides(Fight fight, Lineup lineup) {
        if (fight.combatants().stream().noneMatch(it -> it.side() == Side.FOES)) {
            throw Refusal.badInput("“" + lineup.name() + "” has no foes yet. Add a creature to get a forecast.");
        }
        if (fight.combatants().stream().noneMatch(it -> it.side() == Side.PARTY && it.isStanding())) {
            throw Refusal.badInput(
                    "The party has nobody above 0 hit points. Add or heal a character to get a forecast.");
        }
    }
}
