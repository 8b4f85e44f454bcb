package tablewright.rules.fight.deeds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.effects.Disengaged;
import tablewright.rules.fight.effects.Hiding;
import tablewright.rules.fight.geometry.Carried;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.Mover;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.sheet.Strike;

/** The attack that leaving an enemy's reach provokes. */
public final class OpportunityAttacks {
    private static final String KIND = "opportunity";
    private static final Deed LET_GO =
            new SimpleDeed("pass", "Let it go", "", Cost.NOTHING, (actor, fight, table) -> {});

    public static final StandingChoice STANDING = new StandingChoice(
            KIND,
            "Opportunity attacks on the map",
            List.of(
                    StandingChoice.Setting.ASK_ME,
                    new StandingChoice.Setting(StandingChoice.BOT, "Always attack"),
                    new StandingChoice.Setting(LET_GO.key(), "Never attack")),
            StandingChoice.ASK,
            StandingChoice.BOT);

    private OpportunityAttacks() {}

    /** Asks each enemy whose reach the mover's next step leaves, for as long as the mover stands where it is. */
    static void offer(Combatant mover, Space next, Fight fight, Table table) {
        var here = Space.of(mover);
        for (var enemy : fight.combatants()) {
            if (isLeft(enemy, mover, here, next) && Space.of(mover).equals(here) && isProvoked(enemy, mover, fight)) {
                var options = attacks(
                        enemy,
                        mover,
                        fight,
                        it -> leavesReach(Space.of(enemy), it.attack().reach(), here, next));
                if (!options.isEmpty()) {
                    options.add(LET_GO);
                    // Attacking gives a hidden creature away, so no standing choice does it for the DM.
                    String kind = enemy.isHidden() ? KIND + "-from-hiding" : KIND;
                    String prompt = mover + " is leaving your reach. Make an opportunity attack?";
                    table.pick(enemy, kind, prompt, options).perform(enemy, fight, table);
                }
            }
        }
    }

    private static boolean isLeft(Combatant enemy, Combatant mover, Space here, Space next) {
        if (enemy.side() == mover.side() || !enemy.canAct()) {
            return false;
        }
        var space = Space.of(enemy);
        return space.squaresTo(next) > space.squaresTo(here)
                && Lists.any(
                        enemy.sheet().attackAction().next(),
                        it -> leavesReach(space, it.attack().reach(), here, next));
    }

    /** With no map its owner says when, once the active enemy has moved and if it is in the melee at all. */
    static List<Deed> withNoMap(Combatant combatant, Fight fight) {
        if (!fight.clock().activeHasMoved()) {
            return List.of();
        }
        var mover = Moves.steed(fight.active(), fight);
        return isProvoked(combatant, mover, fight) && fight.geometry().isWithin(mover, combatant, Geometry.SQUARE_FEET)
                ? attacks(combatant, mover, fight, strike -> true)
                : List.of();
    }

    /** Those that the mover can know of. */
    static List<Mover.Threat> threatsTo(Combatant mover, Fight fight) {
        var threats = new ArrayList<Mover.Threat>();
        for (var enemy : fight.targets(mover.side().opposite())) {
            if (!isProvoked(enemy, mover, fight)) {
                continue;
            }
            var reaches = new BitSet();
            for (var strike : enemy.sheet().attackAction().next()) {
                int reach = strike.attack().reach();
                if (!strike.isRanged() && !reaches.get(reach) && enemy.canMake(strike)) {
                    reaches.set(reach);
                    threats.add(new Mover.Threat(enemy, reach));
                }
            }
        }
        return threats;
    }

    static boolean leavesReach(Space enemy, int reach, Space from, Space to) {
        return enemy.feetTo(from) <= reach && enemy.feetTo(to) > reach;
    }

    private static boolean isProvoked(Combatant enemy, Combatant mover, Fight fight) {
        return enemy.side() != mover.side()
                && enemy.canAct()
                && enemy.budget().has(Cost.REACTION)
                && !fight.isOver()
                && mover.canAct()
                && !mover.isHidden()
                && Conditions.perceives(enemy, mover)
                && !mover.effects().has(Disengaged.class)
                && (enemy.creature().sensesUnseen() || !mover.effects().has(Hiding.class))
                && !Qualities.has(mover, Quality.NO_OPPORTUNITY_ATTACKS)
                && Lists.none(
                        Arrays.asList(mover.hooksAt(HookPoint.AVOIDS_OPPORTUNITY_ATTACKS)),
                        Hooks::avoidsOpportunityAttacks);
    }

    private static List<Strike> meleeStrikes(Combatant combatant) {
        return Lists.only(combatant.sheet().attackAction().next(), it -> !it.isRanged() && combatant.canMake(it));
    }

    /** The hardest first, at the mover or at whoever rides it. */
    private static List<Deed> attacks(Combatant enemy, Combatant mover, Fight fight, Predicate<Strike> left) {
        var deeds = new ArrayList<Deed>();
        meleeStrikes(enemy).stream()
                .filter(left)
                .sorted(Comparator.comparingDouble(it -> -it.meanDamage()))
                .forEach(strike -> {
                    var targets = Lists.only(
                            Targets.of(enemy, strike, fight), it -> it.equals(mover) || Carried.isBy(mover, it));
                    if (!targets.isEmpty()) {
                        deeds.add(attack(new AttackDeed(enemy.sheet(), strike, Cost.REACTION), targets));
                    }
                });
        return deeds;
    }

    private static Deed attack(AttackDeed attack, List<Combatant> targets) {
        return new SimpleDeed(
                attack.key(),
                "Opportunity attack: " + attack.label(),
                attack.hint(),
                Cost.REACTION,
                (actor, fight, table) -> {
                    var target = targets.size() == 1
                            ? targets.get(0)
                            : table.choose(actor, new TargetQuestion(attack.strike(), targets));
                    table.tell("5e.opportunity", "{} takes an opportunity attack.", actor);
                    new Blow(fight, actor, target, attack.strike()).resolve(table);
                });
    }
}
