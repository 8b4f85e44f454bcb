package tablewright.rules.fight;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Tells effects and bystanders what has happened. It skips the rounds of calls that nobody is waiting for. */
final class Watch {
    private final Combatant[] combatants;
    private Combatant[] watchers = {};
    private boolean anyWaitsForATurn;
    private boolean anyHangsOnAnother;
    private boolean anyHasScreened;
    private long everHeeded;

    Watch(List<Combatant> combatants) {
        this.combatants = combatants.toArray(Combatant[]::new);
        restart();
        recount();
    }

    void note(Combatant changed) {
        anyWaitsForATurn |= changed.standing().is(Standing.Mark.WAITS_FOR_A_TURN);
        anyHangsOnAnother |= changed.standing().is(Standing.Mark.HANGS_ON_ANOTHER);
        anyHasScreened |= changed.standing().is(Standing.Mark.SCREENS);
        everHeeded |= changed.standing().points();
    }

    /** False is sure. */
    boolean anyEffectHeeds(HookPoint point) {
        return Bits.has(everHeeded, point);
    }

    /** Forgets the effects that are gone. */
    void restart() {
        anyWaitsForATurn = false;
        anyHangsOnAnother = false;
        anyHasScreened = false;
        everHeeded = 0;
        for (var combatant : combatants) {
            note(combatant);
        }
    }

    void recount() {
        watchers = Stream.of(combatants).filter(Combatant::watchesOthers).toArray(Combatant[]::new);
    }

    boolean anyHasScreened() {
        return anyHasScreened;
    }

    boolean anyWaitsForATurn() {
        return anyWaitsForATurn;
    }

    boolean anyHangsOnAnother() {
        return anyHangsOnAnother;
    }

    void turnStarts(Combatant active, Fight fight, Table table) {
        if (anyWaitsForATurn && !active.isWaiting()) {
            expire(effects -> effects.turnStarts(active.id()));
        }
        for (var hook : active.hooksAt(HookPoint.TURN_STARTS)) {
            if (active.isAlive()) {
                hook.turnStarts(active, fight, table);
            }
        }
        if (watchers.length > 0) {
            tellOthers(
                    active,
                    HookPoint.OTHER_TURN_STARTS,
                    (hook, watcher) -> hook.otherTurnStarts(watcher, active, fight, table));
        }
    }

    void turnEnds(Combatant active, Fight fight, Table table) {
        for (var hook : active.hooksAt(HookPoint.TURN_ENDS)) {
            if (active.isAlive()) {
                hook.turnEnds(active, fight, table);
            }
        }
        if (anyWaitsForATurn) {
            expire(effects -> effects.expire(Expiry.Moment.END_OF_THIS_TURN, active.id()));
        }
        if (watchers.length > 0) {
            tellOthers(active, HookPoint.OTHER_TURN_ENDS, (hook, watcher) -> {
                if (!fight.isOver()) {
                    hook.otherTurnEnds(watcher, active, fight, table);
                }
            });
        }
    }

    void attackDeclared(Blow blow, Table table) {
        if (watchers.length > 0) {
            tellOthers(blow.attacker(), HookPoint.WITNESSES, (hook, watcher) -> {
                if (!watcher.equals(blow.target())) {
                    hook.witnesses(watcher, blow, table);
                }
            });
        }
    }

    void wouldHit(Blow blow, D20 roll, BooleanSupplier hits, Table table) {
        if (watchers.length > 0) {
            tellOthers(blow.attacker(), HookPoint.WITNESSES_HIT, (hook, watcher) -> {
                if (hits.getAsBoolean()) {
                    hook.witnessesHit(watcher, blow, roll, table);
                }
            });
        }
    }

    void damageRolled(Blow blow, Harm harm, Table table) {
        if (watchers.length > 0) {
            tellOthers(
                    blow.attacker(),
                    HookPoint.WITNESSES_DAMAGE,
                    (hook, watcher) -> hook.witnessesDamage(watcher, blow, harm, table));
        }
    }

    void saving(SavingThrow save, Table table) {
        if (watchers.length > 0) {
            tellOthers(
                    save.saver(),
                    HookPoint.WITNESSES_SAVE,
                    (hook, watcher) -> hook.witnessesSave(watcher, save, table));
        }
    }

    List<Combatant> watchers() {
        return List.of(watchers);
    }

    private void tellOthers(Combatant about, HookPoint point, BiConsumer<Hooks, Combatant> news) {
        for (var watcher : watchers) {
            for (var hook : watcher.hooksAt(point)) {
                if (!watcher.equals(about) && watcher.isAlive() && about.isAlive() && hook.watchesOthers()) {
                    news.accept(hook, watcher);
                }
            }
        }
    }

    private void expire(Consumer<Effects> expiry) {
        anyWaitsForATurn = false;
        for (var bearer : combatants) {
            if (bearer.standing().is(Standing.Mark.WAITS_FOR_A_TURN)) {
                expiry.accept(bearer.effects());
                anyWaitsForATurn = true;
            }
        }
    }

    /** Ends the effects that have lost what they hung on. */
    void endLapsed(Fight fight, Table table) {
        if (!anyHangsOnAnother) {
            return;
        }
        anyHangsOnAnother = false;
        for (var bearer : combatants) {
            if (bearer.standing().is(Standing.Mark.HANGS_ON_ANOTHER)) {
                anyHangsOnAnother = true;
                bearer.effects().forEachWithASource(effect -> endIfLapsed(effect, bearer, fight, table));
            }
        }
    }

    private static void endIfLapsed(Effect effect, Combatant bearer, Fight fight, Table table) {
        String id = effect.source();
        var source = id.equals(bearer.id()) ? bearer : fight.find(id).orElse(null);
        if (source == null) {
            return;
        }
        if (!effect.lapses(bearer, source, fight)) {
            effect.afterStep(bearer, source, fight, table);
            return;
        }
        bearer.effects().remove(effect);
        if (effect.audience() == Effect.Audience.EVERYONE && bearer.isAlive()) {
            table.tell("5e.condition", "{}: {} ends.", bearer, effect.label());
        }
        effect.lapsed(bearer, fight, table);
    }
}
