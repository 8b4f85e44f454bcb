package tablewright.rules.features;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.Square;

/**
 * What a creature's features need to remember of the turn in hand. Notes from an earlier turn count as blank.
 *
 * @param trail the squares where its moves began and ended
 */
record TurnNotes(int round, String whose, List<String> marks, List<Square> trail, int feet, int damage)
        implements Effect.Bookkeeping {
    private static final String ATTACKED = "attacked ";

    static TurnNotes of(Combatant bearer) {
        int round = bearer.fight().clock().round();
        // Where a turn is spread over the round, this is nobody's, and the notes last the round.
        String whose = bearer.fight()
                .rules()
                .turns()
                .endOfThisTurn(bearer.fight().active())
                .whose();
        var notes = bearer.effects().first(TurnNotes.class);
        return notes != null && notes.round == round && notes.whose.equals(whose)
                ? notes
                : new TurnNotes(round, whose, List.of(), List.of(), 0, 0);
    }

    static String hit(String attack, Combatant target) {
        return attack.toLowerCase(Locale.ROOT) + " hit " + target.id();
    }

    static String attacked(Combatant target) {
        return ATTACKED + target.id();
    }

    void put(Combatant bearer) {
        bearer.effects().removeAll(TurnNotes.class);
        bearer.effects().add(this, Expiry.END_OF_ROUND);
    }

    int count(String mark) {
        return Collections.frequency(marks, mark);
    }

    boolean hasAttacked() {
        return Lists.any(marks, it -> it.startsWith(ATTACKED));
    }

    TurnNotes marked(String mark) {
        return new TurnNotes(round, whose, Lists.plus(marks, mark), trail, feet, damage);
    }

    TurnNotes moved(int moreFeet, @Nullable Square to) {
        var longer = to == null ? trail : Lists.plus(trail, to);
        return new TurnNotes(round, whose, marks, longer, feet + moreFeet, damage);
    }

    TurnNotes hurt(int amount) {
        return new TurnNotes(round, whose, marks, trail, feet, damage + amount);
    }

    /** How much nearer it has come. With no map, every foot that it moved counts. */
    int runUp(Combatant runner, Combatant target) {
        if (runner.square() == null || target.square() == null) {
            return feet;
        }
        var goal = Space.of(target);
        int farthest = trail.stream()
                .mapToInt(it -> Space.of(runner, it).feetTo(goal))
                .max()
                .orElse(0);
        return Math.min(feet, farthest - Space.of(runner).feetTo(goal));
    }

    @Override
    public String label() {
        return "This turn";
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }
}
