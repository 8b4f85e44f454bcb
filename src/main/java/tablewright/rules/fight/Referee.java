package tablewright.rules.fight;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import tablewright.rules.adventuring.Respite;
import tablewright.rules.adventuring.Resting;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Reactions;
import tablewright.rules.fight.effects.Afflicted;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.sheet.Sheet;

/** What the DM does to a fight by hand. Each call either applies whole or throws {@link BadInput} before any change. */
public final class Referee {
    public static final int MAX_AMOUNT = 100_000;
    static final String RULE = "fight.by-hand";

    private final Fight fight;
    private final Table table;

    public Referee(Fight fight, Table table) {
        this.fight = fight;
        this.table = table;
    }

    /** Damage or healing outside a fight, by the same rules as in one. */
    public static Vitals alone(
            Ruleset rules, Sheet sheet, Vitals vitals, Table table, BiConsumer<Referee, Combatant> change) {
        var character = new Combatant("alone", sheet.creature().name(), Side.PARTY, sheet).with(vitals);
        change.accept(new Referee(new Fight(rules, Geometry.NO_MAP, List.of(character)), table), character);
        return character.vitals();
    }

    public Combatant combatant(String id) {
        return fight.find(id)
                .filter(it -> !it.isRemoved())
                .orElseThrow(() -> new BadInput("Nobody in this fight has the id \"" + id + "\"."));
    }

    /** Rolls any dice. Armor and resistances apply as their types say. */
    public void damage(Combatant target, List<Damage> parts, Potency potency) {
        parts.forEach(part -> requireAmount(part.dice()));
        Interruptions.hurt(target, parts, potency, fight, table);
        settle();
    }

    /** Likewise, as a step of its own, so that its dice and any saves that follow are asked of their owners. */
    public void damageNext(Combatant target, List<Damage> parts, Potency potency) {
        parts.forEach(part -> requireAmount(part.dice()));
        interrupt(new Interruption.Hurt(target.id(), parts, potency));
    }

    public void heal(Combatant target, Dice dice) {
        if (target.health().life() == Life.DEAD) {
            throw new BadInput(
                    target + " is dead, and healing does not help. The DM can set hit points to undo a death.");
        }
        int amount = amount(target, "healing", dice, false);
        table.tell(RULE, "{} is healed for {}.", target, amount);
        Wounds.heal(amount, target, fight, table);
    }

    /** Temporary hit points do not add up: the higher amount stays, and a plain 0 clears them. */
    public void grantTemporary(Combatant target, Dice dice) {
        int amount = amount(target, "temporary hit points", dice, Line.forOwnerOf(target) == Line.Kind.PRIVATE);
        boolean clears = amount == 0 && dice.terms().isEmpty();
        target.health()
                .setTemporary(clears ? 0 : Math.max(amount, target.health().temporary()));
        table.tell(
                Line.forOwnerOf(target),
                RULE,
                "{} has {} temporary hit points.",
                target,
                target.health().temporary());
    }

    /** Also brings back the dead. */
    public void setHitPoints(Combatant target, int amount) {
        if (amount < 0 || amount > target.maxHitPoints()) {
            throw new BadInput("Hit points for " + target + " must be from 0 to " + target.maxHitPoints() + ".");
        }
        table.tell(Line.forOwnerOf(target), RULE, "{} is set to {} hit points.", target, amount);
        var health = target.health();
        if (amount > 0) {
            Wounds.raiseTo(amount, target, fight, table);
        } else if (health.life() == Life.UP) {
            health.absorb(health.hitPoints() + health.temporary());
            Wounds.drop(0, new Harm(Potency.MUNDANE), target, fight, table);
        }
        settle();
    }

    public void setExhaustion(Combatant target, int level) {
        if (level < 0 || level > Exhaustion.HIGHEST) {
            throw new BadInput("Exhaustion must be from 0 to " + Exhaustion.HIGHEST + ".");
        }
        if (level > 0 && target.creature().conditionImmunities().contains(Condition.EXHAUSTION)) {
            throw new BadInput(target + " is immune to exhaustion.");
        }
        Exhaustion.set(level, target, fight, table);
        settle();
    }

