package tablewright.rules.acless;

import java.util.Optional;
import java.util.Set;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Rest;

/** Under a surgeon's anesthetic. Damage does not end it; the clock does. */
public record Anesthetized() implements Effect {
    private static final Set<Condition> UNCONSCIOUS = Set.of(Condition.UNCONSCIOUS);

    @Override
    public String label() {
        return "Under anesthesia";
    }

    @Override
    public Set<Condition> imposes() {
        return UNCONSCIOUS;
    }

    @Override
    public boolean outlastsFight() {
        return true;
    }

    @Override
    public Optional<Effect> after(Rest rest) {
        return rest == Rest.LONG ? Optional.empty() : Optional.of(this);
    }
}
