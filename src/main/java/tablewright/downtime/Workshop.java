package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import tablewright.campaigns.api.Calendar;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.characters.api.PlayersHabits;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Move;
import tablewright.play.api.Habits;
import tablewright.rules.downtime.FreeDays;
import tablewright.rules.downtime.Projection;
import tablewright.rules.downtime.Workdays;
import tablewright.rules.fight.Life;
import tablewright.rules.wealth.Coins;

/**
 * Lets characters do whatever work their days and coins allow, and writes down what came of it: on the requests, in
 * the ledger, on the sheets, and as a step that can be undone. Callers hold the campaign's lock.
 */
@ApplicationScoped
class Workshop {
    @Inject
    Records records;

    @Inject
    Characters characters;

    @Inject
    Inventories inventories;

    @Inject
    Catalog catalog;

    @Inject
    Calendar calendar;

    @Inject
    PlayersHabits habits;

    /** What is the same for the whole party. */
    record Season(long today, long revision, Map<Long, Habits> habits, List<RequestRow> approved) {
        List<RequestRow> queueOf(long characterId) {
            return approved.stream().filter(it -> it.characterId == characterId).toList();
        }
    }

    private Season season(long campaignId, long today) {
        return new Season(
                today,
                records.lock(campaignId),
                habits.in(campaignId),
                records.requests(campaignId, List.of(RequestStatus.APPROVED)));
    }

    long today(long campaignId) {
        return calendar.today(campaignId).now().day();
    }

    /** Once the DM and every player have agreed, it joins the end of its character's queue. */
    void startIfAgreed(RequestRow row, long revision) {
        if (row.status == RequestStatus.OFFERED && row.awaited().isEmpty()) {
            row.status = RequestStatus.APPROVED;
            row.approvedOn = today(row.campaignId);
            row.place = row.progress().headway().daysSpent() > 0 ? row.place : revision;
            row.set(row.progress().with(row.progress().headway().released()));
        }
        settle(row.campaignId, row.characterId);
    }

    void settle(long campaignId, long characterId) {
        settle(campaignId, characterId, Map.of());
    }

    /** The change to its progress counts as a part of the step, and is undone with it. */
    void settleAfter(RequestRow row, Progress changed) {
        settle(row.campaignId, row.characterId, Map.of(row.id, changed));
    }

    private void settle(long campaignId, long characterId, Map<Long, Progress> changed) {
        characters
                .sheet(campaignId, characterId)
                .ifPresent(character -> work(
                        character, purse(character), season(campaignId, today(campaignId)), FreeDays.NONE, changed));
    }

    /** Gives each of these characters the days, and lets them work. */
    void settleAll(long campaignId, List<CharacterSheet> party, FreeDays more, long today) {
        var season = season(campaignId, today);
        var purses = inventories.read(
                campaignId, party.stream().map(CharacterSheet::holderId).toList());
        // One query, after which each character's agenda is found in the session.
        records.agendas(campaignId);
        for (var character : party) {
            long purse = Objects.requireNonNull(purses.get(character.holderId()))
                    .coins()
                    .copper();
            work(character, purse, season, more, Map.of());
        }
    }

    long purse(CharacterSheet character) {
        return inventories
                .read(character.campaignId(), character.holderId())
                .coins()
                .copper();
    }

    private void work(CharacterSheet character, long purse, Season season, FreeDays more, Map<Long, Progress> changed) {
        var queue = season.queueOf(character.id());
        var worker = new Worker(
                character,
                season.habits().getOrDefault(character.id(), Habits.USUAL).typesDice(),
                characters);
        var jobs = queue.stream()
                .filter(row -> canWorkOn(row, character))
                .map(row -> new RunningJob(row, changed.getOrDefault(row.id, row.progress()), worker))
                .toList();
        var agenda = records.agenda(character);
        var days = agenda.days().plus(more);
        long forWork = lessSurgeonsFees(purse, queue);
        var left = Workdays.spend(jobs, days, forWork, season.today());
        worker.writeLessons();
        agenda.set(left.days());
        var touched = jobs.stream().filter(RunningJob::hasChanged).toList();
        if (!touched.isEmpty()) {
            agenda.reservedCopper = 0;
            long line = trade(character, touched);
            var before = touched.stream().map(RunningJob::before).toList();
            touched.forEach(job -> job.write(season.revision()));
            records.add(StepRow.of(
                    character.campaignId(), character.id(), new Step.Worked(before, days.minus(left.days()), line)));
        }
        agenda.reservedCopper = Math.min(purse - forWork + left.purse(), stillNeeded(queue, character));
    }

