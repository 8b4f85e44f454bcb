package tablewright.equipment.inventory;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Member;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Ledgers;
import tablewright.platform.api.Fields;

/** Reads the ledger. A player gets only what came to or left the holders that they can open, in the words they knew. */
@ApplicationScoped
class Ledger implements Ledgers {
    static final int PAGE = 50;

    private static final int LAST_PAGE = 1_000_000;
    private static final int READ_AT_ONCE = 1000;

    @Inject
    NewestLines newest;

    @Inject
    EntityManager database;

    @Inject
    Holders holders;

    @Inject
    Campaigns campaigns;

    /** A missing holder is the world outside. */
    public record Movement(@Nullable String from, @Nullable String to, List<String> what) {}

    /** Only a DM gets the numbers of lines, whose gaps would tell a player of hidden ones. */
    public record Line(
            @Nullable Long id,
            Instant at,
            @Nullable String by,
            String reason,
            List<Movement> movements,
            boolean reversed,
            @Nullable Long reverses) {}

    /** Newest first. */
    public record Lines(List<Line> lines, int page, boolean more) {}

    private record Route(@Nullable Long giver, @Nullable Long receiver) {}

    private record Posted(Posting posting, LedgerLine line) {}

    Lines read(Membership member, @Nullable Long holderId, @Nullable String typedPage) {
        int page =
                Fields.optionalWholeNumber("The page", typedPage, 1, LAST_PAGE).orElse(1);
        var named = holders.ever(member.campaignId());
        var mine = opened(member, named, holderId);
        int skipped = (page - 1) * PAGE;
        var lines = member.isDm() && holderId == null
                ? newest.ofCampaign(member.campaignId(), skipped, PAGE + 1)
                : newest.ofHolders(holderId == null ? mine : Set.of(holderId), skipped, PAGE + 1);
        var postings = postingsOf(lines, mine);
        var people = people(member);
        boolean forDm = member.isDm();
        return new Lines(
                lines.stream()
                        .limit(PAGE)
                        .map(line -> new Line(
                                forDm ? line.id : null,
                                line.writtenAt,
                                people.get(line.accountId),
                                line.reason,
                                movements(postings.getOrDefault(line.id, List.of()), named, forDm),
                                line.reversed,
                                forDm ? line.reverses : null))
                        .toList(),
                page,
                lines.size() > PAGE);
    }

    @Override
    public Stream<Transfer> transfers(Membership member, @Nullable Long holderId) {
        var named = holders.ever(member.campaignId());
        var mine = opened(member, named, holderId);
        var shown = holderId == null ? mine : Set.of(holderId);
        var people = people(member);
        return Stream.iterate(
                        linesAfter(0, member),
                        batch -> !batch.isEmpty(),
                        batch -> batch.size() < READ_AT_ONCE
                                ? List.of()
                                : linesAfter(batch.get(batch.size() - 1).id, member))
                .flatMap(batch -> posted(batch, shown))
                .map(it -> new Transfer(
                        it.line().writtenAt,
                        people.getOrDefault(it.line().accountId, ""),
                        it.line().reason,
                        Objects.toString(name(named.get(it.posting().giver), member.isDm()), ""),
                        Objects.toString(name(named.get(it.posting().receiver), member.isDm()), ""),
                        it.posting().name(member.isDm()),
                        it.posting().quantity,
                        it.posting().coins.copper(),
                        it.line().reversed));
    }

    /** Sorted by every column of the index, as in {@link NewestLines}. */
    private List<LedgerLine> linesAfter(long id, Membership member) {
        database.clear();
        return database.createQuery(
                        "from LedgerLine where campaignId = :campaign and id > :id order by campaignId, id",
                        LedgerLine.class)
                .setParameter("campaign", member.campaignId())
                .setParameter("id", id)
                .setMaxResults(READ_AT_ONCE)
                .getResultList();
    }

    private Stream<Posted> posted(List<LedgerLine> lines, Set<Long> holderIds) {
        var postings = postingsOf(lines, holderIds);
        return lines.stream()
                .flatMap(line ->
                        postings.getOrDefault(line.id, List.of()).stream().map(it -> new Posted(it, line)));
    }

    /** By line, and only those that came to or left one of these holders. */
    private Map<Long, List<Posting>> postingsOf(List<LedgerLine> lines, Set<Long> holderIds) {
        return database
                .createQuery("from Posting where lineId in :lines order by id", Posting.class)
                .setParameter("lines", lines.stream().map(line -> line.id).toList())
                .getResultList()
                .stream()
                .filter(posting -> Stream.of(posting.giver, posting.receiver)
                        .filter(Objects::nonNull)
                        .anyMatch(holderIds::contains))
                .collect(Collectors.groupingBy(posting -> posting.lineId));
    }

    /** The holders that the member can open. Refuses if the one asked for is not among them. */
    private Set<Long> opened(Membership member, Map<Long, Holder> named, @Nullable Long holderId) {
        Set<Long> mine = member.isDm()
                ? named.keySet()
                : holders.reach(member).controlled().stream().map(Holder::id).collect(Collectors.toSet());
        if (holderId != null && !mine.contains(holderId)) throw Holders.unknown();
        return mine;
    }

    private Map<Long, String> people(Membership member) {
        return campaigns.members(member.campaignId()).stream()
                .collect(Collectors.toMap(Member::accountId, Member::name));
    }

    private static List<Movement> movements(List<Posting> postings, Map<Long, Holder> named, boolean forDm) {
        var byRoute = new LinkedHashMap<Route, List<String>>();
        postings.forEach(it -> byRoute.computeIfAbsent(new Route(it.giver, it.receiver), route -> new ArrayList<>())
                .add(it.what(forDm)));
        return byRoute.entrySet().stream()
                .map(it -> new Movement(
                        name(named.get(it.getKey().giver()), forDm),
                        name(named.get(it.getKey().receiver()), forDm),
                        it.getValue()))
                .toList();
    }

    private static @Nullable String name(@Nullable Holder holder, boolean forDm) {
        if (holder == null) return null;
        if (forDm || Desks.isInTheOpen(holder) || holder.kind() == Holder.Kind.SHOP) return holder.name();
        return holder.kind() == Holder.Kind.LOOT ? "Loot" : "Somebody";
    }
}
