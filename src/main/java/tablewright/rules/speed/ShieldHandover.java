package tablewright.rules.speed;

import java.util.ArrayList;
import tablewright.rules.content.Protection;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;

/** For the rest of the fight, the bearer has {@code gained} a shield that another deployed, or has lost its own. */
public record ShieldHandover(Shield shield, int magic, boolean gained) implements Effect.Reshaping {
    /** It undoes an earlier handover the other way. */
    void applyTo(Combatant bearer) {
        var opposite = new ShieldHandover(shield, magic, !gained);
        if (bearer.effects().any(opposite::equals)) {
            bearer.effects().remove(opposite);
        } else {
            bearer.effects().add(this, Expiry.NEVER);
        }
    }

    @Override
    public String label() {
        return shield.name() + (gained ? " picked up" : " taken");
    }

    @Override
    public StatBlock reshape(StatBlock creature) {
        var old = creature.protection();
        var shields = new ArrayList<>(old.shields());
        if (gained) {
            shields.add(shield);
        } else {
            shields.remove(shield);
        }
        int shieldMagic = shields.isEmpty() ? 0 : Math.max(old.shieldMagic(), gained ? magic : 0);
        int bonus = shields.stream().mapToInt(Shield::armorClassBonus).max().orElse(0);
        int armorClass = old.armorClass() + bonus + shieldMagic - old.shieldBonus() - old.shieldMagic();
        return creature.changed(draft -> draft.protection = new Protection(
                armorClass, old.armor(), shields, old.natural(), old.armorMagic(), shieldMagic, old.otherBonus()));
    }
}
