package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.MemberRemoved;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.PlayerChanged;
import tablewright.characters.api.Recasting;
import tablewright.platform.api.Refusal;

/** Decides who plays whom. */
@ApplicationScoped
public class Casting implements Recasting {
    @Inject
    Party party;

    @Inject
    Campaigns campaigns;

    @Inject
    Event<PlayerChanged> playerChanged;

    /** The DM assigns anyone, or nobody. A player claims an unclaimed character, or gives up their own. */
    @Transactional
    public void assign(Membership actor, long id, @Nullable Long accountId) {
        // The channel before the event: a fight also takes the campaign's channel before its own.
        party.announce(actor.campaignId());
        var hero = party.get(actor.campaignId(), id);
        if (Objects.equals(hero.playerAccountId(), accountId)) return;
        requireAllowed(actor, hero, accountId);
        if (accountId != null
                && campaigns.members(actor.campaignId()).stream().noneMatch(it -> it.accountId() == accountId)) {
            throw Refusal.badInput("That person is not in this campaign.");
        }
        recast(hero, accountId);
    }

    @Override
    @Transactional
    public void giveBack(long campaignId, Collection<Long> characterIds, long accountId) {
        party.announce(campaignId);
        for (var row : party.rows(campaignId, List.of(Status.values()))) {
            if (!characterIds.contains(row.id()) || row.playerAccountId() != null) continue;
            playerChanged.fire(new PlayerChanged(campaignId, row.id(), row.fightId()));
            party.lockRow(row).playerAccountId = accountId;
        }
    }

    void release(@Observes MemberRemoved removed) {
        party.rows(removed.campaignId(), List.of(Status.RETIRED, Status.DELETED)).stream()
                .filter(row -> Objects.equals(row.playerAccountId(), removed.accountId()))
                .forEach(row -> party.lockRow(row).playerAccountId = null);
        party.of(removed.campaignId()).stream()
                .filter(hero -> hero.isPlayedBy(removed.accountId()))
                .forEach(hero -> recast(hero, null));
    }

    private void recast(Hero hero, @Nullable Long accountId) {
        playerChanged.fire(new PlayerChanged(hero.campaignId(), hero.id(), hero.fightId()));
        party.lock(hero.campaignId(), hero.id()).row().playerAccountId = accountId;
    }

    private static void requireAllowed(Membership actor, Hero hero, @Nullable Long accountId) {
        if (actor.isDm()) return;
        if (accountId != null && accountId != actor.accountId()) {
            throw Refusal.forbidden("Only the DM can give a character to someone else.");
        }
        if (hero.playerAccountId() != null && !hero.isPlayedBy(actor.accountId())) {
            throw Refusal.conflict("Someone else plays " + hero.name() + ". The DM can change that.");
        }
    }
}
