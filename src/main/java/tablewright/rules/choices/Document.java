package tablewright.rules.choices;

import java.util.List;
import java.util.Map;
import tablewright.rules.fight.Effect;

/** Plain 5e or one house-rule document: everything that its package adds to the game. */
public interface Document {

    /** Also the key of each of its options. */
    String key();

    String title();

    String summary();

    List<Option> options();

    /** Its effects, by the keys that they are stored under. A key never changes. */
    Map<String, Class<? extends Effect>> effects();
}
