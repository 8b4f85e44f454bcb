package tablewright.characters.party;

import com.fasterxml.jackson.annotation.JsonIgnore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Party;
import tablewright.characters.Status;
import tablewright.characters.StoredFacts;
import tablewright.characters.history.History;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.Keyed;

/** Retires and deletes characters, and brings them back with all that they had. */
@ApplicationScoped
public class Muster {
    @Inject
    Party party;

    @Inject
    History history;

    /** A character that is out of the party. */
    public record Absent(long id, String name, String status) {
        @JsonIgnore
        public boolean isRetired() {
            return status.equals(Status.RETIRED.key());
        }
    }

    /** The DM knows of them all, and a player of their own retired ones. */
    public List<Absent> absent(Membership viewer) {
        var statuses = viewer.isDm() ? List.of(Status.RETIRED, Status.DELETED) : List.of(Status.RETIRED);
        return party.rows(viewer.campaignId(), statuses).stream()
                .filter(it -> viewer.isDm() || Objects.equals(it.playerAccountId(), viewer.accountId()))
                .map(it -> new Absent(
                        it.id(),
                        StoredFacts.read(it.facts()).name(),
                        it.status().key()))
                .sorted(Comparator.comparing(Absent::isRetired)
                        .reversed()
                        .thenComparing(Absent::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    @Transactional
    public void set(Membership dm, long id, @Nullable String status) {
        set(dm, id, Keyed.parse(Status.class, "status", Fields.text("The status", status, 20)));
    }

    @Transactional
    public void set(Membership dm, long id, Status status) {
        party.announce(dm.campaignId());
        if (party.anyRow(id).filter(it -> it.campaignId() == dm.campaignId()).isEmpty()) throw Party.noSuchCharacter();
        var row = party.lockRow(id);
        if (row.status == status) return;
        if (row.fightId != null) {
            throw Refusal.conflict(row.name() + " is in a fight, and can be " + status.key() + " once it is over.");
        }
        history.record(dm, status == Status.ACTIVE ? "Brought back" : status.label(), List.of(row), () -> {
            var was = row.status;
            row.status = status;
            party.keepHolderInStep(row, was);
            return List.of(History.line(
                    row.name() + (status == Status.ACTIVE ? " is back in the party." : " is " + status.key() + ".")));
        });
    }
}
