package tablewright.rules.fight.deeds;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.effects.Hiding;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;
import tablewright.rules.sheet.TwoWeaponRule;

/** The actions and bonus actions that every turn structure has. */
public final class Actions {
    private static final Derivation<TwoWeaponRule> TWO_WEAPONS = Derivation.of(Actions::twoWeaponRule);

    private Actions() {}

    private static TwoWeaponRule twoWeaponRule(Sheet sheet) {
        return TwoWeaponRule.of(sheet.rules(), sheet.creature());
    }

    /** The attacks that are left in the Attack action. */
    public static List<Deed> attacks(Combatant actor, Fight fight) {
        return actor.budget().hasAttack()
                ? asDeeds(actor.budget().attacks().next(), Cost.ACTION, actor, fight)
                : List.of();
    }

    /** Everything but attacks that the actor could spend its action on. */
    public static List<Deed> others(Combatant actor, Fight fight) {
        if (!actor.budget().has(Cost.ACTION)) {
            return List.of();
        }
        var deeds = new ArrayList<Deed>();
        deeds.addAll(defensive(actor, fight, Cost.ACTION));
        deeds.addAll(fight.rules().dying().aid(actor, fight));
        deeds.add(new UnlistedSpell(0));
        deeds.add(Readying.READY);
        deeds.add(Deed.action("search", "Search", "Perception check", Actions::search));
        deeds.add(Deed.action("use-object", "Use an Object", "the DM applies it", leftToDm("uses an object")));
        if (!actor.budget().has(Cost.INTERACTION)) {
            deeds.addAll(Interactions.open(actor, fight, Cost.ACTION));
        }
        return deeds;
    }

    public static List<Deed> bonusActions(Combatant actor, Fight fight) {
        if (!actor.budget().has(Cost.BONUS_ACTION)) {
            return List.of();
        }
        var deeds = new ArrayList<>(offHandAttacks(actor, fight));
        deeds.add(new SimpleDeed(
                "bonus",
                "Use a bonus action",
                "the DM applies it",
                Cost.BONUS_ACTION,
                leftToDm("uses a bonus action")));
        return deeds;
    }

    /** Those that the attacks made so far have opened. */
    public static List<Deed> offHandAttacks(Combatant actor, Fight fight) {
        var made = actor.budget().attacks().made();
        if (!actor.creature().character() || made.isEmpty() || !actor.budget().has(Cost.BONUS_ACTION)) {
            return List.of();
        }
        var rule = actor.sheet().derived(TWO_WEAPONS);
        var offHand = Lists.only(
                actor.sheet().strikes(),
                strike -> strike.mode() == Strike.Mode.OFF_HAND && rule.followsAny(made, strike));
        return asDeeds(offHand, Cost.BONUS_ACTION, actor, fight);
    }

    /** The defense rules' own deeds that have this cost. */
    static List<Deed> defensive(Combatant actor, Fight fight, Cost cost) {
        return Lists.only(fight.rules().defense().defensiveDeeds(actor, fight), it -> it.cost() == cost);
    }

    static List<Deed> asDeeds(List<Strike> strikes, Cost cost, Combatant actor, Fight fight) {
        return Lists.map(
                Lists.keeping(strikes, strike -> AttackDeed.isPossible(actor, strike, fight)),
                strike -> new AttackDeed(actor.sheet(), strike, cost));
    }

    static Deed.Body leftToDm(String does) {
        return (actor, fight, table) -> {
            table.tell(Line.Kind.DEED, "5e.action", "{} {}.", actor, does);
            table.tell(
                    Line.Kind.RULING,
                    "fight.ruling",
                    "Apply what {} does: damage, healing, a condition or a save.",
                    actor);
        };
    }

    public static void search(Combatant actor, Fight fight, Table table) {
        table.tell(Line.Kind.DEED, "5e.search", "{} searches.", actor);
        int total = fight.check(table, actor, "5e.search", Skill.PERCEPTION).total();
        for (var other : fight.targets(actor.side().opposite())) {
            for (var hiding : other.effects().ofType(Hiding.class)) {
                if (total >= hiding.stealth()) {
                    other.effects().remove(hiding);
                    table.tell("5e.search", "{} finds {}.", actor, other);
                }
            }
        }
        table.tell(Line.Kind.RULING, "fight.ruling", "Reveal anything else that a total of {} finds.", total);
    }
}
