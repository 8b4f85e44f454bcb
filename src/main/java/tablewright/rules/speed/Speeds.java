package tablewright.rules.speed;

import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.gear.Column;
import tablewright.rules.movement.Riding;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Overrides;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** "Melee Speeds" and "Ranged Speeds": what an attack adds to its speed roll. */
final class Speeds {
    static final int BARE_HANDS = 4;

    private static final int RANGED = 4;

    private Speeds() {}

    static Figure ofAttack(Sheet attacker, Strike strike) {
        var plain = strike.attack().isSpell()
                ? Figure.of(strike.toHit().value(), "spell attack")
                : Figure.of(rating(attacker, strike), "weapon speed")
                        .plus(strike.attack().ability(), attacker.creature());
        var drilled = plain.plus(Drills.of(attacker).sum(it -> it.attackSpeed(strike)));
        return Repertoire.hasOverrides(attacker)
                ? Overrides.of(attacker.creature(), overrideKey(strike), drilled)
                : drilled;
    }

    static String overrideKey(Strike strike) {
        return "speed-" + strike.name();
    }

    /** A weapon loses 1 for each range increment that it passes. */
    static Figure ofAttack(Blow blow) {
        var strike = blow.strike();
        if (strike.attack().isSpell()) {
            return ofAttack(blow.attacker().sheet(), strike);
        }
        int increments = strike.isRanged() ? strike.incrementsPassed(blow.distance()) : 0;
        return Repertoire.of(blow.attacker())
                .attackSpeed(strike)
                .plus(-increments, "range")
                .plus(isMounted(blow.attacker()) ? gainInTheSaddle(strike) : 0, "mounted");
    }

    /** Whether neither range nor a saddle changes the speed of this attack. */
    static boolean isUsual(Blow blow) {
        return !(blow.strike().isRanged() && blow.strike().incrementsPassed(blow.distance()) != 0)
                && !isMounted(blow.attacker());
    }

    static boolean isMounted(Combatant wielder) {
        return wielder.heeds(HookPoint.CARRIED) && wielder.effects().has(Riding.class);
    }

    /** A lance is quicker from the saddle. */
    static int gainInTheSaddle(Strike strike) {
        var weapon = strike.attack().weapon();
        return weapon == null || strike.isRanged()
                ? 0
                : weapon.speeds().mounted() - weapon.speeds().usual();
    }

    /** The document gives no speed for thrown spears and javelins, or for the lance. */
    static Column column(Weapon weapon) {
        var speeds = weapon.speeds();
        if (weapon.ranged()) {
            return new Column("Speed", Integer.toString(speeds.ranged()));
        }
        boolean thrown = weapon.range() != null && speeds.ranged() != speeds.usual();
        boolean mounted = speeds.mounted() != speeds.usual();
        String text = speeds.usual()
                + (weapon.is(Weapon.Property.VERSATILE) ? "/" + speeds.versatile() : "")
                + (thrown ? ", thrown " + speeds.ranged() : "")
                + (mounted ? ", mounted " + speeds.mounted() : "");
        return new Column("Speed", text, mounted || (weapon.range() != null && speeds.ranged() != RANGED));
    }

    static int rating(Sheet wielder, Strike strike) {
        var weapon = strike.attack().weapon();
        if (weapon != null) {
            return switch (strike.mode()) {
                case MELEE, OFF_HAND -> weapon.speeds().usual();
                case TWO_HANDED -> weapon.speeds().versatile();
                case RANGED -> weapon.speeds().ranged();
            };
        }
        if (strike.attack().isUnarmed()) {
            return BARE_HANDS;
        }
        return Readings.of(wielder).naturalSpeed(wielder.creature().size(), strike.isRanged());
    }

    /** Finesse may use Dexterity, and so does when that is better. */
    static Ability ability(StatBlock wielder, boolean finesse) {
        return finesse ? wielder.abilities().best(Ability.STR, Ability.DEX) : Ability.STR;
    }
}
