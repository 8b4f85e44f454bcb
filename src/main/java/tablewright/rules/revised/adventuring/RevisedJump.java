package tablewright.rules.revised.adventuring;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.adventuring.Hauling;
import tablewright.rules.adventuring.TerrainRules;
import tablewright.rules.adventuring.Trial;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Jump;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** "Jump": Strength sets what is safe, a check goes beyond it, and what hinders raises the cost and the DC. */
final class RevisedJump extends Jump {
    private static final String RULE = "revised.jump.running";
    private static final int TO_GO_FARTHER = 15;
    private static final int TO_GO_HIGHER = 10;

    private final TerrainRules terrain;
    private final Hauling hauling;

    /**
     * One jumper's figures.
     *
     * @param safe the feet that need no check
     * @param farther the feet that a check adds
     * @param halfFeetAFoot the speed that each foot costs
     */
    private record Leap(int safe, int farther, int difficulty, int halfFeetAFoot) {}

    RevisedJump(TerrainRules terrain, Hauling hauling) {
        this.terrain = terrain;
        this.hauling = hauling;
    }

    @Override
    public List<Field> fields() {
        var fields = new ArrayList<>(super.fields());
        fields.add(fields.size() - 1, terrain.terrainField());
        return fields;
    }

    private Leap leap(Combatant who, Particulars given) {
        var kind = kind(given);
        int full = kind.feet(who);
        int modifier = Math.max(0, Check.of(who, Skill.ATHLETICS).bonus().value());
        int farther = kind == Kind.RUNNING_JUMP ? modifier : modifier / 2;
        int wanted = given.has(Particulars.FEET) ? given.number(Particulars.FEET) : full + farther;
        int kinds = given.number(Particulars.TERRAIN);
        if (kind == Kind.HIGH_JUMP) {
            int safe = hasRunUp(wanted, given) ? full : full / 2;
            return new Leap(safe, farther, TO_GO_HIGHER + terrain.difficultyFor(kinds), 4 + 2 * kinds);
        }
        kinds += hauling.degreeOf(who.creature());
        kinds += kind == Kind.RUNNING_JUMP && !hasRunUp(2 * wanted, given) ? 1 : 0;
        int baseCost = kind == Kind.RUNNING_JUMP ? 1 : 2;
        return new Leap(full, farther, TO_GO_FARTHER + terrain.difficultyFor(kinds), baseCost + 2 * kinds);
    }

    private static int grasp(Combatant who) {
        return who.creature().size().stepsAboveMedium() < 0 ? 2 : 3;
    }

    private static Check footing(Combatant who) {
        return Check.of(who, Ability.DEX, Skill.ATHLETICS);
    }

    private static String feet(int halves) {
        return halves / 2 + (halves % 2 == 0 ? "" : ".5");
    }

    @Override
    public String outlook(Combatant who, Particulars given, Fight fight) {
        var leap = leap(who, given);
        var text = new StringBuilder("Up to " + leap.safe + " ft. safely");
        if (kind(given) == Kind.HIGH_JUMP) {
            text.append(", to grab something at ")
                    .append(leap.safe + grasp(who))
                    .append(" ft.");
        }
        text.append(", at ").append(feet(leap.halfFeetAFoot)).append(" ft. of speed a foot.");
        if (leap.farther > 0) {
            text.append(" Up to ").append(leap.safe + leap.farther).append(" ft.: ");
            text.append(Trial.describe(Check.of(who, Skill.ATHLETICS), leap.difficulty));
        }
        return text + (given.isTicked(LANDING) ? " To land: " + Trial.describe(footing(who), TO_LAND) : "");
    }

    @Override
    public void undertake(Combatant who, Particulars given, Fight fight, Table table) {
        if (who.speed() == 0) {
            table.tell(RULE, "{} cannot move.", who);
            return;
        }
        var leap = leap(who, given);
        boolean stretches =
                leap.farther > 0 && (!given.has(Particulars.FEET) || given.number(Particulars.FEET) > leap.safe);
        boolean farther =
                stretches && Trial.passes(Check.of(who, Skill.ATHLETICS), leap.difficulty, RULE, fight, table);
        int most = leap.safe + (farther ? leap.farther : 0);
        if (!arrives(who, most, given, RULE, table)) {
            return;
        }
        int feet = given.has(Particulars.FEET) ? given.number(Particulars.FEET) : most;
        String reach =
                kind(given) == Kind.HIGH_JUMP ? ", and reaches something at " + (feet + grasp(who)) + " ft." : ".";
        table.tell(RULE, "It costs {} ft. of speed{}", feet(feet * leap.halfFeetAFoot), reach);
        if (given.isTicked(LANDING)) {
            land(footing(who), "revised.jump.landing", fight, table);
        }
    }
}
