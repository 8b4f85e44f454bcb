package tablewright.characters;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Vitals;
import tablewright.rules.paper.PaperCharacter;

/** A character's row. It is loaded as an entity only under its lock; reading goes through {@link Party}. */
@Entity
public class PlayerCharacter {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    public long id;

    /** Scenes and lasting effects name it by this, which an import leaves as it is. */
    String combatantId = "";

    public long campaignId;

    public @Nullable Long playerAccountId;

    /** See {@link StoredFacts}. */
    public String facts;

    /** Counts edits of the facts alone, so that a wound or a new player never spoils an open form. */
    public long factsVersion;

    /** Its {@link Vitals}, as {@link StoredJson}. */
    public String vitals;

    /** The maximum that the vitals were measured against. An edit or a change of rules may have moved it since. */
    public int fullHitPoints;

    public int experience;

    /** The highest level that the DM has awarded, or 0. */
    public int awardedLevel;

    @Enumerated(EnumType.STRING)
    @JdbcTypeCode(SqlTypes.VARCHAR)
    public Status status = Status.ACTIVE;

    long holderId;

    /** True from the first fight that it brings ammunition to. Until then its weapons never run out. */
    boolean countsAmmunition;

    public @Nullable Long fightId;

    public void setVitals(Vitals changed, int maximum) {
        vitals = StoredJson.write(changed);
        fullHitPoints = maximum;
    }

    public void setFacts(PaperCharacter changed) {
        facts = StoredFacts.write(changed);
        factsVersion++;
    }

    public String name() {
        return StoredFacts.read(facts).name();
    }
}
