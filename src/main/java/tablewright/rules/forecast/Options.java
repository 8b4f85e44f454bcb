package tablewright.rules.forecast;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Use;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.spellcasting.Spellbook;

/** What a creature could choose to do in a fight beyond attacking, to hold against what bots did. */
public final class Options {
    private static final Set<Use> CHOSEN =
            EnumSet.of(Use.ACTION, Use.BONUS_ACTION, Use.REACTION, Use.LEGENDARY_ACTION, Use.FREE);

    private Options() {}

    /** The names of its features that are used by choice, then of its spells. */
    public static List<String> of(Sheet sheet) {
        var features = sheet.creature().features().stream()
                .filter(it -> CHOSEN.contains(it.use()) && !it.outcomes().isEmpty())
                .map(Feature::name);
        var spells = Spellbook.of(sheet).all().stream().map(it -> it.spell().name());
        return Stream.concat(features, spells).distinct().toList();
    }
}
