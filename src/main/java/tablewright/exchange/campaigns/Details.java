package tablewright.exchange.campaigns;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import tablewright.platform.api.Fields;
import tablewright.platform.api.rows.ArchiveFormat;

/**
 * What a campaign file's manifest says beside its tables.
 *
 * @param exportedBy the id of the person whose place the importer takes
 * @param revision that of the campaign's live channel, by which downtime orders its queue
 */
record Details(long exportedBy, long revision, List<Person> people) {
    /** Those in the campaign, and those who have not come back since earlier imports. */
    private static final int MOST_PEOPLE = 1000;

    private static final int LONGEST_NAME = 40;

    /** Pages compare revisions in JavaScript, whose numbers are exact up to 2⁵³. */
    private static final long HIGHEST_REVISION = 1L << 50;

    /** Rows name a person by {@code id}. Nothing else of an account is in the file. */
    record Person(long id, String name, boolean dm) {}

    static Details read(JsonNode json) {
        long revision = json.path("revision").asLong(-1);
        var listed = json.path("people");
        if (revision < 0 || revision > HIGHEST_REVISION || !listed.isArray() || listed.size() > MOST_PEOPLE) {
            throw ArchiveFormat.CAMPAIGN.damaged(
                    "its manifest needs a revision, and a list of up to " + MOST_PEOPLE + " people.");
        }
        var people = new LinkedHashMap<Long, Person>();
        for (var it : listed) {
            String name = Fields.text(
                    "The name of a person in this file", it.path("name").asText(), LONGEST_NAME);
            long id = it.path("id").asLong();
            people.put(id, new Person(id, name, it.path("dm").asBoolean()));
        }
        return new Details(json.path("exportedBy").asLong(), revision, List.copyOf(people.values()));
    }
}
