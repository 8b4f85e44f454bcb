package tablewright.rules.fight.deeds;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** The Cast a Spell action for a spell that no stat block describes: the DM applies what it does. */
public record UnlistedSpell(int level) implements SpellDeed, SpellDeed.Decided {
    public static final String KEY = "cast";

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String label() {
        return "Cast a Spell";
    }

    @Override
    public String hint() {
        return "the DM applies it";
    }

    @Override
    public String group() {
        return "Other actions";
    }

    @Override
    public Cost cost() {
        return Cost.ACTION;
    }

    @Override
    public Decided decided(Combatant caster, Table table) {
        return this;
    }

    @Override
    public void pay(Combatant caster, Fight fight, Table table) {
        caster.budget().spend(Cost.ACTION);
    }

    @Override
    public void takeEffect(int castAt, Combatant caster, Fight fight, Table table) {
        Actions.leftToDm("casts a spell").run(caster, fight, table);
    }

    @Override
    public void perform(Combatant caster, Fight fight, Table table) {
        pay(caster, fight, table);
        takeEffect(level, caster, fight, table);
    }
}
