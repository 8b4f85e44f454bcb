package tablewright.rules.supplies;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Drawing;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Purpose;
import tablewright.rules.fight.deeds.SpecialAttack;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.sheet.Strike;

/**
 * A stack of missiles. A plain attack takes the first ordinary stack that fits, and every other kind is an attack of
 * its own.
 *
 * @param shot how many have been shot in this fight
 */
public record Ammunition(String stack, Missile missile, int left, int shot) implements Supply {
    public static Ammunition of(String stack, Missile missile, int count) {
        return new Ammunition(stack, missile, count, 0);
    }

    /** Half of what was shot is found again, rounded down. */
    @Override
    public int lost() {
        return shot - shot / 2;
    }

    @Override
    public String label() {
        return missile.name() + ": " + (left == 0 ? "none" : left) + " left";
    }

    @Override
    public boolean bars(Combatant bearer, Strike strike) {
        return missile.fits(bearer, strike) && usual(bearer, strike) == null;
    }

    private static @Nullable Ammunition usual(Combatant bearer, Strike strike) {
        return bearer.effects()
                .first(
                        Ammunition.class,
                        it -> it.left > 0 && it.missile.isOrdinary() && it.missile.fits(bearer, strike));
    }

    @Override
    public void attacking(Blow blow, Table table) {
        if (blow.strike().isRanged()
                && blow.attached(Shot.class).isEmpty()
                && equals(usual(blow.attacker(), blow.strike()))) {
            blow.setDamage(Strike.withFirst(blow.damage(), missile::damage));
            useOn(blow);
        }
    }

    private void useOn(Blow blow) {
        blow.attach(new Shot(missile));
        blow.attacker().effects().replace(this, new Ammunition(stack, missile, left - 1, shot + 1));
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return actor.budget().attacks().next().stream()
                .filter(it -> left > 0 && missile.fits(actor, it) && isFirstOfItsKind(actor))
                .filter(it -> Optional.ofNullable(usual(actor, it))
                        .filter(plain -> plain.missile.equals(missile))
                        .isEmpty())
                .filter(it -> isReadyButFor(Ammunition.class, actor, it)
                        && !Targets.of(actor, it, fight).isEmpty())
                .map(it -> shooting(actor, it))
                .toList();
    }

    private boolean isFirstOfItsKind(Combatant bearer) {
        return bearer.effects().ofType(Ammunition.class).stream()
                .filter(it -> it.left > 0 && it.missile.equals(missile))
                .findFirst()
                .equals(Optional.of(this));
    }

    /** Whether nothing bars this strike but a lack of ammunition, or hooks of this type. */
    public static boolean isReadyButFor(Class<? extends Hooks> type, Combatant actor, Strike strike) {
        return Arrays.stream(actor.hooks())
                .noneMatch(it -> !(it instanceof Ammunition) && !type.isInstance(it) && it.bars(actor, strike));
    }

    private Deed shooting(Combatant shooter, Strike plain) {
        var attack = new AttackDeed(shooter.sheet(), missile.in(plain), Cost.ACTION);
        String key = "shoot-" + plain.index() + "-" + stack;
        return Purpose.SHOOT.of(new SpecialAttack(key, attack.label(), attack.hint(), (actor, fight, table) -> {
            var blow = attack.aim(actor, fight, table);
            // Hands hold only the sheet's own strikes.
            Drawing.takeUp(actor, plain);
            useOn(blow);
            blow.resolve(table);
        }));
    }
}
