package tablewright.characters.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Outfits;
import tablewright.rules.build.Build;
import tablewright.rules.content.Ability;
import tablewright.rules.wealth.Coins;

/** Characters as files have them. Those from other tools keep their figures, and gain their classes' features and spells. */
public interface CharacterImports {
    /** {@code subclass} is empty if it has none. */
    record ClassLevels(String name, String subclass, int level) {}

    /** {@code className} is empty if no class gives it. */
    record KnownSpell(String name, String className, boolean prepared) {}

    /** What a file says of a character's classes and choices. */
    sealed interface Career {}

    /**
     * In the words of another tool.
     *
     * @param features feats, traits and chosen options; those that the campaign does not have are kept as text
     * @param weapons {@code simple}, {@code martial} or the keys of weapons
     * @param unaidedScores without what its gear does to them, where the file tells
     */
    record Named(
            List<ClassLevels> classes,
            List<Build.Note> features,
            List<KnownSpell> spells,
            List<String> weapons,
            Map<Ability, Integer> unaidedScores)
            implements Career {}

    /** As a {@link Departure} had it. */
    record Exported(Build build) implements Career {}

    /**
     * A character as a file has it.
     *
     * @param sheet without gear; from another tool, with final figures
     * @param coins null if the file does not say
     */
    record Arrival(
            TypedCharacter sheet,
            Career career,
            List<Outfits.Piece> gear,
            @Nullable Coins coins,
            int experience) {}

    /** All that is stored of a character but its wounds and history. {@code sheet} is shaped as a typed character. */
    record Departure(JsonNode sheet, Build build, int experience, Inventory inventory) {}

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

    /** Refuses anyone but its player and the DM. */
    Departure departure(Membership viewer, long id);
}
