package tablewright.rules.fight;

import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.fight.geometry.Covering;

/** What a combatant's effects add up to, worked out when they change because every roll asks about it. */
final class Standing {
    int conditions;
    private int suspended;
    int barredCosts;
    boolean stalled;
    boolean defenseless;
    boolean awake;
    boolean covered;
    boolean waitsForATurn;
    boolean hangsOnAnother;
    List<Effect.Reshaping> reshapings = List.of();

    void sumUp(Effects.Lasting[] effects) {
        conditions = 0;
        suspended = 0;
        barredCosts = 0;
        stalled = false;
        defenseless = false;
        awake = false;
        covered = false;
        waitsForATurn = false;
        hangsOnAnother = false;
        reshapings = List.of();
        for (var lasting : effects) {
            add(lasting.effect());
            waitsForATurn |= lasting.expiry().waitsForATurn();
        }
        conditions &= ~suspended;
    }

    private void add(Effect effect) {
        var imposed = effect.imposes();
        if (!imposed.isEmpty()) {
            imposed.forEach(condition -> conditions |= Conditions.bit(condition));
        }
        var lifted = effect.suspends();
        if (!lifted.isEmpty()) {
            lifted.forEach(condition -> suspended |= Conditions.bit(condition));
        }
        var barred = effect.barredCosts();
        if (!barred.isEmpty()) {
            barred.forEach(cost -> barredCosts |= Budget.bit(cost));
        }
        stalled |= effect.stalls();
        defenseless |= effect.barsDefense();
        awake |= effect.keepsConscious();
        covered |= effect instanceof Covering;
        hangsOnAnother |= !effect.source().isEmpty();
        var reshaping = effect.reshaping();
        if (reshaping != null) {
            reshapings =
                    Stream.concat(reshapings.stream(), Stream.of(reshaping)).toList();
        }
    }
}
