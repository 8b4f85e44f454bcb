package tablewright.rules.features;

import java.util.List;
import java.util.Objects;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Fact;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Trigger;
import tablewright.rules.content.feature.Use;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** Runs the features that are part of an attack, or that an attack sets off. */
final class AttackTriggers implements Hooks.Choosy {
    /** Below this, the number to beat is only a sum of bonuses, and says nothing of whether a roll would hit. */
    private static final int LOWEST_ARMOR_CLASS = 5;

    private final Kit kit;
    private final List<Feature> parts;
    private final List<Feature> addingDamage;
    private final boolean countsHits;
    private final boolean countsTargets;

    /** The features whose damage has joined this blow, and whose other outcomes are to come. */
    private record Joined(List<Feature> features) implements Hooks {}

    /** Marks a blow at somebody who was already down, which fells nobody. */
    private record WasDown() implements Hooks {}

    AttackTriggers(Kit kit) {
        this.kit = kit;
        this.parts = kit.used(Use.ATTACK);
        this.addingDamage = Lists.only(kit.at(Trigger.HIT), AttackTriggers::addsDamage);
        this.countsTargets = kit.required(Requirement.Is.class)
                .anyMatch(it -> it.fact() == Fact.TARGET_ATTACKED || it.fact() == Fact.FIRST_ATTACK);
        this.countsHits = kit.required(Requirement.AlreadyHit.class).findAny().isPresent();
    }

    /** Whether a hit is critical is known only after its damage, so damage that hangs on that comes apart. */
    private static boolean addsDamage(Feature feature) {
        return feature.affects() == null
                && Lists.any(feature.outcomes(), Bodily.DealDamage.class::isInstance)
                && !followsTheDamage(feature);
    }

    static boolean followsTheDamage(Feature feature) {
        return feature.trigger() == Trigger.HIT
                && feature.everyRequirement()
                        .anyMatch(it -> it instanceof Requirement.Is is
                                && (is.fact() == Fact.CRITICAL || is.fact() == Fact.NATURAL_20));
    }

    static boolean keepsCountFor(Requirement requirement) {
        return requirement instanceof Requirement.AlreadyHit
                || requirement.equals(new Requirement.Is(Fact.TARGET_ATTACKED));
    }

    static boolean isPartOf(Feature part, Strike strike) {
        return part.name().equalsIgnoreCase(strike.attack().name());
    }

    @Override
    public boolean heeds(HookPoint point) {
        return switch (point) {
            case BARS, CHOOSY -> !parts.isEmpty();
            case ATTACKING -> countsTargets || !parts.isEmpty() || kit.waitsFor(Trigger.FELLS);
            case HITS -> !addingDamage.isEmpty();
            case LANDED -> countsHits || !parts.isEmpty() || kit.waitsFor(Trigger.FELLS) || hasMoreThanDamage();
            case WOULD_BE_HIT -> kit.waitsFor(Trigger.WOULD_BE_HIT);
            case WAS_HIT -> kit.waitsFor(Trigger.WAS_HIT);
            default -> true;
        };
    }

    /** Whether anything that a hit sets off is left to do once its damage is dealt. */
    private boolean hasMoreThanDamage() {
        return Lists.any(
                kit.at(Trigger.HIT),
                it -> !addsDamage(it) || !Lists.all(it.outcomes(), Bodily.DealDamage.class::isInstance));
    }

