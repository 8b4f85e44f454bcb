package tablewright.rules.fight;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Tells effects and bystanders what has happened. It skips the rounds of calls that nobody is waiting for. */
final class Watch {
    private final Combatant[] combatants;
    private final Map<String, Combatant> byId;
    private final Lapses lapses;
    private Combatant[] watchers = {};
    private boolean anyHasScreened;
    private boolean anyWaitsForARound;
    private long everHeeded;

    Watch(List<Combatant> combatants, Map<String, Combatant> byId) {
        this.combatants = combatants.toArray(Combatant[]::new);
        this.byId = byId;
        this.lapses = new Lapses(this.combatants);
        restart();
        recount();
    }

    Lapses lapses() {
        return lapses;
    }

    void noteGain(Borne gained, Effects among) {
        anyHasScreened |= Bits.has(gained.gist.marks(), Gist.Mark.SCREENS);
        anyWaitsForARound |= gained.expiry.moment() == Expiry.Moment.END_OF_ROUND;
        everHeeded |= gained.gist.points();
        lapses.noteGain(gained);
        var awaited = gained.expiry.waitsForATurn() ? byId.get(gained.expiry.whose()) : null;
        if (awaited != null) {
            awaited.awaiting().add(among);
        }
    }

    /** These have taken the place of others. */
    void noteAll(Effects effects) {
        lapses.noteAnything();
        for (var borne : effects.borne()) {
            noteGain(borne, effects);
        }
    }

    /** False is sure. */
    boolean anyEffectHeeds(HookPoint point) {
        return Bits.has(everHeeded, point);
    }

    /** Forgets the effects that are gone. */
    void restart() {
        anyHasScreened = false;
        anyWaitsForARound = false;
        everHeeded = 0;
        lapses.forget();
        for (var combatant : combatants) {
            combatant.awaiting().clear();
        }
        for (var combatant : combatants) {
            noteAll(combatant.effects());
        }
    }

    void recount() {
        watchers = Stream.of(combatants)
                .filter(it -> it.standing().watchesOthers())
                .toArray(Combatant[]::new);
    }

    boolean anyHasScreened() {
        return anyHasScreened;
    }

    boolean anyWatches() {
        return watchers.length > 0;
    }

    void roundEnds() {
        for (int i = 0; anyWaitsForARound && i < combatants.length; i++) {
            combatants[i].effects().expire(Expiry.Moment.END_OF_ROUND, "");
        }
    }

    void turnStarts(Combatant active, Fight fight, Table table) {
        if (!active.isWaiting()) {
            active.awaiting().turnStarts();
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
        active.awaiting().turnEnds();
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
}
