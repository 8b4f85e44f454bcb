package tablewright.rules.revised;

import java.util.EnumSet;
import java.util.List;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Lists;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Pick;

/** "Choosing a Focus": what a creature or a character adds its focus bonus to. */
enum Focus implements Keyed {
    COMBAT("weapon attack rolls and Armor Class"),
    ABILITY("ability checks and initiative"),
    MAGIC("spell attack rolls and spell save DCs");

    static final Pick PICK = new Pick(
            "focus",
            "Focus",
            "Combat adds to weapon attacks and Armor Class, Ability to checks and initiative, Magic to spell attacks and DCs.",
            EnumSet.allOf(Focus.class).stream()
                    .map(it -> new Pick.Value(it.key(), it.label()))
                    .toList(),
            Pick.Whose.ANYONE);

    private final String scope;

    Focus(String scope) {
        this.scope = scope;
    }

    static Focus of(StatBlock creature) {
        String picked = PICK.of(creature);
        return Lists.first(List.of(values()), it -> it.name().equalsIgnoreCase(picked))
                .orElse(COMBAT);
    }

    String scope() {
        return scope;
    }
}
