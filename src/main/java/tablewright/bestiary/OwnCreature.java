package tablewright.bestiary;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Version;
import java.util.Locale;
import tablewright.platform.api.Refusal;

/** A creature that one campaign's DM wrote or copied. */
@Entity
class OwnCreature {
    private static final int FORMAT = 1;
    private static final int LONGEST_ENTRY = 50_000;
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
    String entry;

    CreatureEntry read() {
        if (formatVersion != FORMAT) {
            throw new IllegalStateException(creatureKey + " is stored in the unknown format " + formatVersion);
        }
        try {
            return CreatureFormat.read(JSON.readTree(entry));
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(creatureKey + " is not stored as JSON", e);
        }
    }

    void write(CreatureEntry written) {
        var json = CreatureFormat.json(written);
        if (json.length() > LONGEST_ENTRY) {
            throw Refusal.badInput(String.format(
                    Locale.US, "This creature is too long: the limit is %,d characters in all.", LONGEST_ENTRY));
        }
        entry = json;
        formatVersion = FORMAT;
    }
}
