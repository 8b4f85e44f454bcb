package tablewright.rules.spellcasting;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.estimates.Outlook;
import tablewright.rules.features.Affected;
import tablewright.rules.features.Spells;
import tablewright.rules.features.Temptation;
import tablewright.rules.features.Worth;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Concentration;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Sheet;

/** How a bot chooses among one sheet's spells. Those that it could never want are weeded out once. */
public final class SpellChoice {
    private static final Derivation<SpellChoice> OF_SHEET = Derivation.of(SpellChoice::new);

    /** In hit points, what a level of a slot is worth if it is kept while the fight is open. */
    private static final double THRIFT = 2;

    /** A caster has only one concentration to give, and may lose it. */
    private static final double CONCENTRATION = 2;

    private static final double LEAST_GAIN = 0.3;

    /** A higher slot could buy a better spell later, so each of its levels must pay this many times over. */
    private static final double UPCASTING = 1.5;

    /** A caster with slots above this level parts with each more easily. */
    private static final double MIDDLING_SLOT = 3;

    private final Sheet sheet;
    private final double slotLevel;
    private final List<Entry> actions;
    private final List<Entry> bonusActions;
    private final List<Castable> touchHealing;

    /** {@code gain} is what it achieves, less what its slot is worth. */
    public record Pick(CastSpell deed, double gain) {}

    /** {@code level} is its own, or that of a warlock's slots. */
    private record Entry(Castable castable, int level, Worth worth, int slotLevels, boolean concentration) {}

    private SpellChoice(Sheet sheet) {
        this.sheet = sheet;
        int highest =
                Slots.reserves(sheet).stream().mapToInt(Reserve::level).max().orElse(0);
        this.slotLevel = THRIFT / Math.max(1, highest / MIDDLING_SLOT);
        var useful = Spellbook.of(sheet).all().stream()
                .filter(it -> Spellcaster.fitsAFight(it)
                        && !it.spell().outcomes().isEmpty()
                        && Temptation.isConceivable(it.at(it.lowestLevel()).feature(), false))
                .toList();
        this.actions = entries(useful, Cost.ACTION);
        this.bonusActions = entries(useful, Cost.BONUS_ACTION);
        this.touchHealing = useful.stream()
                .filter(it -> Affected.reach(it.spell().affects()) == Geometry.SQUARE_FEET
                        && it.spell().everyOutcome().anyMatch(Bodily.Heal.class::isInstance))
                .toList();
    }

    private List<Entry> entries(List<Castable> spells, Cost cost) {
        return spells.stream()
                .filter(it -> Obstacles.costOf(it) == cost)
                .map(this::entry)
                .toList();
    }

    private Entry entry(Castable castable) {
        var reserves = Slots.reserves(sheet);
        int lowestSlot = reserves.size() == 1 && reserves.get(0).key().equals(Slots.PACT)
                ? reserves.get(0).level()
                : 0;
        int level = Math.max(castable.lowestLevel(), castable.takesASlot() ? lowestSlot : 0);
        var worth = Worth.of(castable.at(level).feature(), sheet);
        return new Entry(
                castable,
                level,
                worth,
                castable.takesASlot() ? castable.lowestLevel() : 0,
                castable.spell().concentration());
    }

    public static SpellChoice of(Sheet sheet) {
        return sheet.derived(OF_SHEET);
    }

    public boolean hasAny(Cost cost) {
        return !(cost == Cost.ACTION ? actions : bonusActions).isEmpty();
    }

    /** The longest range of its damaging cantrips, in feet; 0 if it has none. */
    public int cantripRange() {
        return actions.stream()
                .map(it -> it.castable.spell())
                .filter(it -> it.isCantrip() && it.damage().findAny().isPresent())
                .mapToInt(it -> Affected.reach(it.affects()))
                .max()
                .orElse(0);
    }

