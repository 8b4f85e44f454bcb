package tablewright.rules.features;

import java.util.List;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.fight.Combatant;

/** Those of a source's modifiers that have requirements of their own. */
record Conditional(Modifying source, Modifier.When when) implements Modifying {
    static final Modifying[] NONE = {};

    @Override
    public List<Modifier> modifiers() {
        return when.modifiers();
    }

    @Override
    public boolean appliesAt(Moment now) {
        return source.appliesAt(now) && now.meets(when.requires());
    }

    @Override
    public String reason(Combatant bearer) {
        return source.reason(bearer);
    }

    @Override
    public boolean appliesAlways() {
        return false;
    }

    @Override
    public void spend(Combatant bearer) {
        source.spend(bearer);
    }
}
