package tablewright.rules.standard;

import java.util.List;
import tablewright.rules.build.Learned;
import tablewright.rules.build.Proficiency;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Armor;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.Strike;

/** Armor or a shield without proficiency: disadvantage on Strength and Dexterity rolls, and no spells. */
public record UntrainedArmor() implements Hooks, Qualities.Source {
    public static final Pick TRAINING = new Pick(
            "armor-training",
            "Armor training",
            "Other armor gives disadvantage on Strength and Dexterity rolls, and stops spells.",
            List.of(
                    new Pick.Value("heavy", "Light, medium and heavy"),
                    new Pick.Value("medium", "Light and medium"),
                    new Pick.Value("light", "Light"),
                    new Pick.Value("none", "None")),
            Pick.Whose.CHARACTERS);

    private static final String REASON = "untrained in the armor";

    /** A built character has what it has learned. Any other has that, and what its pick says. */
    public static boolean isTrained(StatBlock wearer, Armor armor) {
        boolean learned =
                Learned.has(wearer, Proficiency.Kind.ARMOR, armor.weight().key());
        if (learned || Learned.isBuilt(wearer)) {
            return learned;
        }
        return switch (TRAINING.of(wearer)) {
            case "none" -> false;
            case "light" -> armor.weight() == Armor.Weight.LIGHT;
            case "medium" -> armor.weight() != Armor.Weight.HEAVY;
            default -> true;
        };
    }

    static boolean hinders(StatBlock wearer) {
        var worn = wearer.protection();
        var armor = worn.armor();
        return (armor != null && !isTrained(wearer, armor))
                || (!worn.shields().isEmpty()
                        && Learned.isBuilt(wearer)
                        && !Learned.has(wearer, Proficiency.Kind.ARMOR, "shields"));
    }

    private static boolean isBodily(Ability ability) {
        return ability == Ability.STR || ability == Ability.DEX;
    }

    @Override
    public void attacking(Blow blow) {
        if (isBodily(blow.strike().attack().ability())) {
            blow.addDisadvantage(REASON);
        }
    }

    @Override
    public void checking(Check check) {
        if (isBodily(check.ability())) {
            check.addDisadvantage(REASON);
        }
    }

    @Override
    public void saving(SavingThrow save, Table table) {
        if (isBodily(save.against().save())) {
            save.addDisadvantage(REASON);
        }
    }

    @Override
    public boolean bars(Strike strike) {
        return strike.attack().isSpell();
    }

    @Override
    public boolean gives(Combatant bearer, Quality quality) {
        return quality == Quality.NO_SPELLS;
    }
}
