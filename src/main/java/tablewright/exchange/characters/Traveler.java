package tablewright.exchange.characters;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import tablewright.characters.api.CharacterImports;
import tablewright.exchange.items.ItemNames;

/** A character that a file holds. */
public sealed interface Traveler permits Adventurer, CharacterFile {
    String name();

    /** Its race, classes and levels, in one line. */
    String summary();

    /** As another tool names them. Empty where the campaign's own keys say it all. */
    List<CharacterImports.ClassLevels> classes();

    /** With its gear found in the catalog. What is not understood is added to the remarks. */
    CharacterImports.Arrival arrival(ItemNames names, List<String> remarks);

    /** What its preview lets one type over, by label. */
    Map<String, String> fields();

    /** Changes nothing if a field is refused. {@code typed} gives a field by its label. */
    void correct(UnaryOperator<String> typed);
}
