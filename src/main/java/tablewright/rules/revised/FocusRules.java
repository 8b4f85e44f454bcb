package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;

/** The Focus add-on. Damage reduction comes from the stat block's own Armor Class, so Combat never raises it. */
record FocusRules(FocusBonus bonus) implements Adjustment {
    static final String KEY = "focus";

    @Override
    public Figure check(StatBlock creature, Ability ability, Figure soFar) {
        return focused(Focus.ABILITY, creature, soFar);
    }

    @Override
    public Figure toHit(StatBlock creature, Attack attack, Figure soFar) {
        return focused(attack.isSpell() ? Focus.MAGIC : Focus.COMBAT, creature, soFar);
    }

    @Override
    public Figure toBeat(StatBlock creature, Figure soFar) {
        return focused(Focus.COMBAT, creature, soFar);
    }

    @Override
    public Figure difficulty(StatBlock creature, boolean magical, Figure soFar) {
        return magical ? focused(Focus.MAGIC, creature, soFar) : soFar;
    }

    private Figure focused(Focus needed, StatBlock creature, Figure soFar) {
        return Focus.of(creature) == needed ? soFar.plus(bonus.of(creature), needed.label() + " focus") : soFar;
    }

    @Override
    public List<Stat> stats(Sheet sheet) {
        var creature = sheet.creature();
        var focus = Focus.of(creature);
        return List.of(new Stat(
                "Focus",
                focus.label() + " " + Figure.signed(bonus.of(creature)),
                "by " + (creature.character() ? "level" : "challenge") + ", added to " + focus.scope(),
                KEY));
    }

    @Override
    public List<Pick> picks() {
        return List.of(Focus.PICK);
    }
}
