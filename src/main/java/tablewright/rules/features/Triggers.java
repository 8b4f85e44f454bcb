package tablewright.rules.features;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.adventuring.Resting;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.content.feature.Trigger;
import tablewright.rules.content.feature.Use;
import tablewright.rules.features.text.FeatureText;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;

/** Sets off the features that wait for a turn, for damage or for death. */
final class Triggers implements Resting.Hook {
    static final String KIND = "optional-feature";

    private final Kit kit;
    private final List<DamageType> remembered;

    Triggers(Kit kit) {
        this.kit = kit;
        this.remembered = kit.required(Requirement.RecentlyTook.class)
                .flatMap(it -> it.types().stream())
                .distinct()
                .toList();
    }

    @Override
    public boolean heeds(HookPoint point) {
        return switch (point) {
            case JOINS -> kit.waitsFor(Trigger.FIGHT_START);
            case TURN_STARTS -> kit.waitsFor(Trigger.TURN_START) || !remembered.isEmpty();
            case TURN_ENDS -> kit.waitsFor(Trigger.TURN_END);
            case OTHER_TURN_STARTS -> kit.waitsFor(Trigger.OTHERS_TURN_START);
            case OTHER_TURN_ENDS -> kit.waitsFor(Trigger.OTHERS_TURN_END);
            case FAILED_SAVE -> kit.waitsFor(Trigger.FAILED_SAVE);
            case SURVIVES -> kit.waitsFor(Trigger.WOULD_DROP);
            case DIED -> kit.waitsFor(Trigger.DEATH);
            case BEFORE_HARM -> kit.waitsFor(Trigger.SUBJECTED);
            case DAMAGED -> kit.waitsFor(Trigger.DAMAGED) || !remembered.isEmpty();
            default -> true;
        };
    }

    @Override
    public void joins(Combatant bearer, Fight fight, Table table) {
        fire(kit.at(Trigger.FIGHT_START), Moment.of(bearer), table);
    }

    @Override
    public void turnStarts(Combatant bearer, Fight fight, Table table) {
        fire(kit.at(Trigger.TURN_START), Moment.of(bearer), table);
        if (!remembered.isEmpty()) {
            bearer.effects().removeAll(RecentDamage.class);
        }
    }

    @Override
    public void turnEnds(Combatant bearer, Fight fight, Table table) {
        fire(kit.at(Trigger.TURN_END), Moment.of(bearer), table);
    }

    @Override
    public void rested(Combatant bearer, Rest rest, Fight fight, Table table) {
        if (rest == Rest.SHORT) {
            fire(kit.at(Trigger.SHORT_REST), Moment.of(bearer), table);
        }
    }

    @Override
    public boolean watchesOthers() {
        return kit.waitsFor(Trigger.OTHERS_TURN_START) || kit.waitsFor(Trigger.OTHERS_TURN_END);
    }

    @Override
    public void otherTurnStarts(Combatant bearer, Combatant other, Fight fight, Table table) {
        radiate(Trigger.OTHERS_TURN_START, bearer, other, table);
    }

    @Override
    public void otherTurnEnds(Combatant bearer, Combatant other, Fight fight, Table table) {
        radiate(Trigger.OTHERS_TURN_END, bearer, other, table);
    }

    /** An aura would give a hidden creature away, so it waits until the creature appears. */
    private void radiate(Trigger trigger, Combatant bearer, Combatant other, Table table) {
        if (!bearer.isHidden() && !bearer.has(Condition.PETRIFIED)) {
            fire(kit.at(trigger), Moment.of(bearer).about(other), table);
        }
    }

    @Override
    public void beforeHarm(Combatant bearer, Harm harm, Fight fight, Table table) {
        if (bearer.isAlive()) {
            fire(kit.at(Trigger.SUBJECTED), Moment.of(bearer).with(harm), table);
        }
    }

    @Override
    public void damaged(Combatant bearer, Harm harm, Fight fight, Table table) {
        for (int i = 0; i < remembered.size(); i++) {
            if (harm.amount(remembered.get(i)) > 0) {
                bearer.effects().add(new RecentDamage(remembered.get(i)), Expiry.NEVER);
            }
        }
        if (bearer.isAlive()) {
            fire(kit.at(Trigger.DAMAGED), Moment.of(bearer).with(harm), table);
        }
    }

