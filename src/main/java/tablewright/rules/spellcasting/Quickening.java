package tablewright.rules.spellcasting;

import java.util.List;
import java.util.Optional;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;

/** Quickened Spell: any of the spells that take an action, for a bonus action. */
record Quickening(List<CastSpell> spells) implements Deed {
    /** Empty if there is no such spell to cast. */
    static Optional<Deed> open(Spellbook book, Combatant caster) {
        var quickened = List.of(Metamagic.QUICKENED);
        var spells = book.all().stream()
                .filter(it -> Metamagic.QUICKENED.canJoin(it, List.of(), caster)
                        && Obstacles.toCasting(it, Cost.BONUS_ACTION, quickened, caster)
                                .isEmpty())
                .map(it -> new CastSpell(it, Cost.BONUS_ACTION, quickened, caster))
                .toList();
        return spells.isEmpty() ? Optional.empty() : Optional.of(new Quickening(spells));
    }

    @Override
    public String key() {
        return Metamagic.QUICKENED.key();
    }

    @Override
    public String label() {
        return Metamagic.QUICKENED.label();
    }

    @Override
    public String hint() {
        return Metamagic.QUICKENED.hint();
    }

    @Override
    public String group() {
        return "Bonus action";
    }

    @Override
    public Cost cost() {
        return Cost.BONUS_ACTION;
    }

    @Override
    public void perform(Combatant caster, Fight fight, Table table) {
        table.choose(caster, new Question.Plain<>("spell", label() + ": which?", spells, false))
                .perform(caster, fight, table);
    }
}
