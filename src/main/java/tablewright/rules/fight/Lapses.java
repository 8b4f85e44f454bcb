package tablewright.rules.fight;

import tablewright.rules.content.feature.Quality;

/** Ends the effects that have lost what they hung on. Each is asked only after a step that may have concerned it. */
final class Lapses {
    private static final long AFTER_ANY_STEP = Bits.of(Effect.Cue.ANY_STEP);
    private static final long AFTER_A_MOVE = AFTER_ANY_STEP | Bits.of(Effect.Cue.CHANGE_OR_MOVE);
    private static final long AFTER_A_CHANGE = AFTER_A_MOVE | Bits.of(Effect.Cue.ANY_CHANGE);
    private static final long AFTER_A_CHANGE_OF_TIES = AFTER_A_CHANGE | Bits.of(Effect.Cue.CHANGE_OF_TIES);

    private final Combatant[] combatants;

    /** The cues that effects wait for, and perhaps those of some that are gone. */
    private long awaited;

    private long given = AFTER_ANY_STEP;

    Lapses(Combatant[] combatants) {
        this.combatants = combatants;
    }

    void noteGain(Borne gained) {
        awaited |= gained.cue;
        if (gained.cue != 0 || gained.gist.changesItsBearer()) {
            note(gained);
        }
    }

    /** It has come or gone. */
    void note(Borne changed) {
        if (!Bits.has(changed.gist.marks(), Gist.Mark.BOOKKEEPING)) {
            given |= changed.cue == 0 ? AFTER_A_CHANGE : AFTER_A_CHANGE_OF_TIES;
        }
    }

    void noteAMove() {
        given |= AFTER_A_MOVE;
    }

    void noteAChange() {
        given |= AFTER_A_CHANGE;
    }

    void noteAnything() {
        given = AFTER_A_CHANGE_OF_TIES;
    }

    void forget() {
        awaited = 0;
    }

    boolean anyHangsOnAnother() {
        return awaited != 0;
    }

    void end(Fight fight, Table table) {
        if ((awaited & given) != 0) {
            askThoseConcerned(fight, table);
        }
    }

    private void askThoseConcerned(Fight fight, Table table) {
        long before = given;
        long stillAwaited = 0;
        given = AFTER_ANY_STEP;
        for (var bearer : combatants) {
            var standing = bearer.standing();
            // What ends in this round of asking concerns those that are yet to be asked, too.
            if ((standing.cues() & (before | given)) != 0) {
                for (var borne : bearer.effects().borne()) {
                    if ((borne.cue & (before | given)) != 0) {
                        endIfLapsed(borne, bearer, fight, table);
                    }
                }
            }
            // Spells turn on these, which a requirement can bring or take away with no other change.
            given |= standing.mayHave(Quality.NO_SPELLS) || standing.mayHave(Quality.NO_MAGIC) ? AFTER_A_CHANGE : 0;
        }
        for (var bearer : combatants) {
            stillAwaited |= bearer.standing().cues();
        }
        awaited = stillAwaited;
    }

    private static void endIfLapsed(Borne borne, Combatant bearer, Fight fight, Table table) {
        var effect = borne.effect;
        var source = borne.source(bearer);
        if (source == null) {
            return;
        }
        if (!effect.lapses(bearer, source, fight)) {
            effect.afterStep(bearer, source, fight, table);
            return;
        }
        bearer.effects().remove(effect);
        if (table.listening() && effect.audience() == Effect.Audience.EVERYONE && bearer.isAlive()) {
            table.tell("5e.condition", "{}: {} ends.", bearer, effect.label());
        }
        effect.lapsed(bearer, fight, table);
    }
}