    /** Undisturbed, and with no Hit Dice spent. */
    public void rest(Combatant target, Rest rest) {
        Resting.give(target, Respite.quiet(rest), fight, table);
    }

    /** What the rules in force let the DM do to this combatant now, such as repair its weapon. */
    public List<Deed> offers(Combatant target) {
        return fight.rules().all(ByHand.class).stream()
                .flatMap(rule -> rule.deedsByHand(target, fight).stream())
                .toList();
    }

    public void perform(Combatant target, String offerKey) {
        var offer =
                offer(target, offerKey).orElseThrow(() -> new BadInput("That cannot be done to " + target + " now."));
        if (offer instanceof ByHand.Asking) {
            interrupt(new Interruption.Mishap(target.id(), offerKey));
        } else {
            offer.perform(target, fight, table);
            settle();
        }
    }

    Optional<Deed> offer(Combatant target, String key) {
        return offers(target).stream().filter(it -> it.key().equals(key)).findFirst();
    }

    /** Brings in those who are waiting, or were left out when the fight was restored. They roll initiative next. */
    public void bringIn(List<Combatant> newcomers) {
        if (newcomers.isEmpty() || !newcomers.stream().allMatch(Combatant::isRemoved)) {
            throw new BadInput("Only those who are not in the fight can join it.");
        }
        interrupt(new Interruption.Arrival(newcomers.stream().map(Combatant::id).toList()));
        Arrivals.admit(newcomers, fight, table);
    }

    public void place(Combatant target, Square square) {
        fight.geometry().placeByHand(fight, target, square);
        table.tell(RULE, "The DM moves {} to {}.", target, square.label());
        settle();
    }

    /** Tells of a count that the caller has set by hand. */
    public void recounted(Combatant target, String what, int left, int most) {
        table.tell(Line.forOwnerOf(target), RULE, "{}: {}, {} of {} left.", target, what, left, most);
    }

    public void surprise(Combatant target) {
        table.tell("5e.surprise", "{} is surprised.", target.surprised());
    }

    /** Ends whatever the change has left without a hold, such as a dead creature's grapple. */
    private void settle() {
        fight.watch().lapses().end(fight, table);
    }

    public void stabilize(Combatant target) {
        if (target.health().life() != Life.DYING) {
            throw new BadInput(target + " is not dying.");
        }
        fight.setLife(target, Life.STABLE);
        table.tell(RULE, "{} is stable.", target);
    }

    public void apply(Combatant target, Effect effect, Expiry expiry) {
        if (effect instanceof Afflicted it
                && target.creature().conditionImmunities().contains(it.condition())) {
            throw new BadInput(target + " is immune to being " + it.condition().key() + ".");
        }
        fight.apply(target, effect, expiry);
        table.tell(news(effect, target), RULE, "{}: {}.", target, effect.label());
        settle();
    }

    /** Ends the effects that have this label. */
    public void lift(Combatant target, String label) {
        var ended = target.effects().all().stream()
                .map(Effects.Lasting::effect)
                .filter(it -> it.label().equals(label))
                .toList();
        if (ended.isEmpty()) {
            throw new BadInput(target + " does not have \"" + label + "\".");
        }
        ended.forEach(target.effects()::remove);
        // A label such as "Guarding against Orc" can name a creature that has since been hidden.
        boolean secret = fight.combatants().stream().anyMatch(it -> it.isHidden() && label.contains(it.name()));
        table.tell(secret ? Line.Kind.PRIVATE : news(ended.get(0), target), RULE, "{}: {} ends.", target, label);
        settle();
    }

    public void hide(Combatant target) {
        if (target.creature().character()) {
            throw new BadInput("A character cannot be hidden from the players.");
        }
        if (!target.isHidden()) {
            table.tell(RULE, "{} is out of sight.", target);
            fight.setPresence(target, Combatant.Presence.HIDDEN);
        }
    }

