package tablewright.rules.features;

import tablewright.rules.content.Protection;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;

/** What a higher slot adds to a summoned creature's stat block. */
public record Sturdier(int armorClass, int hitPoints) implements Effect.Reshaping {
    static final Sturdier NONE = new Sturdier(0, 0);

    static Sturdier of(Magical.Band band, int level) {
        var growth = band.growth();
        if (growth == null || level <= growth.above()) {
            return NONE;
        }
        int steps = level - growth.above();
        return new Sturdier(steps * growth.armorClass(), steps * growth.hitPoints());
    }

    void putOn(Combatant newcomer, Table table) {
        if (!equals(NONE)) {
            newcomer.effects().add(this, Expiry.NEVER);
            Wounds.raiseTo(newcomer.maxHitPoints(), newcomer, newcomer.fight(), table);
        }
    }

    @Override
    public String label() {
        return "From a higher slot";
    }

    @Override
    public StatBlock reshape(StatBlock creature) {
        var old = creature.protection();
        return creature.changed(draft -> {
            draft.hitPoints += hitPoints;
            draft.protection = new Protection(
                    old.armorClass() + armorClass,
                    old.armor(),
                    old.shields(),
                    old.natural(),
                    old.armorMagic(),
                    old.shieldMagic(),
                    old.otherBonus());
        });
    }
}