    @Override
    public void failedSave(SavingThrow save, Table table) {
        for (var feature : kit.at(Trigger.FAILED_SAVE)) {
            if (save.margin() < 0) {
                fire(feature, new Moment(save.saver(), null, null, null, null, save), table);
            }
        }
    }

    @Override
    public boolean survives(Combatant bearer, Harm harm, Fight fight, Table table) {
        for (var feature : kit.at(Trigger.WOULD_DROP)) {
            var used = fire(feature, Moment.of(bearer).with(harm), table);
            if (used != null && used.keepsOneHitPoint) {
                table.tell("features.felled", "{} stays standing.", bearer);
                return true;
            }
        }
        return false;
    }

    @Override
    public void died(Combatant bearer, Fight fight, Table table) {
        fire(kit.at(Trigger.DEATH), Moment.of(bearer), table);
    }

    static void fire(List<Feature> features, Moment now, Table table) {
        for (int i = 0; i < features.size(); i++) {
            fire(features.get(i), now, table);
        }
    }

    /** Null if it did not go off. */
    static @Nullable Activation fire(Feature feature, Moment now, Table outer) {
        var table = begin(feature, now, outer);
        if (table == null) {
            return null;
        }
        var activation = new Activation(feature, now, table);
        activation.aimAndRun(feature.outcomes());
        return activation;
    }

    /** Checks, asks, pays and announces. Returns the table to go on at, or null if it does not go off. */
    static @Nullable Table begin(Feature feature, Moment now, Table outer) {
        var user = now.self();
        var cost = FeatureDeed.costOf(feature);
        boolean payable = cost == Cost.NOTHING
                || (user.canAct()
                        && user.budget().has(cost)
                        && (cost == Cost.REACTION || now.fight().active().equals(user)));
        if (!payable
                || !now.meets(feature.requires(), false)
                || !Uses.isLeft(feature, user)
                || !wouldMatter(feature, now)) {
            return null;
        }
        var table = Chain.link(outer, user, feature);
        if (table == null || (feature.use() != Use.PASSIVE && !wants(feature, now, table))) {
            return null;
        }
        user.budget().spend(cost);
        Uses.spend(feature, user);
        Telling.announce(feature, user, table);
        return table;
    }

    /** Nobody is asked or told about a feature that could do nothing. */
    private static boolean wouldMatter(Feature feature, Moment now) {
        var user = now.self();
        var targets = Affected.candidates(feature, now);
        var first = feature.outcomes().get(0);
        if (targets.isEmpty()
                || (feature.use() == Use.FREE && feature.trigger() == Trigger.TURN_START && !user.canAct())) {
            return false;
        } else if (first instanceof Rolled.MakeAttack attack) {
            return ExtraAttacks.isPossible(attack, user) && Lists.any(targets, Combatant::isAlive);
        } else if (feature.outcomes().size() > 1) {
            return true;
        } else if (first instanceof Rolled.Save save) {
            return Lists.any(targets, it -> it.isAlive() && Saves.matters(save, it, user, feature));
        }
        return !(first instanceof Bodily.Heal)
                || Lists.any(targets, it -> it.health().hitPoints() < it.maxHitPoints());
    }

    private static boolean wants(Feature feature, Moment now, Table table) {
        String prompt = table.listening() ? situation(feature, now) + "Use " + FeatureText.heading(feature) + "?" : "";
        return table.agrees(now.self(), KIND, prompt, "Use it", "No", true);
    }

    private static String situation(Feature feature, Moment now) {
        var save = now.save();
        var other = now.target();
        if (save != null) {
            return "Failed the save against " + save.against().name() + ". ";
        }
        if (other == null) {
            return "";
        }
        var harm = now.harm();
        if (feature.trigger() == Trigger.TAKING_HIT && harm != null) {
            return other + " hits for " + harm.total() + ". ";
        }
        return feature.trigger() == Trigger.WOULD_BE_HIT ? other + "'s attack would hit. " : other + ": ";
    }
}
