package tablewright.equipment;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;

/** A campaign's changes to a built-in item or a variant, or all the figures of an item of its own. */
@Entity
class CampaignItem {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;
    String itemKey;

    /** From 1, so that 0 can stand for an item that has no row. */
    long version;

    String listing;

    /** A JSON object of text by the fields' keys. */
    String figures;

    /** What a row says, apart from the database. */
    record Edit(Figures figures, Listing listing, long version) {
        static final Edit NONE = new Edit(Figures.NONE, Listing.BY_THE_RULES, 0);
    }

    static String json(Figures figures) {
        var json = JsonNodeFactory.instance.objectNode();
        figures.values().forEach((field, text) -> json.put(field.key(), text));
        return json.toString();
    }
}
