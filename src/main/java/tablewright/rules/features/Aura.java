package tablewright.rules.features;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.content.Condition;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Use;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;

/** A trait whose modifiers are in force on those around its owner, for as long as the owner is conscious. */
record Aura(Feature feature, Affects.Around around) implements Hooks {
    /** The aura as it lies on somebody else. Its requirements are those of the owner, with the bearer as target. */
    private record Lent(Feature feature, Combatant owner) implements Modifying {
        @Override
        public List<Modifier> modifiers() {
            return feature.modifiers();
        }

        @Override
        public boolean appliesAt(Moment now) {
            return new Moment(owner, now.self(), now.strike(), now.blow(), now.harm(), now.save())
                    .meets(feature.requires());
        }

        @Override
        public String reason(Combatant bearer) {
            return Telling.nameOf(feature, owner);
        }

        @Override
        public boolean appliesAlways() {
            return false;
        }
    }

    /** Whether the feature's modifiers are for others, and not for its owner. */
    static boolean sparesOwner(Feature feature) {
        return feature.use() == Use.PASSIVE
                && feature.trigger() == null
                && feature.affects() instanceof Affects.Around around
                && around.whom() != Affects.Whom.ITSELF_OR_ALLIES;
    }

    static Stream<Aura> of(Feature feature) {
        return feature.use() == Use.PASSIVE
                        && feature.trigger() == null
                        && !feature.modifiers().isEmpty()
                        && feature.affects() instanceof Affects.Around around
                ? Stream.of(new Aura(feature, around))
                : Stream.empty();
    }

    /** The auras of others that reach it. */
    static List<Modifying> on(Combatant bearer) {
        var lent = new ArrayList<Modifying>(0);
        for (var owner : bearer.fight().watchers()) {
            for (var hook : owner.hooksAt(HookPoint.WITNESSES_SAVE)) {
                if (hook instanceof Aura aura && aura.counts(owner, bearer)) {
                    lent.add(new Lent(aura.feature, owner));
                }
            }
        }
        return lent;
    }

    /** Two auras of one name do not add up: a creature's own counts, or else the first that reaches it. */
    private boolean counts(Combatant owner, Combatant bearer) {
        if (!reaches(owner, bearer) || !Kit.of(bearer).named(feature.name()).isEmpty()) {
            return false;
        }
        for (var other : owner.fight().watchers()) {
            if (other.equals(owner)) {
                break;
            }
            if (!Kit.of(other).named(feature.name()).isEmpty() && reaches(other, bearer)) {
                return false;
            }
        }
        return true;
    }

    private boolean reaches(Combatant owner, Combatant bearer) {
        boolean friendly = owner.side() == bearer.side();
        return owner.isStanding()
                && !owner.isHidden()
                && !owner.has(Condition.UNCONSCIOUS)
                && (around.whom() == Affects.Whom.ANYONE || friendly != (around.whom() == Affects.Whom.ENEMIES))
                && owner.fight().geometry().isWithin(owner, bearer, around.within());
    }

    @Override
    public boolean watchesOthers() {
        return true;
    }

    @Override
    public void witnessesSave(Combatant owner, SavingThrow save, Table table) {
        if (counts(owner, save.saver())) {
            new Lent(feature, owner).saving(save, table);
        }
    }

    @Override
    public void witnesses(Combatant owner, Blow blow, Table table) {
        if (counts(owner, blow.attacker())) {
            new Lent(feature, owner).attacking(blow, table);
        }
        if (counts(owner, blow.target())) {
            new Lent(feature, owner).attacked(blow, table);
        }
    }
}
