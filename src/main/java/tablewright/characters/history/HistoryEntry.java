package tablewright.characters.history;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.Happening;
import tablewright.play.api.Prompt;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Line;

/** One thing that happened, or is happening, to some characters. It is changed only under the campaign's channel lock. */
@Entity(name = "history_entry")
public class HistoryEntry {
    static final int LONGEST_TITLE = 200;

    /** Who can take an entry back. */
    public enum Reversible {
        NEVER,
        BY_THE_DM,
        /** And by the DM. */
        BY_ITS_AUTHOR
    }

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    public long campaignId;

    public @Nullable Long accountId;

    String author;

    /** The name of its character, or empty if it has several. */
    String about;

    public String title;

    @Enumerated(EnumType.STRING)
    @JdbcTypeCode(SqlTypes.VARCHAR)
    public Happening.State state;

    @Enumerated(EnumType.STRING)
    @JdbcTypeCode(SqlTypes.VARCHAR)
    public Reversible reversible;

    public boolean secret;

    /** The date and time on the campaign's calendar, as it was named then. */
    String happened;

    String told;

    String questions;

    /** What it takes to run a scene again, or to reverse it. Null for any other change. */
    public @Nullable String scene;

    /** A question that waits, with the name of whoever is asked, and their id if they are a character. */
    public record Open(String who, long character, Prompt prompt) {
        public String id() {
            var key = prompt.key();
            return key.owner() + ":" + key.question() + ":" + key.occurrence();
        }

        public boolean isFor(Membership viewer, Collection<Long> played) {
            return viewer.isDm() || (!prompt.forDm() && played.contains(character));
        }
    }

    public List<Line> lines() {
        return List.of(StoredJson.read(told, Line[].class));
    }

    /** Dice that have been seen are not for a player to roll again. */
    public void tell(List<Line> lines) {
        told = StoredJson.write(lines);
        if (reversible == Reversible.BY_ITS_AUTHOR && lines.stream().anyMatch(it -> it.kind() == Line.Kind.ROLL)) {
            reversible = Reversible.BY_THE_DM;
        }
    }

    public List<Open> open() {
        return state == Happening.State.WAITING ? List.of(StoredJson.read(questions, Open[].class)) : List.of();
    }

    public void await(List<Open> open) {
        questions = StoredJson.write(open);
        state = open.isEmpty() ? Happening.State.DONE : Happening.State.WAITING;
    }

    public boolean canBeTakenBackBy(Membership viewer) {
        return state != Happening.State.TAKEN_BACK
                && switch (reversible) {
                    case NEVER -> false;
                    case BY_THE_DM -> viewer.isDm();
                    case BY_ITS_AUTHOR -> viewer.isDm() || Objects.equals(accountId, viewer.accountId());
                };
    }

    /** {@code played} are the ids of the viewer's characters. */
    Happening seenBy(Membership viewer, Collection<Long> played) {
        var open = open();
        return new Happening(
                id,
                title,
                state,
                secret,
                about,
                author,
                happened,
                lines().stream().filter(it -> viewer.isDm() || !it.secret()).toList(),
                open.stream()
                        .filter(it -> it.isFor(viewer, played))
                        .map(it -> new Happening.Asked(
                                it.id(),
                                it.who(),
                                it.prompt().text(),
                                it.prompt().options(),
                                it.prompt().dice()))
                        .toList(),
                open.stream()
                        .map(it -> it.prompt().forDm() ? "the DM" : it.who())
                        .distinct()
                        .toList(),
                canBeTakenBackBy(viewer));
    }
}