    /** What is reserved for an approved operation is not spent on other work. */
    static long lessSurgeonsFees(long purse, List<RequestRow> requests) {
        long fees = requests.stream()
                .filter(it ->
                        it.status == RequestStatus.APPROVED && it.petition().team() != null)
                .mapToLong(it -> it.petition().terms().priceOr(0))
                .sum();
        return Math.max(0, purse - fees);
    }

    static boolean canWorkOn(RequestRow row, CharacterSheet character) {
        return character.vitals().life() != Life.DEAD
                && Offerings.of(row.petition(), character.rules()).isPresent();
    }

    /** Reserves what the character's approved requests still need, as far as the purse goes, and does no work. */
    void reserve(CharacterSheet character) {
        var queue = records.requestsOf(character.id());
        records.agenda(character).reservedCopper = Math.min(purse(character), stillNeeded(queue, character));
    }

    private static long stillNeeded(List<RequestRow> queue, CharacterSheet character) {
        return queue.stream()
                .filter(row -> row.status == RequestStatus.APPROVED)
                .mapToLong(row -> stillCosts(row, character))
                .sum();
    }

    static long stillCosts(RequestRow row, CharacterSheet character) {
        return row.petition().team() != null
                ? row.petition().terms().priceOr(0)
                : project(row, character).map(Projection::stillCosts).orElse(0L);
    }

    /** Empty if it takes no days, or cannot be worked on. */
    static Optional<Projection> project(RequestRow row, CharacterSheet character) {
        var petition = row.petition();
        return Offerings.course(petition, character)
                .filter(it -> canWorkOn(row, character))
                .map(it -> new Projection(petition.terms(), row.progress().headway(), it.likely()));
    }

    /** One line of the ledger, or 0. What was earned comes first, because later days may have been paid from it. */
    private long trade(CharacterSheet character, List<RunningJob> jobs) {
        var moves = new ArrayList<Move>();
        var reasons = new ArrayList<String>();
        long holder = character.holderId();
        for (var job : jobs) {
            var prize = job.prize();
            int before = moves.size();
            if (prize.copper() > 0) moves.add(0, new Move.OfCoins(null, holder, Coins.worth(prize.copper())));
            if (!prize.item().isEmpty())
                moves.add(Move.created(goods(character, prize.item()), prize.quantity(), holder));
            if (job.paid() > 0) moves.add(new Move.OfCoins(holder, null, Coins.worth(job.paid())));
            if (moves.size() > before) reasons.add(job.summary());
        }
        if (moves.isEmpty()) return 0;
        String named = String.join("; ", reasons);
        String reason =
                named.length() <= Inventories.LONGEST_REASON ? named : "Downtime: " + reasons.size() + " activities";
        return inventories.trade(character.campaignId(), null, reason, moves).lineId();
    }

    private Goods goods(CharacterSheet character, String name) {
        return catalog.of(character.campaignId()).search(name, true, 50).stream()
                .filter(it -> wordsOf(it.name()).equals(wordsOf(name)) && !it.needsBase())
                .findFirst()
                .map(it -> Goods.of(it.key()))
                .orElseGet(() -> Goods.freeText(name, BigDecimal.ZERO, 0));
    }

    /** In any order, so that a {@code +1 longsword} is a {@code Longsword +1}. */
    private static Set<String> wordsOf(String name) {
        return Set.copyOf(List.of(name.toLowerCase(Locale.ROOT).split("[\\s,()]+", 0)));
    }
}
