package tablewright.equipment.api;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.wealth.Coins;

/**
 * All that one holder has.
 *
 * @param stacks those in containers too, oldest first
 * @param pounds of everything, coins included
 */
public record Inventory(Holder holder, List<Stack> stacks, BigDecimal pounds) {
    public Coins coins() {
        return holder.coins();
    }

    public Optional<Stack> stack(long id) {
        return stacks.stream().filter(stack -> stack.id() == id).findFirst();
    }

    /** The stacks that are in no container. */
    public List<Stack> outermost() {
        return stacks.stream().filter(stack -> stack.inside() == null).toList();
    }

    public List<Stack> equipped() {
        return stacks.stream().filter(Stack::equipped).toList();
    }

    /** The moves that hand all of it to another holder, or with null to nobody. */
    public List<Move> everythingTo(@Nullable Long other) {
        var moves = new ArrayList<Move>();
        moves.add(new Move.OfCoins(holder.id(), other, coins()));
        outermost()
                .forEach(stack -> moves.add(new Move.OfItems(holder.id(), stack.id(), stack.quantity(), other, null)));
        return moves;
    }
}
