package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.downtime.views.ForecastView;
import tablewright.platform.api.Refusal;
import tablewright.rules.downtime.CourseOdds;
import tablewright.rules.downtime.OperationOdds;
import tablewright.rules.wealth.Coins;

/** The odds of a request, from many runs of its rule on the real characters, under the campaign's rules. */
@ApplicationScoped
public class Forecasts {
    @Inject
    Characters characters;

    @Inject
    Petitions petitions;

    @Inject
    Surgeons surgeons;

    @Inject
    Records records;

    @Inject
    Workshop workshop;

    /** Always the same dice, so that a forecast does not change when it is looked at again. */
    static RandomGenerator dice() {
        return new SplittableRandom(1);
    }

    /** Of a request that has not been submitted. */
    public ForecastView of(Membership viewer, TypedRequest typed) {
        if (typed.character() == null) throw Refusal.badInput("Say which character asks.");
        var character = characters.controlledBy(viewer, typed.character());
        var petition = petitions.read(character, typed);
        var begun = records.requestsOf(character.id()).stream()
                .filter(it ->
                        it.status != RequestStatus.FINISHED && it.petition().isAbout(petition) && it.isBegun())
                .filter(it -> petition.own() == null || it.status != RequestStatus.APPROVED)
                .findFirst();
        var agreed =
                begun.map(it -> Requests.onAgreedTerms(petition, it.petition().terms()));
        return of(agreed.orElse(petition), character, begun.map(RequestRow::progress), true);
    }

    public ForecastView of(Membership viewer, long id) {
        var row = records.involving(viewer, id);
        var payer = characters.sheet(row.campaignId, row.characterId).orElseThrow(Records::noSuchRequest);
        boolean weighsPurse = payer.isControlledBy(viewer) && row.status.isUndecided();
        return of(row.petition(), payer, Optional.of(row.progress()), weighsPurse);
    }

    /** Of a request on other terms. The caller has checked that it is a DM. */
    public ForecastView of(Membership dm, long id, TypedTerms terms) {
        var row = records.request(dm.campaignId(), id);
        var payer = characters.controlledBy(dm, row.characterId);
        return of(Inbox.offer(row, payer, terms), payer, Optional.of(row.progress()), row.status.isUndecided());
    }

    private ForecastView of(Petition petition, CharacterSheet payer, Optional<Progress> begun, boolean weighsPurse) {
        var warnings = new ArrayList<String>();
        var team = petition.team();
        if (team != null) {
            var prepared = surgeons.prepare(payer.campaignId(), team, petition.terms());
            long fee = petition.terms().priceOr(0);
            if (weighsPurse)
                shortfall(payer, (double) fee, "It cannot begin until the fee can be paid.")
                        .ifPresent(warnings::add);
            var odds = OperationOdds.of(prepared.rule(), prepared.operation(), dice());
            return ForecastView.of(petition.title(), prepared.operation(), odds, fee, prepared.tools(), warnings);
        }
        var course = Offerings.course(petition, payer)
                .orElseThrow(
                        () -> Refusal.conflict(petition.activityName() + " is no longer among the campaign’s rules."));
        var odds = CourseOdds.of(course, petition.terms().lifestyle(), dice());
        begun.map(Progress::headway)
                .filter(it -> it.stint().days() > 0)
                .ifPresent(it -> warnings.add("This work is begun, and goes on from day " + it.daysDone() + " of "
                        + it.stint().days() + ". The figures are for all of it."));
        if (odds.successChance() == 0) warnings.add(payer.name() + " cannot pass that check.");
        if (weighsPurse)
            shortfall(payer, odds.meanCost(), "The work waits whenever the gold runs out.")
                    .ifPresent(warnings::add);
        return ForecastView.of(petition.title(), course, odds, warnings);
    }

    private Optional<String> shortfall(CharacterSheet payer, double cost, String consequence) {
        long free = workshop.purse(payer) - records.reserved(payer.id());
        return (double) free >= cost
                ? Optional.empty()
                : Optional.of(payer.name() + " has " + Coins.worth(Math.max(0, free)) + " to spend. " + consequence);
    }
}
