package tablewright.downtime;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Transient;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Refusal;
import tablewright.play.api.StoredJson;

/** A request's row. It changes only under the lock of the campaign's channel. */
@Entity
@Table(name = "downtime_request")
class RequestRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;

    /** Who asks, and pays. */
    long characterId;

    @Enumerated(EnumType.STRING)
    @JdbcTypeCode(SqlTypes.VARCHAR)
    RequestStatus status;

    /** Counts the changes to what is asked for, so that nobody agrees to something that they have not seen. */
    long version;

    /** Orders the inbox, and then the queue. */
    long place;

    /** Orders the past. */
    long closedAt;

    /** The day of the campaign. */
    long approvedOn;

    /** The scene of its operation, once that has begun. */
    @Nullable
    Long sceneId;

    private String awaited = "";
    private String petition;
    private String progress;

    @Transient
    private @Nullable Petition readPetition;

    @Transient
    private @Nullable Progress readProgress;

    Petition petition() {
        if (readPetition == null) readPetition = StoredJson.read(petition, Petition.class);
        return readPetition;
    }

    void set(Petition changed) {
        readPetition = changed;
        petition = StoredJson.write(changed);
    }

    Progress progress() {
        if (readProgress == null) readProgress = StoredJson.read(progress, Progress.class);
        return readProgress;
    }

    void set(Progress changed) {
        readProgress = changed;
        progress = StoredJson.write(changed);
        if (status == RequestStatus.APPROVED) await(changed.waitsForItsOwner() ? List.of(characterId) : List.of());
    }

    /** The characters whose players have to agree, roll or say that the work goes on. */
    List<Long> awaited() {
        return idsIn(awaited);
    }

    static List<Long> idsIn(String stored) {
        return stored.isEmpty()
                ? List.of()
                : Stream.of(stored.split(",", -1)).map(Long::valueOf).toList();
    }

    void await(List<Long> characters) {
        awaited = characters.stream().distinct().map(String::valueOf).collect(Collectors.joining(","));
    }

    /** The one who asks, and all who take part. */
    List<Long> involved() {
        var team = petition().team();
        return Stream.concat(Stream.of(characterId), team == null ? Stream.empty() : team.characters().stream())
                .distinct()
                .toList();
    }

    /** Whether any of its dice have been seen. */
    boolean isBegun() {
        return progress().headway().rolls() > 0 || !progress().answers().isEmpty();
    }

    void requireUndecided() {
        if (!status.isUndecided()) throw outOfDate();
    }

    Refusal outOfDate() {
        return conflict(status.isUndecided() ? "is not approved yet." : "has already been " + status.key() + ".");
    }

    void requireVersion(@Nullable Long seen) {
        if (seen != null && seen != version) throw conflict("has changed since you saw it. Look at it again.");
    }

    private Refusal conflict(String why) {
        return Refusal.conflict(
                petition().characterName() + "’s request (" + petition().title() + ") " + why);
    }

    void close(RequestStatus how, long revision) {
        status = how;
        closedAt = revision;
        awaited = "";
    }

    /** It goes back to where it was in the queue. */
    void reopen() {
        status = RequestStatus.APPROVED;
    }
}
