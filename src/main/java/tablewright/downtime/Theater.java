package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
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
import tablewright.rules.downtime.Learner;
import tablewright.rules.downtime.Operations;
import tablewright.rules.downtime.Prize;
import tablewright.rules.downtime.StandIn;
import tablewright.rules.downtime.Verdict;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Figure;
import tablewright.rules.wealth.Coins;

/** Sets up an operation, and plays it as a scene. */
@ApplicationScoped
public class Theater implements Scene<Theater.Booking> {
    /** A hired surgeon's, until somebody says otherwise. The fee is in copper. */
    public static final int HIRED_BONUS = 5;

    public static final long HIRED_FEE = 2_500;

    private static final String HIRED = "hired-surgeon";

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

    /** All that the scene needs of its request. */
    record Booking(long requestId, Team team, Arrangement terms) {}

    /** 0 if there was no fee. */
    record Fee(long ledgerLine) {}

    /** An operation that could begin now. {@code tools} says whose they are. */
    record Prepared(Operations rule, Operations.Operation operation, String tools) {}

    /** Refuses one that could not, and says why. */
    Prepared prepare(long campaignId, Team team, Arrangement terms) {
        var party = characters.sheets(campaignId);
        var cast = team.characters().stream()
                .map(id -> party.stream()
                        .filter(it -> it.id() == id)
                        .findFirst()
                        .orElseThrow(() -> Refusal.badInput("Only characters of this party can take part.")))
                .toList();
        var rules = cast.get(0).rules();
        var everybody = Stream.concat(cast.stream().map(CharacterSheet::combatant), hired(team, terms, rules).stream());
        var fight = new Fight(rules, Geometry.NO_MAP, everybody.toList());
        var rule = ruleOf(rules);
        var operation = operation(rule, team, cast, fight);
        objection(rule, operation).ifPresent(why -> {
            throw Refusal.badInput(why);
        });
        return new Prepared(rule, operation, tools(rule, team, cast));
    }

    private static Operations ruleOf(Ruleset rules) {
        return Offerings.operations(rules)
                .orElseThrow(() -> Refusal.conflict("Surgery is no longer among the campaign’s rules."));
    }

    private static List<Combatant> hired(Team team, Arrangement terms, Ruleset rules) {
        if (team.surgeon() != null) return List.of();
        String name = terms.source().isEmpty() ? "The surgeon" : terms.source();
        return List.of(new Combatant(HIRED, name, Side.PARTY, rules.sheet(StandIn.of(name, 10, Map.of()))));
    }

    private static Operations.Operation operation(Operations rule, Team team, List<CharacterSheet> cast, Fight fight) {
        Function<Long, Combatant> find = id -> cast.stream()
                .filter(it -> it.id() == id)
                .findFirst()
                .flatMap(it -> fight.find(it.combatantId()))
                .orElseThrow();
        var surgeon = team.surgeon() == null ? fight.find(HIRED).orElseThrow() : find.apply(team.surgeon());
        var assistants = team.assistants().stream().map(find).toList();
        var hand = team.surgeon() == null
                ? new Operations.Hand(Figure.of(team.hiredBonus(), "bonus"), team.hiredAdvantage())
                : rule.handOf(Learner.of(surgeon));
        return new Operations.Operation(
                surgeon, hand, find.apply(team.patient()), team.part(), assistants, team.anesthesia());
    }

    private static Optional<String> objection(Operations rule, Operations.Operation operation) {
        return operation.assistants().stream()
                .flatMap(it ->
                        rule.unfitToAssist(Learner.of(it)).map(why -> it + " cannot assist: " + why + ".").stream())
                .findFirst()
                .or(() -> rule.objection(operation));
    }

    private String tools(Operations rule, Team team, List<CharacterSheet> cast) {
        if (team.surgeon() == null) return "the surgeon’s own";
        long campaignId = cast.get(0).campaignId();
        var holders = Stream.concat(
                        cast.stream().map(CharacterSheet::holderId), Stream.of(inventories.stash(campaignId)))
                .toList();
        return holders.stream()
                .map(inventories.read(campaignId, holders)::get)
                .filter(Objects::nonNull)
                .filter(held -> held.stacks().stream()
                        .anyMatch(it -> it.item().baseKey().equals(rule.tools())))
                .map(held -> "from " + held.holder().name())
                .findFirst()
                .orElseThrow(
                        () -> Refusal.badInput(
                                "Nobody who takes part has surgery tools, and the party stash has none. Get some, or hire a surgeon."));
    }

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
        prepare(row.campaignId, team, petition.terms());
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
        return hired(booking.team(), booking.terms(), rules);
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
        var rule = ruleOf(stage.fight().rules());
        var cast = stage.cast().stream().map(stage::sheetOf).toList();
        var operation = operation(rule, booking.team(), cast, stage.fight());
        // Something may have happened to those who take part while the operation waited for an answer.
        var outcome = objection(rule, operation)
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
