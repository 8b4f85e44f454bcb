package tablewright.rules.acless;

import java.util.List;
import tablewright.rules.build.Learned;
import tablewright.rules.build.Proficiency;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.features.SheetTraits;
import tablewright.rules.sheet.ArmorTraining;
import tablewright.rules.sheet.DefenseRoll;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Overrides;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.ShieldRules;

/** One sheet's Dodging and Blocking, before anything that would have raised its Armor Class. */
final class Rolls {
    static final Pick SHIELD_TRAINING = new Pick(
            "shield-training",
            "Shield training",
            "Blocking needs proficiency with shields.",
            List.of(new Pick.Value("trained", "Trained"), new Pick.Value("untrained", "Not trained")),
            Pick.Whose.CHARACTERS);

    static final String DODGING = "dodging-roll";
    static final String BLOCKING = "blocking-roll";

    private static final Derivation<Rolls> OF_SHEET = Derivation.of(Rolls::new);

    private final DefenseRoll dodging;
    private final List<Shield> carried;
    private final List<ShieldRules.Blocking> byShield;

    private Rolls(Sheet sheet) {
        var creature = sheet.creature();
        var nimbleness = Figure.ZERO.plus(Ability.DEX, creature).plus(SheetTraits.unarmoredDefense(creature));
        dodging = asSet(sheet, DODGING, sheet.rules().armor().dodging(creature, nimbleness));
        carried = creature.protection().shields();
        boolean strongEnough = ArmorTraining.of(sheet.rules())
                .filter(it -> carried.stream().allMatch(shield -> it.covers(creature, shield.strength())))
                .isPresent();
        byShield = strongEnough || isTrained(creature)
                ? carried.stream()
                        .flatMap(shield -> sheet.rules().shields().blocking(creature, List.of(shield)).stream()
                                .map(it -> new ShieldRules.Blocking(
                                        asSet(sheet, BLOCKING, it.roll()), it.dice(), it.bonus(), it.negates())))
                        .toList()
                : List.of();
    }

    private static boolean isTrained(StatBlock creature) {
        return Learned.has(creature, Proficiency.Kind.ARMOR, "shields")
                || (!Learned.isBuilt(creature) && SHIELD_TRAINING.of(creature).equals("trained"));
    }

    /** A number that is set by hand is the whole bonus, as the sheet shows it. */
    private static DefenseRoll asSet(Sheet sheet, String key, DefenseRoll roll) {
        var whole = roll.plus(sheet.toBeat()).bonus();
        int shift = Overrides.of(sheet.creature(), key, whole).value() - whole.value();
        return roll.plus(Figure.of(shift, Overrides.REASON));
    }

    static Rolls of(Sheet sheet) {
        return sheet.derived(OF_SHEET);
    }

    DefenseRoll dodging() {
        return dodging;
    }

    /** One for each different shield among these. Shields never block together. */
    List<ShieldRules.Blocking> blocking(List<Shield> inHand) {
        if (inHand.isEmpty() || byShield.isEmpty()) {
            return List.of();
        }
        return carried.size() == 1
                ? byShield
                : inHand.stream()
                        .map(shield -> byShield.get(carried.indexOf(shield)))
                        .distinct()
                        .toList();
    }
}
