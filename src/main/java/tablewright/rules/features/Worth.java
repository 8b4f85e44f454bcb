package tablewright.rules.features;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Use;
import tablewright.rules.estimates.Outlook;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Lazy;
import tablewright.rules.sheet.Memo;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** A bot's guess at what one sheet's feature would achieve now, in hit points. It only ever guides a choice. */
public final class Worth {
    /** The memos stop growing here, as a sheet may outlive many fights. */
    private static final int MOST_KEPT = 128;

    private static final Derivation<Shelf> SHELF = Derivation.of(sheet -> new Shelf());

    private final Feature feature;
    private final List<Outcome> outcomes;
    private final int depth;
    private final boolean hopeful;

    /** Itself, or a twin that spares {@link #atBest} the asking of requirements. */
    private final Worth optimist;

    /** For each option of its choices, by the identity of the option's outcomes. */
    private final IdentityHashMap<List<Outcome>, Worth> options = new IdentityHashMap<>();

    private final Payoff payoff;
    private final int reach;
    private final int most;
    private final boolean onEnemies;
    private final boolean onAllies;
    private final boolean onlyHeals;

    private final Memo<Sheet, Promise> forEnemies = new Memo<>(MOST_KEPT);
    private final Memo<Sheet, Promise> forAllies = new Memo<>(MOST_KEPT);

    @SuppressWarnings("UnnecessaryLambda") // Made once, and not at each call.
    private final Function<Subject, Promise> reading = it -> read(it.target, it.now);

    /** One sheet's, by the identity of each feature: comparing their contents is slow. */
    private static final class Shelf {
        final Memo<Feature, Worth> kept = new Memo<>(MOST_KEPT);
        final Function<Feature, Worth> making = feature -> new Worth(feature, 0);
    }

    private record Subject(Combatant target, Moment now) {}

    Worth(Feature feature, int depth) {
        this(feature, feature.outcomes(), depth, false);
        feature.everyOutcome()
                .flatMap(it -> it instanceof Branching.OneOf choice ? choice.options().stream() : Stream.empty())
                .forEach(it -> options.put(it.outcomes(), new Worth(feature, it.outcomes(), depth, false)));
    }

    private Worth(Feature feature, List<Outcome> outcomes, int depth, boolean hopeful) {
        var affects = feature.affects();
        var whom = affects instanceof Affects.Picked picked
                ? picked.whom()
                : affects instanceof Affects.Around around ? around.whom() : Affects.Whom.ENEMIES;
        this.feature = feature;
        this.outcomes = outcomes;
        this.depth = depth;
        this.hopeful = hopeful;
        boolean branches = feature.anyOutcome(it ->
                        it instanceof Branching.If branch && branch.otherwise().isEmpty())
                && !feature.anyOutcome(it ->
                        it instanceof Branching.If branch && !branch.otherwise().isEmpty());
        this.optimist = branches && !hopeful ? new Worth(feature, outcomes, depth, true) : this;
        this.payoff = new Payoff(feature);
        this.reach = Affected.reach(affects);
        this.most = usualTargets(affects);
        this.onEnemies = whom == Affects.Whom.ENEMIES || whom == Affects.Whom.ANYONE;
        this.onlyHeals = Lists.all(outcomes, Bodily.Heal.class::isInstance);
        this.onAllies = whom != Affects.Whom.ENEMIES;
    }

    private static int usualTargets(@Nullable Affects affects) {
        if (affects instanceof Affects.Picked it) {
            return it.count();
        } else if (affects instanceof Affects.Area it) {
            return Affected.areaOf(it).usualCatch();
        }
        return affects instanceof Affects.Around ? Fight.MAX_COMBATANTS : affects instanceof Affects.Wall ? 2 : 1;
    }

    public static Worth of(Feature feature, Sheet user) {
        var shelf = user.derived(SHELF);
        return shelf.kept.get(feature, shelf.making);
    }

    public static double of(Feature feature, Combatant user) {
        return of(feature, user.sheet()).exactly(user, Outlook.OPEN);
    }

    /** What the features that are part of an attack add to a hit, on the target that suits them best. */
    public static double ofRiders(Strike strike, Combatant user) {
        var parts = Kit.of(user).named(strike.attack().name()).stream()
                .filter(it -> it.use() == Use.ATTACK)
                .toList();
        var now = Moment.of(user, strike);
        return Targets.of(user, strike, user.fight()).stream()
                .mapToDouble(target -> parts.stream()
                        .mapToDouble(part -> of(part, user.sheet()).on(target, now))
                        .sum())
                .max()
                .orElse(0);
    }

