package tablewright.rules.spellcasting;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Limit;

/** A rule in force that changes spells. */
public interface SpellReviser {
    /** The names, as in {@link Revision#when}, of the revisions that it calls for. */
    List<String> revisions();

    /** What it makes of damaging cantrips, in words for their pages; empty if it leaves them alone. */
    default String jinxNote() {
        return "";
    }

    /** How often such a cantrip has grown, of the {@code usual} times. */
    default int jinxSteps(int usual) {
        return usual;
    }

    /** How often this caster can use such a cantrip; null for at will. */
    default @Nullable Limit jinxLimit(StatBlock caster) {
        return null;
    }
}
