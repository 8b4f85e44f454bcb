package tablewright.rules.fight;

import java.util.List;

/** The initiative order. A removed combatant keeps its place, so that removing it moves nobody's turn. */
public final class TurnOrder {
    private final Combatant[] order;

    TurnOrder(List<Combatant> combatants) {
        this.order = combatants.toArray(Combatant[]::new);
    }

    public int size() {
        return order.length;
    }

    public Combatant at(int place) {
        return order[place];
    }

    public List<Combatant> all() {
        return List.of(order);
    }

    int placeOf(Combatant combatant) {
        return all().indexOf(combatant);
    }

    void put(int place, Combatant combatant) {
        order[place] = combatant;
    }

    void putLast(Combatant combatant) {
        int place = placeOf(combatant);
        System.arraycopy(order, place + 1, order, place, order.length - place - 1);
        order[order.length - 1] = combatant;
    }

    /** An insertion sort, which is quick at this size and leaves ties as they stand. */
    void sort() {
        for (int i = 1; i < order.length; i++) {
            var combatant = order[i];
            int place = i;
            for (; place > 0 && order[place - 1].initiative() < combatant.initiative(); place--) {
                order[place] = order[place - 1];
            }
            order[place] = combatant;
        }
    }
}
