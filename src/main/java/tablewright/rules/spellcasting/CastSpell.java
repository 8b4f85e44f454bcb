package tablewright.rules.spellcasting;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.features.Asked;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.SpellDeed;

/**
 * Casting one spell, before its level is chosen.
 *
 * @param chosen the metamagic that comes with the deed
 */
public record CastSpell(Castable castable, Cost cost, List<Metamagic> chosen, Combatant owner) implements SpellDeed {
    public static final String GROUP = "Spells";
    static final String KIND = "spell-level";

    @Override
    public String key() {
        return castable.key();
    }

    @Override
    public String label() {
        return castable.name();
    }

    @Override
    public String hint() {
        int least = Payments.open(castable, owner).stream()
                .mapToInt(Payment::level)
                .min()
                .orElse(level());
        String price = castable.takesASlot() ? "Level " + least : level() == 0 ? "" : "No slot";
        return Stream.of(price, SpellHint.of(castable, least, owner), SpellHint.concentration(castable, owner))
                .filter(it -> !it.isEmpty())
                .collect(Collectors.joining(", "));
    }

    /** A cantrip that deals damage is a caster's usual attack, and is in view beside its weapons. */
    @Override
    public String group() {
        if (cost == Cost.BONUS_ACTION && chosen.isEmpty()) {
            return "Bonus action";
        } else if (!castable.item().isEmpty()) {
            return "Items";
        }
        return cost == Cost.REACTION || (level() == 0 && castable.dealsDamage()) ? "" : GROUP;
    }

    @Override
    public int level() {
        return castable.lowestLevel();
    }

    @Override
    public @Nullable Decided decided(Combatant caster, Table table) {
        return incantation(caster, table);
    }

    @Nullable
    Incantation incantation(Combatant caster, Table table) {
        var shaping = Obstacles.needed(castable, cost, chosen, caster);
        while (true) {
            var offers = offers(shaping, caster);
            var first = offers.get(0);
            boolean plain = offers.size() == 1 && first instanceof Offer only && !only.payment.strains();
            var answer = plain ? first : table.choose(caster, question(shaping, offers));
            if (answer instanceof Offer offer) {
                return isConfirmed(offer.payment, caster, table)
                        ? new Incantation(castable, cost, offer.payment, List.copyOf(shaping))
                        : null;
            }
            shaping = Lists.plus(shaping, (Metamagic) answer);
        }
    }

    private List<Choice> offers(List<Metamagic> shaping, Combatant caster) {
        var payments = Payments.worthAsking(castable, caster);
        var allowed = shaping.isEmpty() ? payments : Lists.only(payments, it -> allows(shaping, it, caster));
        List<Choice> offers = Lists.map(allowed, it -> new Offer(it, castable, caster));
        if (!Metamagic.knownTo(caster).isEmpty()) {
            for (var more : Metamagic.open(castable, shaping, caster)) {
                var both = Lists.plus(shaping, more);
                if (Lists.any(payments, it -> allows(both, it, caster))) {
                    offers.add(more);
                }
            }
        }
        return offers;
    }

    private boolean allows(List<Metamagic> shaping, Payment payment, Combatant caster) {
        return Lists.all(shaping, it -> it.suits(castable, payment.level()))
                && Metamagic.isAffordable(shaping, payment.level(), caster);
    }

    private Question<Choice> question(List<Metamagic> shaping, List<Choice> offers) {
        return new Asked<>(KIND, () -> prompt(shaping), offers, () -> SpellChoice.level(offers));
    }

    private String prompt(List<Metamagic> shaping) {
        return castable.spell().name()
                + shaping.stream().map(it -> ", " + it.label()).collect(Collectors.joining())
                + (level() == 0 ? ": cast it how?" : ": at what level?");
    }

    static boolean isConfirmed(Payment payment, Combatant caster, Table table) {
        return payment.warning().isEmpty()
                || table.agrees(caster, "overcast", payment.warning(), "Cast it anyway", "Do not cast it", false);
    }

    @Override
    public void takeEffect(int level, Combatant caster, Fight fight, Table table) {
        Incantation.takeEffect(castable, level, caster, table);
    }

    @Override
    public void perform(Combatant caster, Fight fight, Table table) {
        var decided = decided(caster, table);
        if (decided != null) {
            decided.perform(caster, fight, table);
        }
    }

    /** A payment, with what the spell does at its level. */
    record Offer(Payment payment, Castable castable, Combatant caster) implements Choice {
        @Override
        public String key() {
            return payment.key();
        }

        @Override
        public String label() {
            return payment.label();
        }

        @Override
        public String hint() {
            String gain = castable.spell().scaling() == null ? "" : SpellHint.of(castable, payment.level(), caster);
            return payment.hint() + (gain.isEmpty() || payment.hint().isEmpty() ? "" : "; ") + gain;
        }

        @Override
        public String group() {
            return payment.group();
        }
    }
}
