package tablewright.rules.fight.deeds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** The attack that leaving an enemy's reach provokes. */
public final class OpportunityAttacks {
    private static final String KIND = "opportunity";
    private static final Derivation<List<List<Strike>>> BY_REACH = Derivation.of(OpportunityAttacks::byReach);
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

    /**
     * Asks each enemy whose reach the mover's next step leaves, for as long as the mover stands where it is. Returns
     * whether it asked any.
     */
    static boolean offer(List<Combatant> enemies, Combatant mover, Space next, Table table) {
        var here = Space.of(mover);
        boolean asked = false;
        for (int i = 0; i < enemies.size(); i++) {
            var enemy = enemies.get(i);
            if (isLeft(enemy, here, next) && Space.of(mover).equals(here) && isProvoked(enemy, mover, mover.fight())) {
                asked |= offer(enemy, mover, next, table);
            }
        }
        return asked;
    }

    private static boolean offer(Combatant enemy, Combatant mover, Space next, Table table) {
        var fight = mover.fight();
        var options = attacks(
                enemy,
                mover,
                fight,
                it -> leavesReach(Space.of(enemy), it.attack().reach(), Space.of(mover), next));
        if (options.isEmpty()) {
            return false;
        }
        options.add(LET_GO);
        // Attacking gives a hidden creature away, so no standing choice does it for the DM.
        String kind = enemy.isHidden() ? KIND + "-from-hiding" : KIND;
        String prompt = mover + " is leaving your reach. Make an opportunity attack?";
        table.pick(enemy, kind, prompt, options).perform(enemy, fight, table);
        return true;
    }

    private static boolean isLeft(Combatant enemy, Space here, Space next) {
        if (enemy.square() == null) {
            return false;
        }
        var space = Space.of(enemy);
        return space.squaresTo(next) > space.squaresTo(here)
                && enemy.canAct()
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
        if (!provokes(mover, fight)) {
            return List.of();
        }
        var enemies = fight.targets(mover.side().opposite());
        var threats = new ArrayList<Mover.Threat>(enemies.size());
        for (int i = 0; i < enemies.size(); i++) {
            if (isAlertTo(enemies.get(i), mover)) {
                addReaches(enemies.get(i), threats);
            }
        }
        return threats;
    }

    /** Each length counts once. */
    private static void addReaches(Combatant enemy, List<Mover.Threat> threats) {
        var byReach = enemy.sheet().derived(BY_REACH);
        for (int i = 0; i < byReach.size(); i++) {
            var alike = byReach.get(i);
            if (!enemy.heeds(HookPoint.BARS) || Lists.any(alike, enemy::canMake)) {
                threats.add(new Mover.Threat(enemy, alike.get(0).attack().reach()));
            }
        }
    }

    private static List<List<Strike>> byReach(Sheet sheet) {
        return List.copyOf(sheet.attackAction().next().stream()
                .filter(it -> !it.isRanged())
                .collect(Collectors.groupingBy(it -> it.attack().reach(), LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    static boolean leavesReach(Space enemy, int reach, Space from, Space to) {
        return enemy.feetTo(from) <= reach && enemy.feetTo(to) > reach;
    }

    private static boolean isProvoked(Combatant enemy, Combatant mover, Fight fight) {
        return enemy.side() != mover.side() && provokes(mover, fight) && isAlertTo(enemy, mover);
    }

    private static boolean provokes(Combatant mover, Fight fight) {
        return !fight.isOver()
                && mover.canAct()
                && !mover.isHidden()
                && !mover.effects().has(Disengaged.class)
                && !Qualities.has(mover, Quality.NO_OPPORTUNITY_ATTACKS)
                && Lists.none(
                        Arrays.asList(mover.hooksAt(HookPoint.AVOIDS_OPPORTUNITY_ATTACKS)),
                        Hooks::avoidsOpportunityAttacks);
    }

    private static boolean isAlertTo(Combatant enemy, Combatant mover) {
        return enemy.canAct()
                && enemy.budget().has(Cost.REACTION)
                && Conditions.perceives(enemy, mover)
                && (enemy.creature().sensesUnseen() || !mover.effects().has(Hiding.class));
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
                        deeds.add(new Attack(new AttackDeed(enemy.sheet(), strike, Cost.REACTION), targets));
                    }
                });
        return deeds;
    }

    private record Attack(AttackDeed plain, List<Combatant> targets) implements Deed {
        @Override
        public String key() {
            return plain.key();
        }

        @Override
        public String label() {
            return "Opportunity attack: " + plain.label();
        }

        @Override
        public String hint() {
            return plain.hint();
        }

        @Override
        public Cost cost() {
            return Cost.REACTION;
        }

        @Override
        public void perform(Combatant actor, Fight fight, Table table) {
            actor.budget().spend(Cost.REACTION);
            var target = targets.size() == 1
                    ? targets.get(0)
                    : table.choose(actor, new TargetQuestion(plain.strike(), targets));
            table.tell("5e.opportunity", "{} takes an opportunity attack.", actor);
            new Blow(fight, actor, target, plain.strike()).resolve(table);
        }
    }
}
