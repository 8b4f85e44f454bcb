package tablewright.rules.spellcasting;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.features.Caster;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SpellDeed;
import tablewright.rules.sheet.Sheet;

/** The hooks of a creature that has spells: it offers them on its turn, and is asked about its reactions. */
public record Spellcaster(Sheet sheet) implements Caster {
    /** Not worked out before it is wanted, which showing a sheet's numbers never does. */
    private Spellbook book() {
        return Spellbook.of(sheet);
    }

    static boolean fitsAFight(Castable castable) {
        var spell = castable.spell();
        return spell.time().minutes() == 0
                && spell.cue() == null
                && castable.grant().prepared();
    }

    @Override
    public boolean heeds(HookPoint point) {
        return switch (point) {
            case WOULD_BE_HIT -> sheet.creature().spellcasting().hasOneCuedBy(Spell.Cue.WOULD_BE_HIT);
            case DAMAGED -> sheet.creature().spellcasting().hasOneCuedBy(Spell.Cue.HURT_BY_ANOTHER);
            default -> true;
        };
    }

    @Override
    public List<Deed> deeds(Combatant caster, Fight fight) {
        if (Qualities.has(caster, Quality.NO_SPELLS)) {
            return List.of();
        }
        var deeds = new ArrayList<Deed>();
        var unready = new ArrayList<Deed>();
        for (var castable : book().all()) {
            var cost = Obstacles.costOf(castable);
            if (fitsAFight(castable) && caster.budget().has(cost)) {
                String obstacle = Obstacles.toCasting(castable, caster);
                if (obstacle.isEmpty()) {
                    deeds.add(new CastSpell(castable, cost, List.of(), caster));
                } else if (cost != Cost.REACTION) {
                    unready.add(new Unready(castable, cost, obstacle));
                }
            }
        }
        if (caster.budget().has(Cost.BONUS_ACTION)) {
            Quickening.open(book(), caster).ifPresent(deeds::add);
        }
        deeds.addAll(unready);
        return deeds;
    }

    @Override
    public @Nullable SpellDeed spell(String key, Combatant caster) {
        for (var castable : book().all()) {
            if (castable.key().equals(key)) {
                return new CastSpell(castable, Obstacles.costOf(castable), List.of(), caster);
            }
        }
        return null;
    }

    @Override
    public void castAtOnce(int upToLevel, Combatant caster, Table table) {
        var best = SpellChoice.of(caster.sheet()).bestUpTo(upToLevel, caster);
        var spells = book().all().stream()
                .filter(it -> fitsAFight(it)
                        && it.lowestLevel() <= upToLevel
                        && Obstacles.costOf(it) != Cost.REACTION
                        && Obstacles.toCasting(it, Cost.NOTHING, List.of(), caster)
                                .isEmpty())
                .sorted(Comparator.comparing(
                        it -> best == null || !best.deed().castable().equals(it)))
                .map(it -> new CastSpell(it, Cost.NOTHING, List.of(), caster))
                .toList();
        if (!spells.isEmpty()) {
            table.pick(caster, "spell", "Which spell?", spells).perform(caster, caster.fight(), table);
        }
    }

    @Override
    public double worthOfCasting(int upToLevel, Combatant caster) {
        var best = SpellChoice.of(caster.sheet()).bestUpTo(upToLevel, caster);
        return best == null ? 0 : best.gain();
    }

    @Override
    public void wouldBeHit(Blow blow, D20 roll, Table table) {
        SpellReactions.offerDeflection(book(), blow, roll, table);
    }

    @Override
    public void damaged(Combatant caster, Harm harm, Fight fight, Table table) {
        SpellReactions.offerRetort(book(), harm.source(), caster, table);
    }
}
