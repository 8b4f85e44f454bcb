package tablewright.rules.speed.classes;

import java.util.List;
import tablewright.rules.content.DamageType;
import tablewright.rules.feats.Knack;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Toughness;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;

/** "Draconic Resilience": DR against everything but physical damage. */
record DraconicScales() implements Knack, Toughness {
    private static final String NAME = "Draconic Resilience";

    @Override
    public Hide against(Combatant bearer, Harm harm) {
        return new Hide(
                bearer.creature().proficiencyBonus(),
                NAME,
                type -> !type.isPhysical() && type != DamageType.UNTYPED,
                true);
    }

    @Override
    public List<Stat> stats(Sheet sheet) {
        return List.of(new Stat(
                "DR, not physical",
                Integer.toString(sheet.creature().proficiencyBonus()),
                NAME + ": the proficiency bonus"));
    }
}
