package tablewright.characters.history;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.Objects;
import java.util.Optional;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Party;
import tablewright.characters.PlayerCharacter;
import tablewright.characters.api.Happening;
import tablewright.platform.api.Refusal;
import tablewright.play.api.StoredJson;

/** Puts characters back as they were before an entry. Callers hold the transaction and the campaign's channel. */
@ApplicationScoped
public class Reversal {
    @Inject
    EntityManager database;

    @Inject
    History history;

    @Inject
    Party party;

    /** {@code first} reverses whatever else the entry did, once it is known that the characters can be put back. */
    public void takeBack(Membership actor, HistoryEntry entry, Runnable first) {
        var restores = new ArrayList<Runnable>();
        for (var part : history.partsOf(entry)) {
            if (part.was == null || part.became == null) continue;
            var row = party.lockRow(part.characterId);
            var was = StoredJson.read(part.was, Snapshot.class);
            requireUnchanged(actor, entry, row, StoredJson.read(part.became, Snapshot.class));
            restores.add(() -> {
                var status = row.status;
                was.restore(row);
                party.keepHolderInStep(row, status);
            });
        }
        first.run();
        restores.forEach(Runnable::run);
        entry.state = Happening.State.TAKEN_BACK;
    }

    private void requireUnchanged(Membership actor, HistoryEntry entry, PlayerCharacter row, Snapshot became) {
        if (!actor.isDm() && !Objects.equals(row.playerAccountId, actor.accountId())) {
            throw Refusal.forbidden("That changed " + row.name() + " too, so only the DM can take it back.");
        }
        if (row.fightId != null && became.concernsFights()) {
            throw Refusal.conflict(row.name() + " is in a fight. This can be taken back once it is over.");
        }
        if (!became.holdsFor(row)) {
            throw Refusal.conflict(laterChange(entry, row, became)
                    .map(title -> "“" + title + "” has changed " + row.name() + " since. Take that back first.")
                    .orElse(row.name() + " has changed since, through a fight, downtime or the passing of time."
                            + " Set it right by hand."));
        }
    }

    private Optional<String> laterChange(HistoryEntry entry, PlayerCharacter row, Snapshot became) {
        return database
                .createQuery(
                        "select e.title, p.became from history_entry e join history_part p on p.entryId = e.id"
                                + " where p.characterId = ?1 and e.id > ?2 and e.state = DONE and p.became is not null"
                                + " order by e.id desc",
                        Later.class)
                .setParameter(1, row.id)
                .setParameter(2, entry.id)
                .getResultList()
                .stream()
                .filter(it -> StoredJson.read(it.became(), Snapshot.class).overlaps(became))
                .map(Later::title)
                .findFirst();
    }

    record Later(String title, String became) {}
}