    /** The first of equals. */
    static Combatant best(List<Combatant> candidates, Feature feature, Moment now) {
        var worth = of(feature, now.self().sheet());
        var best = candidates.get(0);
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < candidates.size(); i++) {
            double value = worth.on(candidates.get(i), now);
            if (value > most) {
                best = candidates.get(i);
                most = value;
            }
        }
        return best;
    }

    static double of(List<Outcome> outcomes, List<Combatant> targets, Feature feature, Combatant user) {
        var known = of(feature, user.sheet()).options.get(outcomes);
        var worth = known != null ? known : new Worth(feature, outcomes, 0, false);
        var now = Moment.of(user);
        double total = 0;
        for (var target : targets) {
            total += worth.on(target, now);
        }
        return total;
    }

    private double on(Combatant target, Moment now) {
        var promise = promise(target, now.self(), now);
        return payoff.on(target, promise, now.self(), Outlook.OPEN) + promise.atOnce(now.self());
    }

    /** What it would be worth if nothing stood in its way. It places no area and checks no requirement, so it is quick. */
    public double atBest(Combatant user, Outlook outlook) {
        if (feature.affects() instanceof Affects.Dead) {
            return user.fight().anyIsMissing(user.side()) ? exactly(user, outlook) : 0;
        } else if (reach == 0 && !feature.requires().isEmpty()) {
            return exactly(user, outlook);
        } else if (reach == 0) {
            var promise = promise(user, user, null);
            return payoff.own(promise, user, outlook) + payoff.on(user, promise, user, outlook);
        }
        var fight = user.fight();
        return Math.max(
                onEnemies ? ceiling(fight.targets(user.side().opposite()), user, outlook) : 0,
                onAllies ? ceiling(fight.targets(user.side()), user, outlook) : 0);
    }

    private double ceiling(List<Combatant> targets, Combatant user, Outlook outlook) {
        boolean onAMap = user.isOnAMap();
        double total = 0;
        double best = 0;
        double own = 0;
        double value = 0;
        Promise promise = null;
        Combatant last = null;
        for (int i = 0; i < targets.size(); i++) {
            var target = targets.get(i);
            if ((onlyHeals && Payoff.isHale(target))
                    || (onAMap && user.fight().geometry().distance(user, target, true) > reach)) {
                continue;
            }
            if (last == null || promise == null || promise.dreaded || !areAlike(last, target)) {
                if (promise == null || promise.mark.sheet() != target.sheet().model()) {
                    promise = optimist.promise(target, user, null);
                    own = Math.max(own, payoff.own(promise, user, outlook));
                }
                value = payoff.on(target, promise, user, outlook);
                last = target;
            }
            if (value > 0) {
                total += value;
                best = Math.max(best, value);
            }
        }
        return own + Math.min(total, best * most);
    }

    /** As most of a band of orcs are, until they are hurt. */
    private static boolean areAlike(Combatant one, Combatant other) {
        return one.sheet().model() == other.sheet().model()
                && one.health().isLike(other.health())
                && one.isUnhindered()
                && other.isUnhindered();
    }

    /** On those whom it would really affect. */
    public double exactly(Combatant user, Outlook outlook) {
        return exactly(Moment.of(user), outlook);
    }

    double exactly(Moment now, Outlook outlook) {
        int picked = feature.affects() instanceof Affects.Shots ? 1 : Affected.mostPicked(feature, now);
        return sum(Affected.candidates(feature, now), picked, now, outlook);
    }

    /** Over the best so many of the targets. */
    private double sum(List<Combatant> targets, int picked, Moment now, Outlook outlook) {
        double[] values = new double[targets.size()];
        double own = targets.isEmpty() ? 0 : Double.NEGATIVE_INFINITY;
        double pool = 0;
        double pooled = 0;
        for (int i = 0; i < values.length; i++) {
            var target = targets.get(i);
            var promise = promise(target, now.self(), now);
            values[i] = payoff.on(target, promise, now.self(), outlook);
            own = Math.max(own, payoff.own(promise, now.self(), outlook));
            pool = promise.pool;
            pooled += values[i] == 0 ? 0 : target.health().hitPoints();
        }
        if (picked < values.length) {
            Arrays.sort(values);
        }
        double total = 0;
        for (int i = Math.max(0, values.length - picked); i < values.length; i++) {
            total += values[i];
        }
        return own + (pool > 0 && pooled > pool ? total * pool / pooled : total);
    }

    /** {@code now} is null when nothing is in hand. */
    private Promise promise(Combatant target, Combatant user, @Nullable Moment now) {
        var memo = target.side() == user.side() ? forAllies : forEnemies;
        var known = memo.find(target.sheet().model());
        if (known != null) {
            return known;
        }
        var read = Lazy.workOut(reading, new Subject(target, now == null ? Moment.of(user) : now));
        return read.isSituational() ? read : memo.keep(target.sheet().model(), read);
    }

    private Promise read(Combatant target, Moment now) {
        boolean fits =
                reach == 0 || now.about(target).meets(Lists.only(feature.requires(), Requirements::isSettledBySheet));
        return new Promise(fits ? outcomes : List.of(), feature, now, target, depth, hopeful);
    }
}
