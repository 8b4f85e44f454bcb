package tablewright.rules.fight;

import java.util.function.BooleanSupplier;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Tells effects and bystanders what has happened. It skips the rounds of calls that nobody is waiting for. */
final class Watch {
    private final List<Combatant> combatants;
    private Combatant[] watchers = {};
    private boolean anyWaitsForATurn;
    private boolean anyHangsOnAnother;

    Watch(List<Combatant> combatants) {
        this.combatants = combatants;
        combatants.forEach(it -> note(it.standing()));
        recount();
    }

    void note(Standing standing) {
        anyWaitsForATurn |= standing.waitsForATurn;
        anyHangsOnAnother |= standing.hangsOnAnother;
    }

    void recount() {
        watchers = combatants.stream().filter(Combatant::watchesOthers).toArray(Combatant[]::new);
    }

    boolean anyHangsOnAnother() {
        return anyHangsOnAnother;
    }

    void turnStarts(Combatant active, Fight fight, Table table) {
        if (anyWaitsForATurn && !active.isWaiting()) {
            expire(effects -> effects.turnStarts(active.id()));
        }
        for (var hook : active.hooks()) {
            if (active.isAlive()) {
                hook.turnStarts(active, fight, table);
            }
        }
        if (watchers.length > 0) {
            tellOthers(active, (hook, watcher) -> hook.otherTurnStarts(watcher, active, fight, table));
        }
    }

    void turnEnds(Combatant active, Fight fight, Table table) {
        for (var hook : active.hooks()) {
            if (active.isAlive()) {
                hook.turnEnds(active, fight, table);
            }
        }
        if (anyWaitsForATurn) {
            expire(effects -> effects.expire(Expiry.Moment.END_OF_THIS_TURN, active.id()));
        }
        if (watchers.length > 0) {
            tellOthers(active, (hook, watcher) -> {
                if (!fight.isOver()) {
                    hook.otherTurnEnds(watcher, active, fight, table);
                }
            });
        }
    }

    void attackDeclared(Blow blow, Table table) {
        if (watchers.length > 0) {
            tellOthers(blow.attacker(), (hook, watcher) -> {
                if (!watcher.equals(blow.target())) {
                    hook.witnesses(watcher, blow, table);
                }
            });
        }
    }

    void wouldHit(Blow blow, D20 roll, BooleanSupplier hits, Table table) {
        if (watchers.length > 0) {
            tellOthers(blow.attacker(), (hook, watcher) -> {
                if (hits.getAsBoolean()) {
                    hook.witnessesHit(watcher, blow, roll, table);
                }
            });
        }
    }

    void damageRolled(Blow blow, Harm harm, Table table) {
        if (watchers.length > 0) {
            tellOthers(blow.attacker(), (hook, watcher) -> hook.witnessesDamage(watcher, blow, harm, table));
        }
    }

    void saving(SavingThrow save, Table table) {
        if (watchers.length > 0) {
            tellOthers(save.saver(), (hook, watcher) -> hook.witnessesSave(watcher, save, table));
        }
    }

    List<Combatant> watchers() {
        return List.of(watchers);
    }

    private void tellOthers(Combatant about, BiConsumer<Hooks, Combatant> news) {
        for (var watcher : watchers) {
            for (var hook : watcher.hooks()) {
                if (!watcher.equals(about) && watcher.isAlive() && about.isAlive() && hook.watchesOthers()) {
                    news.accept(hook, watcher);
                }
            }
        }
    }

    private void expire(Consumer<Effects> expiry) {
        anyWaitsForATurn = false;
        for (int i = 0; i < combatants.size(); i++) {
            if (combatants.get(i).standing().waitsForATurn) {
                expiry.accept(combatants.get(i).effects());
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
            if (bearer.standing().hangsOnAnother) {
                anyHangsOnAnother = true;
                bearer.effects().ofType(Effect.class).forEach(effect -> endIfLapsed(effect, bearer, fight, table));
            }
        }
    }

    private static void endIfLapsed(Effect effect, Combatant bearer, Fight fight, Table table) {
        var source = fight.find(effect.source()).orElse(null);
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
