package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.build.BuildRule;
import tablewright.rules.build.Learned;
import tablewright.rules.build.Proficiency;
import tablewright.rules.build.content.Grant;
import tablewright.rules.build.content.Talent;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Attack;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.WeaponProficiency;
import tablewright.rules.sheet.WeaponTraining;

/** "Weapon Proficiency": weapons are learned one by one, and "Unarmed Strikes" are one of them. */
final class SingleWeapons implements WeaponProficiency, BuildRule {
    private static final String UNTRAINED = "no";

    static final Pick UNARMED = new Pick(
            "unarmed-proficiency",
            "Proficient with unarmed strikes",
            "They are a weapon of their own, which nobody knows for free.",
            List.of(new Pick.Value("yes", "Yes"), new Pick.Value(UNTRAINED, "No")),
            Pick.Whose.CHARACTERS);

    private final StartingWeapons starting;

    SingleWeapons(Settings settings) {
        starting = StartingWeapons.under(settings);
    }

    @Override
    public List<Grant> rewrite(Talent giver, boolean firstClass, List<Grant> gives) {
        return starting.rewrite(giver, firstClass, gives);
    }

    /** A character from before this rule keeps its categories until its first weapon is picked. */
    @Override
    public boolean isProficient(StatBlock character, Weapon weapon) {
        var learned = WeaponTraining.of(character).weapons();
        return learned.isEmpty() ? BY_CATEGORY.isProficient(character, weapon) : learned.contains(weapon.key());
    }

    @Override
    public List<Choosable> choosable() {
        return List.of(Choosable.WEAPONS);
    }

    @Override
    public Figure toHit(StatBlock creature, Attack attack, Figure soFar) {
        return creature.character() && attack.isUnarmed() && !hasLearnedUnarmed(creature)
                ? soFar.plus(-creature.proficiencyBonus(), "not proficient")
                : WeaponProficiency.super.toHit(creature, attack, soFar);
    }

    private static boolean hasLearnedUnarmed(StatBlock character) {
        return Learned.has(character, Proficiency.Kind.WEAPON, StartingWeapons.UNARMED)
                || !(Learned.isBuilt(character) || UNARMED.of(character).equals(UNTRAINED));
    }

    @Override
    public List<Pick> picks() {
        return List.of(UNARMED);
    }
}
