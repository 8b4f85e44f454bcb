package tablewright.rules.revised;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.SpellDeed;
import tablewright.rules.fight.deeds.UnlistedSpell;

/**
 * "Cast a Spell": a spell that is paid for and takes effect on a later turn.
 *
 * @param source the caster's own id, so that the spell is lost as soon as it is incapacitated
 * @param spell the key of its deed
 */
public record Casting(String source, String spell, int level, int turnsLeft) implements Effect {
    private static final String RULE = "revised.turn.cast-slow";
    private static final int LEVELS_PER_TURN = 3;
    private static final int LONGEST_WAIT = 2;
    private static final int HIGHEST_LEVEL = 9;

    private record Level(int level) implements Choice {
        @Override
        public String key() {
            return "level-" + level;
        }

        @Override
        public String label() {
            return level == 0 ? "Cantrip" : "Level " + level;
        }

        @Override
        public String group() {
            return List.of("At once", "One turn later", "Two turns later").get(delay(level));
        }
    }

    private static int delay(int level) {
        return Math.min(LONGEST_WAIT, level / LEVELS_PER_TURN);
    }

    /** Empty for a spell that takes effect at once. */
    static String warning(int level) {
        return List.of("", "Takes effect one turn later", "Takes effect two turns later")
                .get(delay(level));
    }

    static void begin(SpellDeed chosen, Combatant caster, Fight fight, Table table) {
        var spell = chosen instanceof UnlistedSpell
                ? new UnlistedSpell(askLevel(caster, table))
                : chosen.decided(caster, table);
        if (spell == null) {
            return;
        }
        int delay = chosen.cost() == Cost.ACTION ? delay(spell.level()) : 0;
        if (delay == 0) {
            spell.perform(caster, fight, table);
            return;
        }
        spell.pay(caster, fight, table);
        fight.apply(caster, new Casting(caster.id(), spell.key(), spell.level(), delay), Expiry.END_OF_ROUND);
        table.tell(
                Line.Kind.DEED,
                RULE,
                "{} begins a spell, which takes effect {} later.",
                caster,
                delay == 1 ? "one turn" : "two turns");
    }

    private static int askLevel(Combatant caster, Table table) {
        var levels =
                IntStream.rangeClosed(0, HIGHEST_LEVEL).mapToObj(Level::new).toList();
        return table.pick(caster, "spell-level", "At what level do you cast it?", levels)
                .level();
    }

    /** Spends one of the caster's turns. */
    void goOn(Combatant caster, Fight fight, Table table) {
        if (turnsLeft > 1) {
            caster.effects().replace(this, new Casting(source, spell, level, turnsLeft - 1));
            table.tell(Line.Kind.DEED, RULE, "{} goes on casting.", caster);
            return;
        }
        caster.effects().remove(this);
        find(caster)
                .ifPresentOrElse(it -> it.takeEffect(level, caster, fight, table), () -> lapsed(caster, fight, table));
    }

    /** Empty if the caster has since taken a form that lacks the spell. */
    private Optional<SpellDeed> find(Combatant caster) {
        if (spell.equals(UnlistedSpell.KEY)) {
            return Optional.of(new UnlistedSpell(level));
        }
        for (var hook : caster.hooks()) {
            var found = hook.spell(spell, caster);
            if (found != null) {
                return Optional.of(found);
            }
        }
        return Optional.empty();
    }

    @Override
    public String label() {
        return "Casting: " + turnsLeft + (turnsLeft == 1 ? " turn to go" : " turns to go");
    }

    @Override
    public void damaged(Combatant caster, Harm harm, Fight fight, Table table) {
        if (Conditions.incapacitate(caster)) {
            return;
        }
        if (!Concentration.holds(caster, level, harm, null, fight, table)) {
            caster.effects().remove(this);
            lapsed(caster, fight, table);
        }
    }

    @Override
    public Cue cue() {
        return Cue.ANY_CHANGE;
    }

    @Override
    public boolean lapses(Combatant caster, Combatant itself, Fight fight) {
        return Conditions.incapacitate(caster);
    }

    @Override
    public void lapsed(Combatant caster, Fight fight, Table table) {
        if (caster.isAlive()) {
            table.tell(RULE, "{} loses the spell.", caster);
        }
    }
}
