package tablewright.rules.fight;

import java.util.List;

/** A decision that a rule needs. Its text and options are built only for those who look at them. */
public interface Question<T extends Choice> {

    /** Names the decision, for stored answers and standing choices. */
    String kind();

    String prompt();

    /** Never empty. */
    List<T> options();

    /** What a bot answers when it has no opinion of its own. */
    default T favored() {
        return options().get(0);
    }

    /** What to expect of one of its options, for the person who is asked. It tells nothing that they may not know. */
    default String advice(T option) {
        return "";
    }

    /** The kind of question that this is a detail of. Whoever is not asked that one leaves this one to the bot. */
    default String follows() {
        return "";
    }

    default boolean forDm() {
        return false;
    }

    record Plain<T extends Choice>(String kind, String prompt, List<T> options, boolean forDm) implements Question<T> {}
}
