package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Aimed;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Technique;
import tablewright.rules.fight.deeds.AttackAdvice;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SpecialAttack;
import tablewright.rules.fight.deeds.TargetQuestion;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** Offers each use of a property as an attack of its own, so that no attack has two and a plain one asks nothing. */
record Wielder(List<PropertyUse> uses, List<List<PropertyUse>> byStrike) implements AttackAdvice {
    /** A bot keeps to the plain attack unless it expects this many times as much. */
    private static final double PLAINLY_BETTER = 1.15;

    private static final List<Choice> ONLY_DECLINING = List.of(new Labeled<>("no", "No", false));

    /** Few aimed attacks also take a property, so people are asked only if they want to be. */
    static final StandingChoice COMBINING = new StandingChoice(
            "weapon-property",
            "A weapon property with an aimed attack or a maneuver",
            List.of(new StandingChoice.Setting("no", "Never"), StandingChoice.Setting.ASK_ME),
            "no",
            "no");

    Wielder(List<PropertyUse> uses, Sheet sheet) {
        this(uses, Lists.map(sheet.strikes(), strike -> Lists.only(uses, it -> suits(it, strike))));
    }

    /** Those that suit it. */
    private List<PropertyUse> usesOf(Strike strike) {
        return strike.index() < 0 || strike.index() >= byStrike.size()
                ? Lists.only(uses, it -> suits(it, strike))
                : byStrike.get(strike.index());
    }

    static boolean suits(PropertyUse use, Strike strike) {
        return use.suits(strike) && !strike.damage().isEmpty();
    }

    private static boolean allows(PropertyUse use, Combatant attacker, Strike strike, int attacksBefore) {
        return WeaponStrength.isOptimal(attacker, strike) && use.isOpen(attacker, attacksBefore);
    }

    private static List<Combatant> targets(PropertyUse use, Combatant attacker, Strike strike) {
        return Lists.keeping(
                Targets.of(attacker, strike, attacker.fight()), it -> use.suitsTarget(attacker, strike, it));
    }

    /** The strongest first, which is the one that a bot takes. */
    private static List<AttackDeed> attacks(PropertyUse use, Combatant actor) {
        var action = actor.budget().attacks();
        var attacks = new ArrayList<AttackDeed>();
        var strikes = action.next();
        for (int i = 0; i < strikes.size(); i++) {
            var strike = strikes.get(i);
            if (suits(use, strike)
                    && allows(use, actor, strike, action.steps().size())
                    && actor.canMake(strike)
                    && !targets(use, actor, strike).isEmpty()) {
                attacks.add(new AttackDeed(actor.sheet(), strike, Cost.ACTION));
            }
        }
        attacks.sort(Comparator.comparingDouble(it -> -it.strike().meanDamage()));
        return attacks;
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return uses.stream()
                .filter(use -> !attacks(use, actor).isEmpty())
                .map(Wielder::deed)
                .toList();
    }

    private static Deed deed(PropertyUse use) {
        return new SpecialAttack(use.key(), use.label(), use.hint(), (actor, fight, table) -> {
            var strike = SpecialAttack.pickStrike(use.label(), attacks(use, actor), actor, table)
                    .strike();
            var targets = targets(use, actor, strike);
            var target =
                    targets.size() == 1 ? targets.get(0) : table.choose(actor, new TargetQuestion(strike, targets));
            actor.budget().spendAttack(strike);
            var blow = new Blow(fight, actor, target, strike);
            blow.attach(use.prepare(blow, table));
            blow.resolve(table);
        });
    }

    /** A called shot, an Aimed Strike or a maneuver can have one property as well. */
    @Override
    public void attacking(Blow blow, Table table) {
        if (blow.attached(Aimed.class).isEmpty()
                && blow.attached(Technique.class).isEmpty()) {
            return;
        }
        var attacker = blow.attacker();
        int attacksBefore = attacker.budget().attacks().steps().size() - 1;
        List<Choice> options = ONLY_DECLINING;
        for (var use : usesOf(blow.strike())) {
            if (allows(use, attacker, blow.strike(), attacksBefore)
                    && use.suitsTarget(attacker, blow.strike(), blow.target())) {
                options = Lists.plus(options, use);
            }
        }
        if (table.pick(attacker, COMBINING.kind(), "Use a property of the weapon too?", options)
                instanceof PropertyUse use) {
            var hooks = use.prepare(blow, table);
            blow.attach(hooks);
            hooks.attacking(blow, table);
        }
    }

    @Override
    public @Nullable Deed betterThan(Strike strike, Combatant attacker, Combatant target, Fight fight) {
        int attacksBefore = attacker.budget().attacks().steps().size();
        Prospect prospect = null;
        PropertyUse best = null;
        double most = 0;
        for (var use : usesOf(strike)) {
            if (allows(use, attacker, strike, attacksBefore)) {
                prospect = prospect == null ? new Prospect(new Blow(fight, attacker, target, strike)) : prospect;
                double worth = use.worth(prospect);
                if (worth > Math.max(most, PLAINLY_BETTER * prospect.plain())) {
                    best = use;
                    most = worth;
                }
            }
        }
        return best == null ? null : deed(best);
    }
}