    public void reveal(Combatant target) {
        fight.reveal(target, table);
    }

    public void remove(Combatant target) {
        table.tell(RULE, "{} leaves the fight.", target);
        fight.setPresence(target, target.isHidden() ? Combatant.Presence.REMOVED_UNSEEN : Combatant.Presence.REMOVED);
        settle();
    }

    public void setInitiative(Combatant target, int total) {
        reorder(() -> {
            target.setInitiative(total);
            fight.order().sort();
        });
        table.tell(RULE, "{} now has initiative {}.", target, total);
    }

    /** Swaps it with the combatant before it. The two swap totals too, which among ties changes only the order. */
    public void moveUp(Combatant target) {
        var order = fight.order();
        int place = order.placeOf(target);
        var ahead = order.all().subList(0, place).stream()
                .filter(it -> !it.isRemoved())
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new BadInput(target + " is already first."));
        reorder(() -> {
            int total = target.initiative();
            target.setInitiative(ahead.initiative());
            ahead.setInitiative(total);
            order.put(order.placeOf(ahead), target);
            order.put(place, ahead);
        });
        table.tell(RULE, "{} now goes before {}.", target, ahead);
    }

    private void reorder(Runnable change) {
        requireInitiative();
        var active = fight.active();
        change.run();
        fight.rules().turns().orderChanged(fight, active);
    }

    public void endTurn() {
        requireUnderWay();
        if (fight.isAwaitingArrivals()) {
            throw new BadInput("Initiative is still being rolled.");
        }
        fight.interrupt(null);
        table.tell(Line.Kind.PRIVATE, RULE, "The DM ends the turn of {}.", fight.active());
        fight.clock().enter(Clock.Stage.CUT_SHORT);
    }

    public void react(Combatant combatant) {
        if (Reactions.open(combatant, fight).isEmpty()) {
            throw new BadInput(combatant + " has no reaction to take now.");
        }
        interrupt(new Interruption.Reaction(combatant.id()));
    }

    public void forceSave(Combatant source, List<Combatant> targets, SaveEffect effect) {
        if (targets.isEmpty()) {
            throw new BadInput("Choose at least one creature to make the save.");
        }
        interrupt(new Interruption.Save(
                source.id(), targets.stream().map(Combatant::id).distinct().toList(), effect));
    }

    public void callOff() {
        fight.callOff();
        table.tell(RULE, "The DM ends the fight.");
        settle();
    }

    private void interrupt(Interruption interruption) {
        requireUnderWay();
        if (fight.isInterrupted()) {
            throw new BadInput("Finish the reaction or saving throw in hand first.");
        }
        fight.interrupt(interruption);
    }

    private void requireUnderWay() {
        if (fight.isOver()) {
            throw new BadInput("The fight is over.");
        }
        requireInitiative();
    }

    private void requireInitiative() {
        if (fight.clock().round() == 0) {
            throw new BadInput("Initiative is still being rolled.");
        }
    }

    private int amount(Combatant target, String purpose, Dice dice, boolean secret) {
        if (!dice.terms().isEmpty()) {
            return new Tally(table, target, purpose)
                    .roll(dice)
                    .report(secret ? Line.Kind.PRIVATE : Line.Kind.ROLL, RULE, "");
        }
        requireAmount(dice);
        return dice.bonus();
    }

    private static void requireAmount(Dice dice) {
        if (dice.terms().isEmpty() && (dice.bonus() < 0 || dice.bonus() > MAX_AMOUNT)) {
            throw new BadInput("The amount must be from 0 to " + MAX_AMOUNT + ".");
        }
    }

    private static Line.Kind news(Effect effect, Combatant bearer) {
        return switch (effect.audience()) {
            case EVERYONE -> Line.Kind.OUTCOME;
            case OWNER -> Line.forOwnerOf(bearer);
            case DM, NOBODY -> Line.Kind.PRIVATE;
        };
    }
}
