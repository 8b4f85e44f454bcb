package tablewright.characters;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;

/** What one character took into one fight. */
@Entity(name = "character_pack")
class PackRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long characterId;
    long fightId;

    /** Its {@link Pack}, as {@link StoredJson}. */
    String pack;
}
