package tablewright.characters.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Goods;
import tablewright.rules.build.Build;
import tablewright.rules.wealth.Coins;

/** Takes in characters from other tools. They keep their typed figures, and gain the features and spells of their classes. */
public interface CharacterImports {
    /** {@code subclass} is empty if it has none. */
    record ClassLevels(String name, String subclass, int level) {}

    /** {@code goods} are catalog items or free text. */
    record Carried(Goods goods, int quantity, boolean equipped, boolean attuned) {}

    /** {@code className} is empty if no class gives it. */
    record KnownSpell(String name, String className, boolean prepared) {}

    /**
     * A character as a file has it.
     *
     * @param sheet with final figures, and without gear
     * @param features feats, traits and chosen options; those that the campaign does not have are kept as text
     * @param weapons {@code simple}, {@code martial} or the keys of weapons
     * @param coins null if the file does not say
     */
    record Arrival(
            TypedCharacter sheet,
            List<ClassLevels> classes,
            List<Build.Note> features,
            List<KnownSpell> spells,
            List<String> weapons,
            List<Carried> gear,
            @Nullable Coins coins,
            int experience) {}

    /**
     * The character under the campaign's rules.
     *
     * @param json as the API gives a character
     * @param lines its main figures, by label
     * @param remarks what the campaign does not have
     */
    record Trial(JsonNode json, Map<String, String> lines, List<String> remarks) {}

    /** Stores nothing. Refuses what {@link #save} would. */
    Trial preview(Membership by, Arrival arrival);

    /** Gives its id. An update sets the coins, adds the gear that is lacking and takes none away. */
    long save(Membership by, Arrival arrival, @Nullable Long replaces);
}