    @Override
    public boolean bars(Combatant bearer, Strike strike) {
        for (int i = 0; i < parts.size(); i++) {
            var part = parts.get(i);
            if (isPartOf(part, strike)
                    && !(Uses.isLeft(part, bearer) && Moment.of(bearer, strike).meets(part.requires(), false))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean barsTarget(Combatant bearer, Strike strike, Combatant target, Fight fight) {
        for (int i = 0; i < parts.size(); i++) {
            var part = parts.get(i);
            if (isPartOf(part, strike)
                    && (!Moment.of(bearer, strike).about(target).meets(part.requires(), true)
                            || Holds.rulesOut(part, strike, bearer, target))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void attacking(Blow blow) {
        if (!blow.target().isStanding()) {
            blow.attach(new WasDown());
        }
        if (countsTargets) {
            TurnNotes.of(blow.attacker())
                    .marked(TurnNotes.attacked(blow.target()))
                    .put(blow.attacker());
        }
        for (int i = 0; i < parts.size(); i++) {
            if (isPartOf(parts.get(i), blow.strike())) {
                Uses.spend(parts.get(i), blow.attacker());
            }
        }
    }

    @Override
    public void hits(Blow blow, Table table) {
        List<Feature> joined = List.of();
        for (int i = 0; i < addingDamage.size(); i++) {
            var feature = addingDamage.get(i);
            if (Triggers.begin(feature, Moment.of(blow.attacker(), blow), table) != null) {
                joined = Lists.plus(joined, feature);
                for (var outcome : Overcharging.outcomes(feature, blow.attacker(), table)) {
                    if (outcome instanceof Bodily.DealDamage it) {
                        it.damage().forEach(part -> Modifiers.addDamage(part, blow));
                    }
                }
            }
        }
        if (!joined.isEmpty()) {
            blow.attach(new Joined(joined));
        }
    }

    @Override
    public void landed(Blow blow, Harm harm, Table table) {
        var attacker = blow.attacker();
        var target = blow.target();
        var now = Moment.of(attacker, blow).with(harm);
        boolean felled = !target.isStanding()
                && harm.total() > 0
                && blow.attached(WasDown.class).isEmpty();
        if (countsHits) {
            TurnNotes.of(attacker)
                    .marked(TurnNotes.hit(blow.strike().attack().name(), target))
                    .put(attacker);
        }
        for (var part : parts) {
            if (isPartOf(part, blow.strike())) {
                follow(part, part.outcomes(), now, table);
            }
        }
        for (var feature : kit.at(Trigger.HIT)) {
            if (!addingDamage.contains(feature)) {
                Triggers.fire(feature, now, table);
            } else if (blow.attached(Joined.class)
                    .filter(it -> it.features().contains(feature))
                    .isPresent()) {
                follow(feature, Lists.only(feature.outcomes(), it -> !(it instanceof Bodily.DealDamage)), now, table);
            }
        }
        if (felled && !blow.fight().isOver()) {
            Triggers.fire(kit.at(Trigger.FELLS), now, table);
        }
    }

    private static void follow(Feature feature, List<Outcome> outcomes, Moment now, Table outer) {
        var table = outcomes.isEmpty() ? null : Chain.link(outer, now.self(), feature);
        if (table != null && feature.affects() == null) {
            new Activation(feature, now, table).run(outcomes, List.of(Objects.requireNonNull(now.target())));
        } else if (table != null) {
            new Activation(feature, now, table).aimAndRun(outcomes);
        }
    }

    @Override
    public void wouldBeHit(Blow blow, D20 roll, Table table) {
        for (var feature : kit.at(Trigger.WOULD_BE_HIT)) {
            if (!isFutile(feature, blow, roll)) {
                Triggers.fire(feature, Moment.of(blow.target(), blow), table);
            }
        }
    }

    private static boolean isFutile(Feature feature, Blow blow, D20 roll) {
        return feature.outcomes().size() == 1
                && feature.outcomes().get(0) instanceof Acting.Deflect deflect
                && blow.toBeat().value() >= LOWEST_ARMOR_CLASS
                && blow.fight().rules().attackDie().hits(roll, blow.toBeat().value() + deflect.bonus());
    }

    @Override
    public void wasHit(Blow blow, Harm harm, Table table) {
        Triggers.fire(kit.at(Trigger.WAS_HIT), Moment.of(blow.target(), blow).with(harm), table);
    }
}
