package tablewright.rules.feats;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Technique;
import tablewright.rules.fight.deeds.AttackAdvice;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SpecialAttack;
import tablewright.rules.sheet.Strike;

/**
 * Sharpshooter and its like: no disadvantage at long range, no bonus from partial cover, and a shot at -5 to hit for
 * +10 damage.
 *
 * @param suits the attacks that it is for
 * @param benefits how many of the three one attack has
 */
public record Marksman(String name, String rule, Predicate<Strike> suits, Benefits benefits)
        implements Knack, AttackAdvice {
    private static final int TO_HIT = -5;
    private static final int DAMAGE = 10;

    /** What one attack can have. */
    public enum Benefits {
        ALL,
        ONE,
        /** One, and not that of long range. */
        ONE_BUT_RANGE
    }

    private record PowerShot(String name, String rule) implements Technique {
        @Override
        public void attacking(Blow blow) {
            blow.addBonus(TO_HIT, name);
        }

        @Override
        public void hits(Blow blow, Table table) {
            Styles.addDamage(DAMAGE, name, rule, blow, table);
        }
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return powerShot(actor, fight, strike -> true).stream().toList();
    }

    private Optional<Deed> powerShot(Combatant actor, Fight fight, Predicate<Strike> wanted) {
        return SpecialAttack.variant(
                "power-" + name.toLowerCase(Locale.ROOT).replace(' ', '-'),
                name + ": -5 to hit, +10 damage",
                benefits == Benefits.ALL ? "" : "in place of its other benefits",
                actor,
                fight,
                wanted.and(this::allowsPower),
                (blow, table) -> blow.attach(new PowerShot(name, rule)));
    }

    private boolean allowsPower(Strike strike) {
        return suits.test(strike) && !strike.damage().isEmpty();
    }

    @Override
    public void attacking(Blow blow, Table table) {
        if (!suits.test(blow.strike())
                || (benefits != Benefits.ALL && blow.attached(PowerShot.class).isPresent())) {
            return;
        }
        var helpful = new ArrayList<Labeled<Blow.Factor>>();
        if (benefits != Benefits.ONE_BUT_RANGE && blow.strike().incrementsPassed(blow.distance()) > 0) {
            helpful.add(new Labeled<>("range", "Long range", Blow.Factor.LONG_RANGE));
        }
        if (blow.cover().bonus() > 0) {
            helpful.add(new Labeled<>("cover", blow.cover().label() + " cover", Blow.Factor.PARTIAL_COVER));
        }
        var taken = benefits == Benefits.ALL || helpful.isEmpty()
                ? helpful
                : List.of(table.pick(blow.attacker(), "benefit", name + ": ignore which?", helpful));
        for (var benefit : taken) {
            blow.disregard(benefit.value());
            table.tell(
                    rule,
                    "{}, {}: {} does not count.",
                    blow.attacker(),
                    name,
                    benefit.label().toLowerCase(Locale.ROOT));
        }
        if (benefits == Benefits.ALL) {
            // A shield may yet give the target cover.
            blow.disregard(Blow.Factor.PARTIAL_COVER);
        }
    }

    /** A bot reckons with one plain d20, and with no more damage than the target can take. */
    @Override
    public @Nullable Deed betterThan(Strike strike, Combatant attacker, Combatant target, Fight fight) {
        if (!allowsPower(strike)) {
            return null;
        }
        int faces = Math.min(
                19, 21 + strike.toHit().value() - target.sheet().toBeat().value());
        int hitPoints = target.health().hitPoints();
        double plain = faces * Math.min(hitPoints, strike.meanDamage());
        double power = (faces + TO_HIT) * Math.min(hitPoints, strike.meanDamage() + DAMAGE);
        return power > Math.max(0, plain)
                ? powerShot(attacker, fight, strike::equals).orElse(null)
                : null;
    }
}
