package tablewright.rules.spellcasting;

import java.util.ArrayList;
import tablewright.rules.fight.Blow;
import tablewright.rules.features.Caster;
import java.util.Collections;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import tablewright.rules.fight.Qualities;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.deeds.SpellDeed;
import tablewright.rules.features.Spells;
import tablewright.rules.fight.Table;
import tablewright.rules.features.Worth;

/** The hooks of a creature that has spells: it offers them on its turn, and is asked about its reactions. */
public record Spellcaster(Spellbook book) implements Caster {
    /** In hit points, what a bot takes a level of a slot to be worth if it is kept. */
    private static final double THRIFT = 1;

    /** A bot's choice of spell. */
    public record Pick(CastSpell deed, double worth) {}

    private static boolean fitsAFight(Castable castable) {
        var spell = castable.spell();
        return spell.time().minutes() == 0 && spell.cue() == null && castable.grant().prepared();
    }

    @Override
    public List<Deed> deeds(Combatant caster, Fight fight) {
        if (Qualities.has(caster, Quality.NO_SPELLS)) {
            return List.of();
        }
        var deeds = new ArrayList<Deed>();
        var unready = new ArrayList<Deed>();
        for (var castable : book.all()) {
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
            Quickening.open(book, caster).ifPresent(deeds::add);
        }
        deeds.addAll(unready);
        return deeds;
    }

    @Override
    public List<SpellDeed> spells(Combatant caster, Fight fight) {
        return book.all().stream()
                .<SpellDeed>map(it -> new CastSpell(it, Obstacles.costOf(it), List.of(), caster))
                .toList();
    }

    /** The spell of this cost that a bot would gain most by, at its cheapest level. Empty if none would do any good. */
    public Optional<Pick> best(Cost cost, Combatant caster) {
        return best(open(it -> Obstacles.costOf(it) == cost, cost, caster), caster);
    }

    private List<CastSpell> open(Predicate<Castable> wanted, Cost cost, Combatant caster) {
        return book.all().stream()
                .filter(it -> fitsAFight(it)
                        && wanted.test(it)
                        && Obstacles.toCasting(it, cost, List.of(), caster).isEmpty())
                .map(it -> new CastSpell(it, cost, List.of(), caster))
                .toList();
    }

    private static Optional<Pick> best(List<CastSpell> spells, Combatant caster) {
        boolean concentrating = caster.effects().has(Concentration.Upheld.class);
        Pick best = null;
        for (var deed : spells) {
            var spell = deed.castable().spell();
            var payment = Payments.open(deed.castable(), caster).get(0);
            if (!payment.strains() && !(spell.concentration() && concentrating) && !spell.outcomes().isEmpty()) {
                double worth = Worth.of(deed.castable().at(payment.level()).feature(), caster)
                        - (deed.castable().takesASlot() ? THRIFT * payment.level() : 0);
                boolean again = Spells.isKeptUp(spell.name(), caster);
                best = !again && worth > (best == null ? 0 : best.worth()) ? new Pick(deed, worth) : best;
            }
        }
        return Optional.ofNullable(best);
    }

    private List<CastSpell> upTo(int level, Combatant caster) {
        return open(it -> it.lowestLevel() <= level && Obstacles.costOf(it) != Cost.REACTION, Cost.NOTHING, caster);
    }

    @Override
    public void castAtOnce(int upToLevel, Combatant caster, Table table) {
        var spells = new ArrayList<>(upTo(upToLevel, caster));
        best(spells, caster).ifPresent(pick -> Collections.swap(spells, 0, spells.indexOf(pick.deed())));
        if (!spells.isEmpty()) {
            table.pick(caster, "spell", "Which spell?", spells).perform(caster, caster.fight(), table);
        }
    }

    @Override
    public double worthOfCasting(int upToLevel, Combatant caster) {
        return best(upTo(upToLevel, caster), caster).map(Pick::worth).orElse(0.0);
    }

    @Override
    public void wouldBeHit(Blow blow, D20 roll, Table table) {
        SpellReactions.offerDeflection(book, blow, roll, table);
    }

    @Override
    public void damaged(Combatant caster, Harm harm, Fight fight, Table table) {
        SpellReactions.offerRetort(book, harm.source(), caster, table);
    }
}
