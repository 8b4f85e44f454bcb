package tablewright.rules.revised;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tablewright.rules.content.Skill;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.fight.Wounds;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.FirstAid;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.sheet.Pick;

/** "Healer's Kit": a use stabilizes at a flat DC, or heals a little. */
final class Treatment {
    private static final String RULE = "revised.gear.healers-kit";
    private static final int TO_STABILIZE = 10;
    private static final int TO_HEAL = 15;
    private static final Dice HEALING = Dice.of(1, 6);
    private static final Dice PROFICIENT_HEALING = Dice.flat(6);

    static final Pick PROFICIENT = new Pick(
            "healers-kit-proficiency",
            "Proficient with a healer's kit",
            "The kit then heals 6 in place of 1d6.",
            List.of(new Pick.Value("no", "No"), new Pick.Value("yes", "Yes")),
            Pick.Whose.CHARACTERS);

    /** The bearer has been healed with a kit since it last rested. */
    record Treated() implements Effect {
        @Override
        public String label() {
            return "Treated with a healer's kit";
        }

        @Override
        public boolean outlastsFight() {
            return true;
        }

        @Override
        public Optional<Effect> after(Rest rest) {
            return Optional.empty();
        }
    }

    private Treatment() {}

    static List<SimpleDeed> inAFight(Combatant healer, Fight fight) {
        var healing = PROFICIENT.of(healer.creature()).equals("yes") ? PROFICIENT_HEALING : HEALING;
        return Stream.concat(
                        FirstAid.patients(healer, Life.DYING, fight).map(Treatment::stabilizing),
                        Stream.of(Life.DYING, Life.STABLE, Life.UP)
                                .flatMap(life -> FirstAid.patients(healer, life, fight))
                                .filter(Treatment::canBeHealed)
                                .map(patient -> healing(patient, healing)))
                .toList();
    }

    /** Outside a fight, the healer rolls at the table and the DM says that it worked. */
    static List<Deed> byHand(Combatant patient) {
        return patient.creature().character() && canBeHealed(patient)
                ? List.of(
                        healed("kit-heals", HEALING, ""),
                        healed("kit-heals-6", PROFICIENT_HEALING, ", by a proficient healer"))
                : List.of();
    }

    private static Deed healed(String key, Dice amount, String by) {
        return new SimpleDeed(
                key,
                "A healer's kit heals " + amount,
                "after Medicine, DC " + TO_HEAL + by,
                Cost.NOTHING,
                (patient, fight, table) -> heal(patient, patient, amount, fight, table));
    }

    private static boolean canBeHealed(Combatant patient) {
        return patient.isAlive()
                && patient.health().hitPoints() < patient.maxHitPoints()
                && !patient.effects().has(Treated.class);
    }

    private static SimpleDeed stabilizing(Combatant patient) {
        return new SimpleDeed(
                "kit-stabilize-" + patient.id(),
                "Stabilize " + patient + " with the kit",
                "Medicine, DC " + TO_STABILIZE,
                Cost.ACTION,
                (healer, fight, table) -> {
                    if (succeeds(healer, patient, TO_STABILIZE, fight, table)) {
                        FirstAid.stabilize(patient, RULE, fight, table);
                    }
                });
    }

    private static SimpleDeed healing(Combatant patient, Dice amount) {
        return new SimpleDeed(
                "kit-heal-" + patient.id(),
                "Heal " + patient + " with the kit",
                "Medicine, DC " + TO_HEAL + ": " + amount + " hit points",
                Cost.ACTION,
                (healer, fight, table) -> {
                    if (succeeds(healer, patient, TO_HEAL, fight, table)) {
                        heal(healer, patient, amount, fight, table);
                    }
                });
    }

    private static boolean succeeds(Combatant healer, Combatant patient, int difficulty, Fight fight, Table table) {
        table.tell(Line.Kind.DEED, RULE, "{} uses a healer's kit on {}.", healer, patient);
        boolean succeeds = fight.check(table, healer, RULE, Skill.MEDICINE).total() >= difficulty;
        if (!succeeds) {
            table.tell(RULE, "It does not help {}.", patient);
        }
        return succeeds;
    }

    private static void heal(Combatant roller, Combatant patient, Dice dice, Fight fight, Table table) {
        int amount = new Tally(table, roller, "healing").roll(dice).report(RULE);
        patient.effects().add(new Treated(), Expiry.NEVER);
        table.tell(RULE, "{} is healed for {}.", patient, amount);
        Wounds.heal(amount, patient, fight, table);
    }
}
