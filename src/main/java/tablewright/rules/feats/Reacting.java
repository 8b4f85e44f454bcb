package tablewright.rules.feats;

import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;

/** Reactions that a feat or feature offers at the moment itself. */
public final class Reacting {
    /** The kind of these questions, and of those about a use that a rest renews. */
    public static final String KIND = "feat";

    static final StandingChoice STANDING = new StandingChoice(
            KIND,
            "Reactions of feats and styles",
            List.of(
                    StandingChoice.Setting.ASK_ME,
                    new StandingChoice.Setting("yes", "Always"),
                    new StandingChoice.Setting("no", "Never")),
            StandingChoice.ASK,
            StandingChoice.ASK);

    /** Hooks that ask such questions, so that their bearer is offered the standing choice. */
    public interface Asks extends Hooks {}

    private Reacting() {}

    public static boolean isOpen(Combatant bearer) {
        return bearer.canAct() && bearer.budget().has(Cost.REACTION);
    }

    /** Asks, if the bearer can react, and spends the reaction on a yes. */
    public static boolean takes(Combatant bearer, String name, String prompt, Table table) {
        boolean takes = isOpen(bearer) && table.agrees(bearer, KIND, prompt, name, "Keep the reaction", true);
        if (takes) {
            bearer.budget().spend(Cost.REACTION);
        }
        return takes;
    }
}
