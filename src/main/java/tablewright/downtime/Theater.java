package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.tables.JsonIds;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.characters.api.Scene;
import tablewright.characters.api.Scenes;
import tablewright.characters.api.Stage;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Move;
import tablewright.platform.api.Refusal;
import tablewright.rules.downtime.Arrangement;
import tablewright.rules.downtime.Operations;
import tablewright.rules.downtime.Prize;
import tablewright.rules.downtime.Verdict;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.wealth.Coins;

/** Plays an approved operation as a scene, and settles its fee. */
@ApplicationScoped
public class Theater implements Scene<Theater.Booking> {
    @Inject
    Records records;

    @Inject
    Characters characters;

    @Inject
    Inventories inventories;

    @Inject
    Scenes scenes;

    @Inject
    Workshop workshop;

    @Inject
    Surgeons surgeons;

    /** All that the scene needs of its request. */
    record Booking(long requestId, Team team, Arrangement terms) {}

    /** 0 if there was no fee. */
    record Fee(long ledgerLine) {}

    /** The DM or anybody who takes part sets an approved operation going. */
    @Transactional
    public void begin(Membership member, long id) {
        records.lock(member.campaignId());
        var row = records.involving(member, id);
        var petition = row.petition();
        var team = petition.team();
        if (team == null)
            throw Refusal.badInput("Only an operation is begun by hand. Other work starts with the next free day.");
        if (row.status != RequestStatus.APPROVED) throw row.outOfDate();
        if (row.sceneId != null) throw Refusal.conflict("That operation has begun already.");
        surgeons.prepare(row.campaignId, team, petition.terms());
        var payer = payer(row);
        long fee = petition.terms().priceOr(0);
        if (workshop.purse(payer) < fee) {
            throw Refusal.conflict(payer.name() + " cannot pay the surgeon’s " + Coins.worth(fee) + ".");
        }
        workshop.reserve(payer);
        row.sceneId = scenes.start(
                member, this, new Booking(id, team, petition.terms()), petition.title(), team.characters());
    }

    private CharacterSheet payer(RequestRow row) {
        return characters
                .sheet(row.campaignId, row.characterId)
                .orElseThrow(() -> Refusal.conflict(row.petition().characterName() + " has left the party."));
    }

    @Override
    public String key() {
        return Petition.SURGERY;
    }

    @Override
    public Class<Booking> planType() {
        return Booking.class;
    }

    @Override
    public List<Combatant> extras(Booking booking, Ruleset rules) {
        return Surgeons.hired(booking.team(), booking.terms(), rules);
    }

    @Override
    public void renumberPlan(JsonIds booking) {
        DowntimeTables.renumberTeam(booking.mention("requestId", "downtime_request"));
    }

    @Override
    public void renumberReceipt(JsonIds fee) {
        fee.mention("ledgerLine", "ledger_line");
    }

    @Override
    public void play(Booking booking, Stage stage) {
        var rule = Surgeons.ruleOf(stage.fight().rules());
        var cast = stage.cast().stream().map(stage::sheetOf).toList();
        var operation = Surgeons.operation(rule, booking.team(), cast, stage.fight());
        // Something may have happened to those who take part while the operation waited for an answer.
        var outcome = Surgeons.objection(rule, operation)
                .map(why -> new Operations.Outcome(false, 0, 0, "The surgery is interrupted. " + why))
                .orElseGet(() -> rule.perform(operation, stage.table()));
        stage.passTime(rule.minutes(), Calendar.Spent.ADVENTURING);
        stage.afterwards(aftermath -> aftermath.keep(finish(stage.campaignId(), booking, outcome)));
    }

    private Fee finish(long campaignId, Booking booking, Operations.Outcome outcome) {
        var row = records.request(campaignId, booking.requestId());
        var payer = payer(row);
        row.set(row.progress()
                .judged(outcome.summary())
                .ended(new Verdict.Ended(outcome.success(), null, Prize.NONE, null)));
        row.close(RequestStatus.FINISHED, records.lock(campaignId));
        records.agenda(payer).reservedCopper = 0;
        long fee = booking.terms().priceOr(0);
        var payment = List.<Move>of(new Move.OfCoins(payer.holderId(), null, Coins.worth(fee)));
        long line = fee == 0
                ? 0
                : inventories
                        .trade(campaignId, null, row.petition().title(), payment)
                        .lineId();
        workshop.reserve(payer);
        return new Fee(line);
    }

    @Override
    public void takeBack(Membership actor, Booking booking, Receipt receipt) {
        var row = rebook(actor, booking);
        receipt.read(Fee.class)
                .filter(fee -> fee.ledgerLine() != 0)
                .ifPresent(fee ->
                        inventories.reverse(row.campaignId, actor.accountId(), "Downtime undone", fee.ledgerLine()));
        workshop.reserve(payer(row));
    }

    @Override
    public void calledOff(Membership actor, Booking booking) {
        rebook(actor, booking);
    }

    /** A player who could take an operation back could roll it until it went well. */
    @Override
    public boolean isReversibleByItsAuthor() {
        return false;
    }

    private RequestRow rebook(Membership actor, Booking booking) {
        var row = records.request(actor.campaignId(), booking.requestId());
        row.reopen();
        row.sceneId = null;
        row.set(row.progress().judged("").ended(null));
        return row;
    }
}
