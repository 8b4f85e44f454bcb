package tablewright.rules.bots;

import java.util.ArrayList;
import java.util.List;
import tablewright.bestiary.PlainBestiary;
import tablewright.rules.RuleBook;
import tablewright.rules.build.Built;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.Geometry;

/** A fight with no map between characters built by defaults and the bestiary's creatures. */
final class Skirmish {
    private final String preset;
    private final Ruleset rules;
    private final List<Combatant> combatants = new ArrayList<>();

    Skirmish(String preset) {
        this.preset = preset;
        this.rules = RuleBook.assemble(RuleBook.preset(preset).choices());
    }

    Skirmish heroes(Side side, int level, String... classes) {
        for (String key : classes) {
            add(side, 1, Built.of(key, level).named(key).under(preset).statBlock());
        }
        return this;
    }

    Skirmish foes(int count, String type, String key) {
        return add(Side.FOES, count, PlainBestiary.creature(type, key));
    }

    Skirmish add(Side side, int count, StatBlock creature) {
        var sheet = rules.sheet(creature);
        for (int i = 0; i < count; i++) {
            combatants.add(new Combatant("c" + combatants.size(), creature.name(), side, sheet));
        }
        return this;
    }

    Fight fight() {
        return new Fight(rules, Geometry.NO_MAP, combatants);
    }
}