    public boolean canHealAtATouch(Combatant caster) {
        for (var castable : touchHealing) {
            if (payment(castable, caster) != null
                    && Obstacles.toStarting(castable, Cost.ACTION, List.of(), caster)
                            .isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** The action or bonus action that gains most, at its cheapest level. Null unless it gains more than {@code toBeat}. */
    public @Nullable Pick best(Cost cost, Combatant caster, Outlook outlook, double toBeat) {
        return best(cost == Cost.ACTION ? actions : bonusActions, cost, caster, outlook, toBeat);
    }

    /** For a feature that casts a spell at no cost in actions. */
    @Nullable
    Pick bestUpTo(int level, Combatant caster) {
        var entries = Stream.concat(actions.stream(), bonusActions.stream())
                .filter(it -> it.castable.lowestLevel() <= level)
                .toList();
        return best(entries, Cost.NOTHING, caster, Outlook.OPEN, 0);
    }

    /** Guesses high for each, and takes the trouble over only those that could still win. */
    private @Nullable Pick best(List<Entry> entries, Cost cost, Combatant caster, Outlook outlook, double toBeat) {
        boolean concentrating = Concentration.isUnderWay(caster);
        boolean hasCast = caster.effects().has(SpellsThisTurn.class);
        double thrift = slotLevel / outlook.horizon();
        double[] hopes = new double[entries.size()];
        for (int i = 0; i < hopes.length; i++) {
            var entry = entries.get(i);
            boolean barred = (entry.concentration && concentrating)
                    || (hasCast
                            && !SpellsThisTurn.obstacle(entry.castable.spell(), cost, caster)
                                    .isEmpty());
            hopes[i] = barred ? 0 : entry.worth.atBest(caster, outlook) - price(entry, entry.slotLevels, thrift);
        }
        Entry best = null;
        double most = Math.max(LEAST_GAIN, toBeat);
        for (int next = highest(hopes); next >= 0 && hopes[next] > most; next = highest(hopes)) {
            hopes[next] = 0;
            double gain = gain(entries.get(next), cost, caster, outlook, thrift);
            if (gain > most) {
                best = entries.get(next);
                most = gain;
            }
        }
        return best == null ? null : new Pick(new CastSpell(best.castable, cost, List.of(), caster), most);
    }

    private double gain(Entry entry, Cost cost, Combatant caster, Outlook outlook, double thrift) {
        var castable = entry.castable;
        var payment = payment(castable, caster);
        if (payment == null
                || Spells.isKeptUp(castable.spell().name(), caster)
                || !Obstacles.toStarting(castable, cost, List.of(), payment, caster)
                        .isEmpty()) {
            return 0;
        }
        var worth = payment.level() == entry.level
                ? entry.worth
                : Worth.of(castable.at(payment.level()).feature(), sheet);
        return worth.exactly(caster, outlook) - price(entry, entry.slotLevels == 0 ? 0 : payment.level(), thrift);
    }

    /** Of the ways to cast one spell, the cheapest, unless a higher slot plainly pays. It looks no further than pays. */
    static Choice level(List<Choice> offers) {
        if (!(offers.get(0) instanceof CastSpell.Offer cheapest)
                || !cheapest.castable().takesASlot()) {
            return offers.get(0);
        }
        var caster = cheapest.caster();
        var outlook = Outlook.of(caster, 1);
        double thrift = UPCASTING * of(caster.sheet()).slotLevel / outlook.horizon();
        var best = cheapest;
        double worth = worthOf(best, outlook);
        for (int i = 1; i < offers.size() && offers.get(i) instanceof CastSpell.Offer next; i++) {
            int levels = next.payment().level() - best.payment().level();
            if (levels <= 0 || next.payment().strains()) {
                continue;
            }
            double more = worthOf(next, outlook);
            if (more - worth <= thrift * levels) {
                break;
            }
            best = next;
            worth = more;
        }
        return best;
    }

    private static double worthOf(CastSpell.Offer offer, Outlook outlook) {
        var feature = offer.castable().at(offer.payment().level()).feature();
        return Worth.of(feature, offer.caster().sheet()).exactly(offer.caster(), outlook);
    }

    private static double price(Entry entry, int slotLevels, double thrift) {
        return thrift * slotLevels + (entry.concentration ? CONCENTRATION : 0);
    }

    private static @Nullable Payment payment(Castable castable, Combatant caster) {
        var payment = Payments.cheapest(castable, caster);
        return payment == null || payment.strains() ? null : payment;
    }

    private static int highest(double[] values) {
        int highest = values.length - 1;
        for (int i = highest - 1; i >= 0; i--) {
            highest = values[i] >= values[highest] ? i : highest;
        }
        return highest;
    }
}
