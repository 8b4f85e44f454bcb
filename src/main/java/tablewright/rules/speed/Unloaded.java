package tablewright.rules.speed;

import tablewright.rules.content.Attack;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.gear.ShootingAid;
import tablewright.rules.sheet.Strike;

/** "Loading": the bearer cannot span this crossbow. The DM ends it if somebody else loads for them. */
public record Unloaded(String weapon) implements Effect {
    static boolean isBeyond(StatBlock shooter, Attack attack) {
        return WeaponStrength.lacks(shooter, attack, Weapon.Demands::loading)
                && !ShootingAid.CRANEQUIN.isCarriedBy(shooter);
    }

    @Override
    public String label() {
        return "Too weak to load: " + weapon;
    }

    @Override
    public Audience audience() {
        return Audience.OWNER;
    }

    @Override
    public boolean bars(Strike strike) {
        return strike.isRanged() && strike.attack().name().equals(weapon);
    }

    record Owner(String weapon) implements Hooks {
        @Override
        public void joins(Combatant bearer, Fight fight, Table table) {
            fight.apply(bearer, new Unloaded(weapon), Expiry.NEVER);
            table.tell("speed.ranged.loading-strength", "{} is too weak to load by hand: {}.", bearer, weapon);
        }
    }
}
