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
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Vitals;

/** A character's row. It is loaded as an entity only under its lock; reading goes through {@link Party}. */
@Entity
class PlayerCharacter {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;

    @Nullable
    Long playerAccountId;

    /** See {@link StoredFacts}. */
    String facts;

    /** Counts edits of the facts alone, so that a wound or a new player never spoils an open form. */
    long factsVersion;

    int hitPoints;
    int temporaryHitPoints;

    @Enumerated(EnumType.STRING)
    @JdbcTypeCode(SqlTypes.VARCHAR)
    Life life;

    int deathSuccesses;
    int deathFailures;

    @Nullable
    Long fightId;

    void setVitals(Vitals vitals) {
        hitPoints = vitals.hitPoints();
        temporaryHitPoints = vitals.temporaryHitPoints();
        life = vitals.life();
        deathSuccesses = vitals.deathSuccesses();
        deathFailures = vitals.deathFailures();
    }
}
