package tablewright.rules.speed.feats;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.StatBlock;
import tablewright.rules.feats.ArmorMasteries;
import tablewright.rules.feats.Knack;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Toughness;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;

/** "Armor Master": silent armor, which takes the proficiency bonus off the damage of every attack. */
record ArmorMaster() implements Knack, Toughness {
    private static final String NAME = "Armor Master";

    @Override
    public StatBlock refit(StatBlock creature) {
        return ArmorMasteries.hushed(creature);
    }

    @Override
    public @Nullable Hide against(Combatant bearer, Harm harm) {
        var wearer = bearer.creature();
        return harm.isFromAttack() && wearer.protection().armor() != null
                ? new Hide(wearer.proficiencyBonus(), NAME, type -> true, true)
                : null;
    }

    @Override
    public List<Stat> stats(Sheet sheet) {
        var wearer = sheet.creature();
        return wearer.protection().armor() == null
                ? List.of()
                : List.of(new Stat(
                        "DR against attacks",
                        Figure.signed(wearer.proficiencyBonus()),
                        NAME + ", for damage of any type"));
    }
}
