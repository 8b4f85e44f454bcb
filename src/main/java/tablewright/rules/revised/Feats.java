package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Pick;

/** The feats that change how weapons are used. A character has one if its sheet says yes. */
final class Feats {
    private static final String YES = "yes";

    static final Pick SHIELD_MASTER =
            yesOrNo("shield-master", "Shield Master feat", "With it, a shield bash has no disadvantage.");
    static final Pick CROSSBOW_EXPERT = yesOrNo(
            "crossbow-expert",
            "Crossbow Expert feat",
            "With it, an object interaction or a bonus action loads a hand or light crossbow.");
    static final Pick POLEARM_MASTER =
            yesOrNo("polearm-master", "Polearm Master feat", "With it, a set pike needs no Ready action.");

    private Feats() {}

    static Pick yesOrNo(String key, String label, String help) {
        return new Pick(
                key,
                label,
                help,
                List.of(new Pick.Value("no", "No"), new Pick.Value(YES, "Yes")),
                Pick.Whose.CHARACTERS);
    }

    static boolean has(StatBlock creature, Pick feat) {
        return feat.of(creature).equals(YES);
    }
}
