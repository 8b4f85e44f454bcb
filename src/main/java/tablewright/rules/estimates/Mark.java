package tablewright.rules.estimates;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Potency;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Fact;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Roll;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Wounds;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Memo;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** One sheet as a target: how easily it is hit and hurt, and how much harm it does if it is left alone. */
public final class Mark {
    private static final Derivation<Mark> OF_SHEET = Derivation.of(Mark::new);
    private static final int FACES = 20;
    private static final int BONUSES = 24;
    private static final int MOST_STRIKES = 64;

    /** Some rolls get past DR that is as large as the mean. */
    private static final double LEAST_SHARE = 0.1;

    /** A wound is worth this much for itself, and the rest for how much nearer it brings the end of the threat. */
    private static final double WOUND = 0.5;

    private static final double ROUNDS_SAVED = 1.5;
    private static final double ROUNDS_RISEN = 5;
    private static final double ASLEEP = 0.1;

    private final Sheet sheet;
    private final List<Leaning> leanings;
    private final int toBeat;
    private final double[] rollByBonus = new double[3 * BONUSES];
    private final Memo<Strike, Double> expectations = new Memo<>(MOST_STRIKES);
    private final Function<Strike, Double> expecting = this::expect;
    private final double pastDefense;
    private final double threat;
    private final Set<DamageType> banes;
    private final boolean resistsMagic;
    private final boolean shrugsOffSaves;
    private final boolean peculiar;
    private final int reduction;

