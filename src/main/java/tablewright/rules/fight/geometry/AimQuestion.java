package tablewright.rules.fight.geometry;

import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Table;

/** Where an area goes. Bots take the best aim without listing the others. */
record AimQuestion(String name, Area area, Aiming aiming, boolean stays) implements Question<Aim> {
    @Override
    public String kind() {
        return "aim";
    }

    @Override
    public String prompt() {
        return name + ": where does the " + area + " go?";
    }

    @Override
    public List<Aim> options() {
        return aiming.every();
    }

    @Override
    public Aim favored() {
        return aiming.best().orElseGet(() -> options().get(0));
    }

    /** It asks only if there is a choice. */
    Aimed ask(Combatant user, Table table) {
        var template = aiming.template();
        if (!template.needsAiming()) {
            return template.layAt(Space.of(user).corner());
        }
        var some = aiming.firstTwo();
        var aims = stays && some.size() < 2 ? options() : some;
        if (aims.isEmpty()) {
            return new Aimed(List.of(), space -> false);
        }
        return template.layAt((aims.size() == 1 ? aims.get(0) : table.choose(user, this)).square());
    }
}
