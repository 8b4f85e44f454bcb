package tablewright.rules.fight;

import java.util.List;

/** Any value, offered as a choice. */
public record Labeled<V>(String key, String label, V value) implements Choice {

    static List<Labeled<Boolean>> yesOrNo(String yesLabel, String noLabel, boolean yesFirst) {
        var yes = new Labeled<>("yes", yesLabel, true);
        var no = new Labeled<>("no", noLabel, false);
        return yesFirst ? List.of(yes, no) : List.of(no, yes);
    }
}
