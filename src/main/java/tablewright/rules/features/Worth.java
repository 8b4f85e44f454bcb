package tablewright.rules.features;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.content.feature.Motion;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Rolled;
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
    private static final double FRIENDLY_FIRE = 1.5;

    /** For getting an ally back on its feet, besides the turns that it then takes. */
    private static final double A_LIFE = 10;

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

    private final Predicate<Imposed> isOfIt;
    private final int reach;
    private final int most;
    private final int shots;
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
        this.isOfIt = it -> it.origin().feature().equals(feature.name());
        this.reach = Affected.reach(affects);
        this.most = usualTargets(affects);
        this.shots = affects instanceof Affects.Shots it ? it.count() : 1;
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

    /** Whether a bot can ever see any good in it. It does not hide, change form or act on a note. */
    public static boolean isConceivable(Feature feature, boolean onAMap) {
        return !(feature.outcomes().get(0) instanceof Acting.TakeAction)
                && feature.anyOutcome(it -> counts(it, onAMap));
    }

    private static boolean counts(Outcome outcome, boolean onAMap) {
        return outcome instanceof Bodily.DealDamage
                || (outcome instanceof Rolled.Save save && !save.damage().isEmpty())
                || outcome instanceof Rolled.SpellAttack
                || outcome instanceof Rolled.MakeAttack
                || outcome instanceof Acting.UseFeature
                || outcome instanceof Acting.CastSpell
                || outcome instanceof Abiding.GiveCondition
                || outcome instanceof Abiding.Effect
                || outcome instanceof Abiding.Grapple
                || outcome instanceof Abiding.Swallow
                || outcome instanceof Bodily.Heal
                || outcome instanceof Bodily.Grant
                || outcome instanceof Bodily.Revive
                || outcome instanceof Magical.Summon
                || (outcome instanceof Bodily.Decide it && it.fate() != Bodily.Fate.IS_STABLE)
                || (onAMap && (outcome instanceof Motion.Move || outcome instanceof Motion.Pull));
    }

    /** Whether it is the kind of thing that a creature opens with, and has not been tried. */
    public static boolean isUntried(Feature feature, Combatant user) {
        if (feature.limit() instanceof Limit.PerDay || feature.limit() instanceof Limit.PerRest) {
            return Spent.of(user, feature.name()) == 0;
        }
        return user.fight().clock().round() == 1
                && (feature.limit() instanceof Limit.Recharge
                        || (feature.outcomes().get(0) instanceof Rolled.Save save
                                && (save.immuneAfter() || save.immuneOnSuccess())));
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
        return on(target, promise, now.self(), Outlook.OPEN) + promise.atOnce(now.self());
    }

    /** What it would be worth if nothing stood in its way. It places no area and checks no requirement, so it is quick. */
    public double atBest(Combatant user, Outlook outlook) {
        if (feature.affects() instanceof Affects.Dead) {
            return user.fight().anyIsMissing(user.side()) ? exactly(user, outlook) : 0;
        } else if (reach == 0 && !feature.requires().isEmpty()) {
            return exactly(user, outlook);
        } else if (reach == 0) {
            var promise = promise(user, user, null);
            return own(promise, user, outlook) + on(user, promise, user, outlook);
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
            if ((onlyHeals && isHale(target))
                    || (onAMap && user.fight().geometry().distance(user, target, true) > reach)) {
                continue;
            }
            if (last == null || !areAlike(last, target)) {
                if (promise == null || promise.mark.sheet() != target.sheet()) {
                    promise = optimist.promise(target, user, null);
                    own = Math.max(own, own(promise, user, outlook));
                }
                value = on(target, promise, user, outlook);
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
        return one.sheet() == other.sheet()
                && one.health().isLike(other.health())
                && one.effects().isEmpty()
                && other.effects().isEmpty();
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
            values[i] = on(target, promise, now.self(), outlook);
            own = Math.max(own, own(promise, now.self(), outlook));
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

    private double own(Promise promise, Combatant user, Outlook outlook) {
        return promise.atOnce(user) + (promise.later == 0 || bearsIt(user) ? 0 : promise.later * outlook.horizon());
    }

    private double on(Combatant target, Promise promise, Combatant user, Outlook outlook) {
        boolean ally = target.side() == user.side();
        var mark = promise.mark;
        if (!target.isStanding()) {
            boolean rises = target.isAlive() ? promise.healing > 0 : promise.revives;
            return ally && rises ? A_LIFE + promise.healing / 2 + 2 * mark.threat() * outlook.horizon() : 0;
        }
        int hitPoints = target.health().hitPoints();
        double wounds = promise.damage == 0
                ? 0
                : mark.worthOf(
                        shots * promise.damage,
                        shots > 1 ? (1 + promise.chance) / 2 : promise.chance,
                        promise.dreaded && !isStung(target),
                        target);
        boolean takesHold = promise.lasting != 0
                && (promise.pool == 0 || hitPoints <= promise.pool)
                && target.canAct()
                && !bearsIt(target);
        double lasting = takesHold ? promise.lasting * outlook.horizon() : 0;
        if (!ally) {
            // An enemy that is about to fall is not worth binding.
            return wounds
                    - (lasting < 0
                            ? lasting
                                    * Math.min(1, 2.0 * hitPoints / mark.sheet().maxHitPoints())
                            : lasting);
        }
        return (lasting < 0 ? FRIENDLY_FIRE * lasting : lasting)
                - FRIENDLY_FIRE * wounds
                + (promise.healing == 0 ? 0 : mending(promise.healing, target, outlook))
                + (promise.temporary == 0 || target.health().temporary() > 0
                        ? 0
                        : promise.temporary / 2 * outlook.horizon());
    }

    /** A slot is better spent on ending the fight, until somebody is about to fall. */
    private double mending(double amount, Combatant ally, Outlook outlook) {
        if (isHale(ally)) {
            return 0;
        }
        int hitPoints = ally.health().hitPoints();
        int maximum = ally.sheet().maxHitPoints();
        double hurry = !feature.castsSpell() ? 1 : hitPoints * 4 > maximum ? 0.4 : 0.8;
        return Math.min(amount, maximum - hitPoints) * hurry * outlook.care();
    }

    private static boolean isHale(Combatant ally) {
        return ally.health().hitPoints() * 2 > ally.sheet().maxHitPoints();
    }

    private static boolean isStung(Combatant target) {
        return target.effects().has(RecentDamage.class);
    }

    private boolean bearsIt(Combatant target) {
        return !target.effects().isEmpty() && target.effects().first(Imposed.class, isOfIt) != null;
    }

    /** {@code now} is null when nothing is in hand. */
    private Promise promise(Combatant target, Combatant user, @Nullable Moment now) {
        var memo = target.side() == user.side() ? forAllies : forEnemies;
        var known = memo.find(target.sheet());
        if (known != null) {
            return known;
        }
        var read = Lazy.workOut(reading, new Subject(target, now == null ? Moment.of(user) : now));
        return read.isSituational() ? read : memo.keep(target.sheet(), read);
    }

    private Promise read(Combatant target, Moment now) {
        boolean fits =
                reach == 0 || now.about(target).meets(Lists.only(feature.requires(), Requirements::isSettledBySheet));
        return new Promise(fits ? outcomes : List.of(), feature, now, target, depth, hopeful);
    }
}