    private Mark(Sheet sheet) {
        var features = sheet.creature().features();
        this.sheet = sheet;
        this.leanings = sheet.rules().all(Leaning.class);
        this.toBeat = sheet.toBeat().value()
                + leanings.stream().mapToInt(it -> it.defenseRoll(sheet)).sum();
        this.threat = Threat.of(sheet);
        this.banes = features.stream()
                .flatMap(Feature::everyRequirement)
                .flatMap(it -> it instanceof Requirement.RecentlyTook took ? took.types().stream() : Stream.empty())
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(DamageType.class)));
        this.resistsMagic = features.stream()
                .anyMatch(it -> it.modifiers().contains(new Modifier.Advantage(List.of(Roll.SAVES)))
                        && it.requires().equals(List.of(new Requirement.Is(Fact.MAGICAL))));
        this.shrugsOffSaves =
                features.stream().anyMatch(it -> it.outcomes().contains(new Bodily.Decide(Bodily.Fate.SUCCEEDS)));
        this.peculiar = !banes.isEmpty() || !sheet.creature().damageTraits().isEmpty();
        this.reduction = sheet.damageReduction().value();
        this.pastDefense =
                leanings.stream().mapToDouble(Leaning::pastDefense).reduce(1, (first, second) -> first * second);
        for (int net = -1; net <= 1; net++) {
            for (int bonus = 0; bonus < BONUSES; bonus++) {
                rollByBonus[(net + 1) * BONUSES + bonus] = workOut(bonus, net);
            }
        }
    }

    public static Mark of(Sheet sheet) {
        return sheet.derived(OF_SHEET);
    }

    public Sheet sheet() {
        return sheet;
    }

    /** About the damage that it deals in a round. */
    public double threat() {
        return threat;
    }

    /** Whether the type of damage matters against it. */
    public boolean isPeculiar() {
        return peculiar;
    }

    /** Whether it can turn a failed save into a success. */
    public boolean shrugsOffSaves() {
        return shrugsOffSaves;
    }

    public double chanceToHit(int bonus) {
        return chanceToHit(bonus, 0);
    }

    /** {@code net} is 1 for advantage, and -1 for disadvantage. */
    public double chanceToHit(int bonus, int net) {
        return pastDefense * chanceToRoll(bonus, net);
    }

    /** Of the attack roll alone. */
    double chanceToRoll(int bonus, int net) {
        return bonus >= 0 && bonus < BONUSES ? rollByBonus[(net + 1) * BONUSES + bonus] : workOut(bonus, net);
    }

    private double workOut(int bonus, int net) {
        double chance = Math.max(1, Math.min(FACES - 1, FACES + 1 + bonus - toBeat)) / (double) FACES;
        if (net != 0 && Lists.none(leanings, Leaning::stacksAdvantage)) {
            chance = net > 0 ? 1 - (1 - chance) * (1 - chance) : chance * chance;
        }
        for (var leaning : leanings) {
            chance = leaning.hit(chance, net);
        }
        return chance;
    }

    public double chanceToFail(Ability ability, int difficulty, boolean magical) {
        double chance =
                Math.max(0, Math.min(FACES, difficulty - 1 - sheet.save(ability).value())) / (double) FACES;
        for (var leaning : leanings) {
            chance = leaning.failedSave(chance);
        }
        return magical && resistsMagic ? chance * chance : chance;
    }

    /** The mean of this damage, after its DR, resistances and the like. */
    public double felt(List<Damage> parts, Potency potency, boolean fromAttack) {
        double total = 0;
        int armor = reduction;
        for (int i = 0; i < parts.size(); i++) {
            var part = parts.get(i);
            double mean = Math.max(0, part.dice().mean());
            if (armor > 0 && sheet.rules().armor().reduces(part.type(), false, fromAttack)) {
                mean = Math.max(LEAST_SHARE * mean, mean - armor);
                armor = 0;
            }
            total += peculiar ? mean * share(part.type(), potency) : mean;
        }
        return total;
    }

    private double share(DamageType type, Potency potency) {
        double share = 1;
        for (var trait : sheet.creature().damageTraits()) {
            if (type.countsAs(trait.type()) && trait.against().covers(potency)) {
                share *= switch (trait.kind()) {
                    case IMMUNITY -> 0;
                    case RESISTANCE -> 0.5;
                    case VULNERABILITY -> 2;
                };
            }
        }
        return share;
    }

    /** Whether some of this damage stops one of its traits, as fire does a troll's Regeneration. */
    public boolean dreads(List<Damage> parts) {
        return !banes.isEmpty() && parts.stream().anyMatch(it -> banes.contains(it.type()));
    }

    /** The damage to expect of one attack, misses included. */
    public double expected(Strike strike) {
        return expectations.get(strike, expecting);
    }

    private double expect(Strike strike) {
        return chanceToHit(strike.toHit().value())
                * felt(strike.damage(), strike.attack().potency(), true);
    }

    /** What one attack on this target, which has this sheet, is worth. */
    public double worthOf(Strike strike, Combatant target) {
        double chance = chanceToHit(strike.toHit().value());
        return worthOf(expected(strike), chance, dreads(strike.damage()), target);
    }

    /**
     * What damage to this target is worth, in hit points. None counts beyond what the target has left.
     *
     * @param damage expected, and so counting {@code chance}
     * @param chance that there is any
     * @param dreaded whether it stops one of the target's traits
     */
    public double worthOf(double damage, double chance, boolean dreaded, Combatant target) {
        if (peculiar && isFelled(target)) {
            return dreaded ? chance * ROUNDS_RISEN * threat : 0;
        }
        int left = Math.max(1, target.health().hitPoints() + target.health().temporary());
        double wound = Math.min(damage, chance * left) * (WOUND + ROUNDS_SAVED * threat / left);
        // The nearer it is to falling, the likelier that what it dreads will keep it down.
        double sting = dreaded ? chance * (threat + Math.max(0, sheet.maxHitPoints() - left)) / 2 : 0;
        return (target.canAct() ? 1 : whileHelpless(target)) * wound + sting;
    }

    /** A blow would only wake a sleeper, who is no threat meanwhile. */
    static double whileHelpless(Combatant target) {
        return target.has(Condition.PARALYZED) || target.has(Condition.STUNNED) ? 1 : ASLEEP;
    }

    /** Down, and about to rise again unless it takes what it dreads. */
    static boolean isFelled(Combatant target) {
        return target.health().hitPoints() == 1 && Wounds.hitPointsOf(target) == 0;
    }
}
