package tablewright.rules.features;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;

/** As each other creature's turn ends, it may take one. It has them all again when its own turn starts. */
public record LegendaryActions(List<FeatureDeed> deeds, int eachRound) implements Hooks {
    public static final String KIND = "legendary-action";
    public static final Deed NONE = new SimpleDeed("no", "None", "", Cost.NOTHING, (actor, fight, table) -> {});

    private static final Deed NO_MORE =
            new SimpleDeed("no-more", "None until its turn", "", Cost.NOTHING, (actor, fight, table) -> {});
    private static final String POOL = "Legendary actions";

    @Override
    public boolean watchesOthers() {
        return true;
    }

    @Override
    public void otherTurnEnds(Combatant bearer, Combatant other, Fight fight, Table table) {
        int used = Spent.of(bearer, POOL);
        int left = eachRound - used;
        if (left <= 0 || !bearer.canAct() || bearer.isHidden()) {
            return;
        }
        var open = Lists.only(deeds, it -> it.feature().cost() <= left && it.isPossible(bearer));
        if (open.isEmpty()) {
            return;
        }
        var options = new ArrayList<Deed>(open);
        options.add(NO_MORE);
        options.add(NONE);
        Supplier<String> prompt =
                () -> other + "'s turn is over. A legendary action? " + left + " of " + eachRound + " left.";
        var chosen = table.choose(bearer, new Asked<>(KIND, prompt, options, () -> best(open, bearer)));
        if (chosen != NONE) {
            int spent =
                    chosen instanceof FeatureDeed deed ? used + deed.feature().cost() : eachRound;
            new Spent(POOL, spent, eachRound, 0, Rest.SHORT).put(bearer, Expiry.startOfNextTurn(bearer));
            chosen.perform(bearer, fight, table);
        }
    }

    private static Deed best(List<FeatureDeed> open, Combatant bearer) {
        Deed best = NONE;
        double most = 0;
        for (var deed : open) {
            double worth = Worth.of(deed.feature(), bearer) / deed.feature().cost();
            if (worth > most) {
                best = deed;
                most = worth;
            }
        }
        return best;
    }
}
