package tablewright.rules.load;

import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Protection;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;

/** 5e's variant: thresholds at 5 and 10 pounds for each point of Strength, below the usual capacity. */
final class VariantEncumbrance implements Encumbrance, Endowment {
    private static final int ENCUMBERED = 5;
    private static final int HEAVILY = 10;
    private static final String HEAVILY_ENCUMBERED = "heavily encumbered";
    private static final Encumbrance CAPACITY = new CarryingCapacity();

    @Override
    public Burden burden(StatBlock carrier) {
        int limit = (int) CarryingCapacity.pounds(ENCUMBERED, carrier);
        if (!CarryingCapacity.exceeds(HEAVILY, carrier)) {
            return new Burden(limit, CarryingCapacity.exceeds(ENCUMBERED, carrier) ? "Encumbered: speed -10 ft." : "");
        }
        String beyond = CAPACITY.burden(carrier).effects();
        return new Burden(
                limit,
                (beyond.isEmpty() ? "Heavily encumbered: speed -20 ft." : beyond)
                        + " Disadvantage on STR, DEX and CON attacks, checks and saves.");
    }

    @Override
    public Figure speed(StatBlock creature, Figure soFar) {
        if (CarryingCapacity.exceeds(HEAVILY, creature)) {
            return CAPACITY.speed(creature, Encumbrance.slowed(soFar, 20, HEAVILY_ENCUMBERED));
        }
        return CarryingCapacity.exceeds(ENCUMBERED, creature) ? Encumbrance.slowed(soFar, 10, "encumbered") : soFar;
    }

    /** Armor's weight takes the place of the Strength that it lists. */
    @Override
    public StatBlock refit(StatBlock creature) {
        var old = creature.protection();
        var worn = old.armor();
        if (worn == null || worn.plainStrength() == 0 || !creature.character()) {
            return creature;
        }
        var armor = new Armor(
                worn.key(),
                worn.name(),
                worn.weight(),
                worn.baseArmorClass(),
                worn.damageReduction(),
                worn.strength(),
                0,
                worn.noisy());
        return creature.changed(draft -> draft.protection = new Protection(
                old.armorClass(),
                armor,
                old.shields(),
                old.natural(),
                old.armorMagic(),
                old.shieldMagic(),
                old.otherBonus()));
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        return CarryingCapacity.exceeds(HEAVILY, sheet.creature()) ? List.of(new Laboring()) : List.of();
    }

    private record Laboring() implements Hooks {
        private static boolean hinders(Ability ability) {
            return ability == Ability.STR || ability == Ability.DEX || ability == Ability.CON;
        }

        @Override
        public void attacking(Blow blow) {
            if (hinders(blow.strike().attack().ability())) {
                blow.addDisadvantage(HEAVILY_ENCUMBERED);
            }
        }

        @Override
        public void checking(Check check) {
            if (hinders(check.ability())) {
                check.addDisadvantage(HEAVILY_ENCUMBERED);
            }
        }

        @Override
        public void saving(SavingThrow save, Table table) {
            if (hinders(save.against().save())) {
                save.addDisadvantage(HEAVILY_ENCUMBERED);
            }
        }
    }
}
