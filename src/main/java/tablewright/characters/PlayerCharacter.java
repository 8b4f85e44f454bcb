package tablewright.characters;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import org.jspecify.annotations.Nullable;
import tablewright.play.api.StoredJson;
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

    /** Its {@link Vitals}, as {@link StoredJson}. */
    String vitals;

    /** The maximum that the vitals were measured against. An edit or a change of rules may have moved it since. */
    int fullHitPoints;

    int experience;

    long holderId;

    /** True from the first fight that it brings ammunition to. Until then its weapons never run out. */
    boolean countsAmmunition;

    @Nullable
    Long fightId;

    void setVitals(Vitals changed, int maximum) {
        vitals = StoredJson.write(changed);
        fullHitPoints = maximum;
    }
}
