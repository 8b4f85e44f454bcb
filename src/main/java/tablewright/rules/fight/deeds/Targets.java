package tablewright.rules.fight.deeds;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** Whom a deed can be aimed at, and picking several of them. */
public final class Targets {
    private Targets() {}

    /** The enemies that this strike can be made at now. */
    public static List<Combatant> of(Combatant attacker, Strike strike, Fight fight) {
        var inReach = fight.geometry().inReach(attacker, strike, enemies(attacker, fight));
        for (var hook : attacker.hooksAt(HookPoint.CHOOSY)) {
            if (hook instanceof Hooks.Choosy choosy) {
                inReach = Lists.keeping(inReach, it -> !choosy.barsTarget(attacker, strike, it, fight));
            }
        }
        return inReach;
    }

    /** The known, living enemies, but for its charmer and those who are sheltered from it. */
    public static List<Combatant> enemies(Combatant actor, Fight fight) {
        var enemies = fight.targets(actor.side().opposite());
        boolean anySpared = actor.has(Condition.CHARMED) || fight.anyEffectHeeds(HookPoint.SHELTERS_FROM);
        return anySpared && !Lists.all(enemies, it -> mayHarm(actor, it))
                ? Lists.only(enemies, it -> mayHarm(actor, it))
                : enemies;
    }

    public static boolean mayHarm(Combatant actor, Combatant other) {
        return !Conditions.isCharmedBy(actor, other)
                && !(other.heeds(HookPoint.SHELTERS_FROM) && other.effects().any(it -> it.sheltersFrom(actor)));
    }

    /**
     * From one to {@code most} of the candidates, a tap each, or all the enemies among them in one. Bots take the first
     * {@code botsTake} enemies.
     */
    public static List<Combatant> pickSeveral(
            Combatant chooser, String prompt, List<Combatant> candidates, int most, int botsTake, Table table) {
        List<Combatant> picked = List.of();
        while (picked.size() < Math.min(most, candidates.size())) {
            var next = candidates.size() == 1
                    ? List.copyOf(candidates)
                    : table.choose(chooser, new Several(chooser, prompt, picked, candidates, most, botsTake))
                            .value();
            picked = Lists.concat(picked, next);
            if (next.size() != 1) {
                break;
            }
        }
        return picked;
    }

    private record Several(
            Combatant chooser, String asked, List<Combatant> picked, List<Combatant> candidates, int most, int botsTake)
            implements Question<Labeled<List<Combatant>>> {
        private static final Labeled<List<Combatant>> DONE = new Labeled<>("done", "That is all", List.of());

        @Override
        public String kind() {
            return "targets";
        }

        @Override
        public String prompt() {
            return picked.isEmpty()
                    ? asked
                    : picked.stream().map(Combatant::name).collect(Collectors.joining(", ", asked + " So far: ", "."));
        }

        @Override
        public List<Labeled<List<Combatant>>> options() {
            var options = new ArrayList<Labeled<List<Combatant>>>();
            if (!picked.isEmpty()) {
                options.add(DONE);
            }
            var enemies = enemiesLeft();
            if (enemies.size() > 1 && picked.size() + enemies.size() <= most) {
                options.add(new Labeled<>(
                        "all-enemies",
                        "All " + enemies.size() + (enemies.get(0).side() == chooser.side() ? " allies" : " enemies"),
                        enemies));
            }
            Lists.only(candidates, it -> !picked.contains(it)).forEach(it -> options.add(one(it)));
            return options;
        }

        @Override
        public Labeled<List<Combatant>> favored() {
            if (!picked.isEmpty() && picked.size() >= botsTake) {
                return DONE;
            }
            boolean onlyAllies = areAllAllies();
            for (int i = 0; i < candidates.size(); i++) {
                var next = candidates.get(i);
                if (next.isStanding() && isEnemyLeft(next, onlyAllies)) {
                    return one(next);
                }
            }
            return picked.isEmpty() ? one(candidates.get(0)) : DONE;
        }

        /** Or the allies, where there is nobody else to pick. */
        private List<Combatant> enemiesLeft() {
            boolean onlyAllies = areAllAllies();
            return Lists.only(candidates, it -> isEnemyLeft(it, onlyAllies));
        }

        private boolean isEnemyLeft(Combatant other, boolean onlyAllies) {
            return (onlyAllies || other.side() != chooser.side()) && !picked.contains(other);
        }

        private boolean areAllAllies() {
            return Lists.all(candidates, it -> it.side() == chooser.side());
        }

        private static Labeled<List<Combatant>> one(Combatant target) {
            return new Labeled<>(target.id(), target.name(), List.of(target));
        }
    }
}
