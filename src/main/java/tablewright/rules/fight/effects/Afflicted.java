package tablewright.rules.fight.effects;

import java.util.EnumSet;
import java.util.Set;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Effect;

/** One of the conditions of plain 5e. {@code source} is the id of whoever is feared or charms, or empty. */
public record Afflicted(Condition condition, String source) implements Effect {
    private static final Set<Condition> END_WITH_THE_FIGHT =
            EnumSet.of(Condition.PRONE, Condition.GRAPPLED, Condition.RESTRAINED);

    public Afflicted(Condition condition) {
        this(condition, "");
    }

    @Override
    public String label() {
        return condition.label();
    }

    @Override
    public Set<Condition> imposes() {
        return Set.of(condition);
    }

    @Override
    public boolean outlastsFight() {
        return source.isEmpty() && !END_WITH_THE_FIGHT.contains(condition);
    }

    @Override
    public Cue cue() {
        return Cue.NOTHING;
    }
}
