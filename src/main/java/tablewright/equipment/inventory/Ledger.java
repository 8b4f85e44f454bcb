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
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Ledgers;
import tablewright.platform.api.Among;
import tablewright.platform.api.Fields;
import tablewright.rules.wealth.Coins;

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

    /** What a table of transfers needs of a posting and its line. Entities would take three times as long to read. */
    record Posted(
            Instant writtenAt,
            @Nullable Long accountId,
            String reason,
            boolean reversed,
            @Nullable Long giver,
            @Nullable Long receiver,
            Coins coins,
            @Nullable Goods goods,
            int quantity,
            String seenName,
            String trueName) {
        String name(boolean forDm) {
            return goods == null ? coins.toString() : Posting.name(seenName, trueName, forDm);
        }
    }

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
                        ids -> !ids.isEmpty(),
                        ids -> ids.size() < READ_AT_ONCE ? List.of() : linesAfter(ids.get(ids.size() - 1), member))
                .flatMap(ids -> postedBetween(ids.get(0), ids.get(ids.size() - 1), member).stream())
                .filter(it -> touches(shown, it.giver(), it.receiver()))
                .map(it -> new Transfer(
                        it.writtenAt(),
                        people.getOrDefault(it.accountId(), ""),
                        it.reason(),
                        Objects.toString(name(named.get(it.giver()), member.isDm()), ""),
                        Objects.toString(name(named.get(it.receiver()), member.isDm()), ""),
                        it.name(member.isDm()),
                        it.quantity(),
                        it.coins().copper(),
                        it.reversed()));
    }

    /** Sorted by every column of the index, as in {@link NewestLines}. */
    private List<Long> linesAfter(long id, Membership member) {
        return database.createQuery(
                        "select id from LedgerLine where campaignId = :campaign and id > :id order by campaignId, id",
                        Long.class)
                .setParameter("campaign", member.campaignId())
                .setParameter("id", id)
                .setMaxResults(READ_AT_ONCE)
                .getResultList();
    }

    /** An outer join, so that the database starts from the campaign's lines. */
    private List<Posted> postedBetween(long firstLine, long lastLine, Membership member) {
        return database.createQuery("""
                        select l.writtenAt, l.accountId, l.reason, l.reversed,
                            p.giver, p.receiver, p.coins, p.goods, p.quantity, p.seenName, p.trueName
                        from LedgerLine l left join Posting p on p.lineId = l.id
                        where l.campaignId = :campaign and l.id between :first and :last and p.id is not null
                        order by l.id, p.id""", Posted.class)
                .setParameter("campaign", member.campaignId())
                .setParameter("first", firstLine)
                .setParameter("last", lastLine)
                .getResultList();
    }

    private static boolean touches(Set<Long> holderIds, @Nullable Long giver, @Nullable Long receiver) {
        return (giver != null && holderIds.contains(giver)) || (receiver != null && holderIds.contains(receiver));
    }

    /** By line, and only those that came to or left one of these holders. */
    private Map<Long, List<Posting>> postingsOf(List<LedgerLine> lines, Set<Long> holderIds) {
        var ids = lines.stream().map(line -> line.id).toList();
        return Among.query(database, "from Posting where lineId in :among order by id", Posting.class, ids)
                .getResultList()
                .stream()
                .filter(posting -> touches(holderIds, posting.giver, posting.receiver))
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
