package tablewright.rules.fight;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Lists;

/** Takes a target's DR off harm: that of its armor, and of any {@link Toughness}. */
final class Reductions {
    private Reductions() {}

    /** The highest come first, and those that add up last. Harm that passes armor passes these too. */
    static List<Toughness.Hide> besidesArmor(Harm harm, Combatant target) {
        List<Toughness.Hide> hides = List.of();
        for (var hook : target.hooksAt(HookPoint.TOUGHNESS)) {
            var hide = hook instanceof Toughness it && !harm.passesArmor() ? it.against(target, harm) : null;
            if (hide != null) {
                hides = Lists.plus(hides, hide).stream()
                        .sorted(Comparator.comparing(Toughness.Hide::addUp).thenComparing(it -> -it.amount()))
                        .toList();
            }
        }
        return hides;
    }

    static void apply(
            Harm harm,
            int armorReduction,
            List<Toughness.Hide> hides,
            Combatant target,
            @Nullable StringBuilder working) {
        int highest = byArmor(harm, armorReduction, target, working);
        for (int i = 0; i < hides.size(); i++) {
            var hide = hides.get(i);
            int taken = harm.cut(hide.addUp() ? hide.amount() : Math.max(0, hide.amount() - highest), hide.types());
            highest += taken;
            if (working != null && taken > 0) {
                working.append(" - ").append(taken).append(' ').append(hide.source());
            }
        }
    }

    private static int byArmor(Harm harm, int reduction, Combatant target, @Nullable StringBuilder working) {
        var armor = target.sheet().rules().armor();
        int taken = harm.cut(
                reduction,
                type -> armor.reduces(
                        !type.isPhysical() && Qualities.extendReduction(target, type) ? DamageType.BLUDGEONING : type,
                        harm.isCritical(),
                        harm.isFromAttack()));
        if (working != null && taken > 0) {
            working.append(" - ")
                    .append(taken < reduction ? taken + " of " : "")
                    .append(reduction)
                    .append(" DR");
        }
        return taken;
    }
}
