package tablewright.rules.maneuvers;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.ManeuverRules;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Gambit;
import tablewright.rules.fight.deeds.SpecialAttack;
import tablewright.rules.fight.effects.Held;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.SkillList;
import tablewright.rules.sheet.Strike;

/** Grappling and shoving, each in place of one attack. As it stands it is plain 5e, and a house rule overrides parts. */
public class Wrestling implements ManeuverRules, Gambit {
    private final String grappleRule;
    private final String shoveRule;

    /** Hooks for the moment when their bearer's grapple takes hold. */
    public interface Seizing extends Hooks {
        void grappled(Combatant bearer, Combatant held, Table table);
    }

    protected Wrestling(String grappleRule, String shoveRule) {
        this.grappleRule = grappleRule;
        this.shoveRule = shoveRule;
    }

    protected Tussle grappling(Combatant actor, Combatant target) {
        return new Tussle(actor, target, grappleRule, Skill.GRAPPLE);
    }

    protected Tussle shoving(Combatant actor, Combatant target) {
        return new Tussle(actor, target, shoveRule);
    }

    /** In feet. */
    protected int farthestShove(Combatant actor) {
        return Geometry.SQUARE_FEET;
    }

    /** Whatever else can take the place of an attack. */
    protected List<Deed> otherAttacks(Combatant actor, Fight fight) {
        return List.of();
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        var deeds = new ArrayList<Deed>();
        if (!actor.budget().hasAttack() && !actor.budget().has(Cost.ACTION)) {
            return deeds;
        }
        var targets = Bodies.manageable(actor, fight);
        var free = targets.stream()
                .filter(it -> Bodies.canBe(Condition.GRAPPLED, it)
                        && Holds.by(actor, it).isEmpty())
                .toList();
        if (!free.isEmpty() && Bodies.hasHandToSpare(actor)) {
            deeds.add(SpecialAttack.replacing(
                    "grapple",
                    "Grapple",
                    bonus(actor, Skill.GRAPPLE) + ": hold it in place",
                    (it, in, table) -> grapple(it, table.pick(it, "grappled", "Grapple whom?", free), in, table)));
        }
        if (!targets.isEmpty()) {
            deeds.add(shoveDeed(actor, targets));
        }
        deeds.addAll(otherAttacks(actor, fight));
        return deeds;
    }

    private Deed shoveDeed(Combatant actor, List<Combatant> targets) {
        return SpecialAttack.replacing("shove", "Shove", shoveHint(actor), (it, in, table) -> {
            var target = targets.size() == 1 ? targets.get(0) : table.choose(it, new Toppling.Whom(it, targets));
            shove(it, target, in, table);
        });
    }

    /** A creature keeps to the attacks of its stat block. */
    @Override
    public boolean tempts(Sheet sheet) {
        return sheet.creature().character()
                && sheet.skill(Skill.BRAWN).value() > sheet.creature().proficiencyBonus();
    }

    @Override
    public @Nullable Deed betterThan(Strike strike, Combatant attacker, Combatant target, Fight fight) {
        return Toppling.paysOff(strike, attacker, target)
                ? shoveDeed(attacker, Bodies.manageable(attacker, fight))
                : null;
    }

    /** For a hint: {@code Athletics +5}. */
    public static String bonus(Combatant actor, Skill skill) {
        return SkillList.of(actor.sheet()).meaning(skill).label() + " "
                + actor.sheet().skill(skill).signed();
    }

    static String shoveHint(Combatant actor) {
        return bonus(actor, Skill.BRAWN) + ": push it or knock it prone";
    }

    static Wrestling inForce(Fight fight) {
        return fight.rules().all(Wrestling.class).get(0);
    }

    private void grapple(Combatant actor, Combatant target, Fight fight, Table table) {
        if (grappling(actor, target).isWon("tries to grapple", fight, table)) {
            fight.apply(target, new Held(actor.id(), "", Bodies.reach(actor), 0, false), Expiry.NEVER);
            fight.apply(actor, new Gripping(target.id()), Expiry.NEVER);
            table.tell(grappleRule, "{} is grappled.", target);
            for (var hook : actor.hooks()) {
                if (hook instanceof Seizing seizing) {
                    seizing.grappled(actor, target, table);
                }
            }
        }
    }

    void shove(Combatant actor, Combatant target, Fight fight, Table table) {
        if (!shoving(actor, target).isWon("tries to shove", fight, table)) {
            return;
        }
        var outcomes = new ArrayList<Labeled<Integer>>();
        if (Bodies.canBe(Condition.PRONE, target) && !target.has(Condition.PRONE)) {
            outcomes.add(new Labeled<>("prone", "Knock prone", 0));
        }
        for (int feet = Geometry.SQUARE_FEET;
                feet <= Math.max(Geometry.SQUARE_FEET, farthestShove(actor));
                feet += Geometry.SQUARE_FEET) {
            outcomes.add(new Labeled<>("push-" + feet, "Push " + feet + " ft.", feet));
        }
        int feet = table.pick(actor, "shove-outcome", "You win the shove against " + target + ".", outcomes)
                .value();
        if (feet == 0) {
            Bodies.knockProne(target, shoveRule, table);
        } else {
            Bodies.push(actor, target, feet, shoveRule, fight, table);
        }
    }
}
