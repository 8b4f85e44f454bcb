package tablewright.bestiary;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Version;

/** A creature that one campaign's DM wrote or copied. */
@Entity
class OwnCreature {
    static final int FORMAT = 1;
    private static final ObjectMapper JSON = new ObjectMapper();

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;

    /** Stays when the creature is renamed. */
    String creatureKey;

    @Version
    long version;

    int formatVersion;
    /** The entry's, so that an import finds it without reading every entry. */
    String name;

    String entry;

    CreatureEntry read() {
        return CreatureFormat.read(tree());
    }

    JsonNode tree() {
        if (formatVersion != FORMAT) {
            throw new IllegalStateException(creatureKey + " is stored in the unknown format " + formatVersion);
        }
        try {
            return JSON.readTree(entry);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(creatureKey + " is not stored as JSON", e);
        }
    }

    void write(CreatureEntry written) {
        entry = CreatureFormat.stored(written);
        name = written.name();
        formatVersion = FORMAT;
    }
}
