package tablewright.campaigns;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Member;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Role;
import tablewright.campaigns.api.RulesChanging;
import tablewright.platform.api.Accounts;
import tablewright.platform.api.Fields;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Secrets;
import tablewright.platform.api.Viewer;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;

/** Starts campaigns, finds them through their members, and changes their names and rules. */
@ApplicationScoped
class CampaignBook implements Campaigns {
    private static final String PLACES = "select c.id, c.name, s.accountId, s.role, c.rules from Seat s"
            + " join Campaign c on c.id = s.campaignId where s.accountId = :account";

    @Inject
    EntityManager database;

    @Inject
    Accounts accounts;

    @Inject
    LiveUpdates live;

    @Inject
    Event<RulesChanging> rulesChanging;

    record Place(long campaignId, String campaignName, long accountId, Role role, String rules) {
        Membership toMembership() {
            return new Membership(campaignId, campaignName, accountId, role, StoredRules.read(rules));
        }
    }

    @Override
    public Membership memberOf(Viewer viewer, long campaignId) {
        var place = database.createQuery(PLACES + " and c.id = :campaign", Place.class)
                .setParameter("account", viewer.accountId())
                .setParameter("campaign", campaignId)
                .getSingleResultOrNull();
        if (place == null) throw Refusal.notFound("There is no such campaign, or you are not in it.");
        return place.toMembership();
    }

    @Override
    public Membership dmOf(Viewer viewer, long campaignId) {
        var membership = memberOf(viewer, campaignId);
        if (!membership.isDm()) throw Refusal.forbidden("Only the DM can do that.");
        return membership;
    }

    @Override
    public RuleChoices rulesOf(long campaignId) {
        return StoredRules.read(database.find(Campaign.class, campaignId).rules);
    }

    /** Newest first. */
    List<Membership> membershipsOf(long accountId) {
        return database
                .createQuery(PLACES + " order by c.id desc", Place.class)
                .setParameter("account", accountId)
                .getResultList()
                .stream()
                .map(Place::toMembership)
                .toList();
    }

    @Override
    public List<Member> members(long campaignId) {
        var seats = seats(campaignId);
        var names = accounts.names(seats.stream().map(seat -> seat.accountId).toList());
        return seats.stream()
                .map(seat -> new Member(seat.accountId, Objects.requireNonNull(names.get(seat.accountId)), seat.role))
                .sorted(Comparator.comparing(Member::role).thenComparing(Member::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    List<Seat> seats(long campaignId) {
        return database.createQuery("from Seat where campaignId = :campaign", Seat.class)
                .setParameter("campaign", campaignId)
                .getResultList();
    }

    @Override
    @Transactional
    public long create(Viewer viewer, @Nullable String name, @Nullable String preset) {
        var campaign = new Campaign();
        campaign.name = checkedName(name);
        campaign.founderId = viewer.accountId();
        campaign.joinCode = Secrets.random();
        campaign.rules = StoredRules.write(
                RuleBook.preset(Objects.requireNonNullElse(preset, "standard")).choices());
        // Before the insert, whose foreign key takes a shared lock that two requests could not both upgrade.
        accounts.lock(viewer.accountId());
        database.persist(campaign);
        seat(campaign.id, viewer.accountId(), Role.DM);
        return campaign.id;
    }

    /** A password link was allowed for the rights that the account had then, so it ends when they grow. */
    void seat(long campaignId, long accountId, Role role) {
        accounts.lock(accountId);
        accounts.cancelPasswordLink(accountId);
        var seat = new Seat();
        seat.campaignId = campaignId;
        seat.accountId = accountId;
        seat.role = role;
        database.persist(seat);
    }

    @Transactional
    void rename(Membership dm, @Nullable String name) {
        change(dm.campaignId()).name = checkedName(name);
    }

    @Transactional
    Campaign changeRules(Membership dm, RuleChoices rules, long versionEdited) {
        var campaign = change(dm.campaignId());
        if (campaign.rulesVersion != versionEdited && !rules.equals(StoredRules.read(campaign.rules))) {
            throw Refusal.conflict(
                    "The rules were changed somewhere else after you opened this page. Reload it to see them, then choose again.");
        }
        store(rules, campaign);
        return campaign;
    }

    /** Changes some of the rules as they are now, so it needs no version. */
    @Transactional
    RuleChoices amendRules(Membership dm, UnaryOperator<RuleChoices> amendment) {
        var campaign = change(dm.campaignId());
        var rules = amendment.apply(StoredRules.read(campaign.rules));
        store(rules, campaign);
        return rules;
    }

    private void store(RuleChoices rules, Campaign campaign) {
        var clashes = RuleBook.clashes(rules);
        if (!clashes.isEmpty()) throw Refusal.badInput("Nothing was saved. " + clashes.get(0));
        var stored = StoredRules.write(rules);
        if (stored.equals(campaign.rules)) return;
        rulesChanging.fire(new RulesChanging(campaign.id));
        campaign.rules = stored;
        campaign.rulesVersion++;
    }

    Campaign read(Membership membership) {
        return database.find(Campaign.class, membership.campaignId());
    }

    /** Locks the campaign for a change, which its open pages hear of once it is committed. */
    Campaign change(long campaignId) {
        // The channel first: other modules bump it and then insert rows whose foreign keys lock the campaign.
        live.bump(Campaigns.channel(campaignId));
        return database.find(Campaign.class, campaignId, LockModeType.PESSIMISTIC_WRITE);
    }

    private static String checkedName(@Nullable String name) {
        return Fields.text("The campaign's name", name, Campaign.LONGEST_NAME);
    }
}
