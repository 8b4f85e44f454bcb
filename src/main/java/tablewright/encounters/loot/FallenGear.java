package tablewright.encounters.loot;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Move;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;

/** The catalog's weapons, armor and shields that fallen creatures leave, counted by key. */
record FallenGear(SortedMap<String, Integer> counts) {
    static final FallenGear NONE = new FallenGear(new TreeMap<>());

    static FallenGear of(List<StatBlock> fallen, CampaignItems catalog) {
        var counts = new TreeMap<String, Integer>();
        fallen.stream()
                .flatMap(FallenGear::carriedBy)
                .filter(key -> catalog.find(key).isPresent())
                .forEach(key -> counts.merge(key, 1, Integer::sum));
        return new FallenGear(counts);
    }

    /** Several attacks can be made with one weapon. */
    private static Stream<String> carriedBy(StatBlock creature) {
        var protection = creature.protection();
        return Stream.of(
                        creature.attacks().stream()
                                .flatMap(it -> Stream.ofNullable(it.weapon()))
                                .map(Weapon::key)
                                .distinct(),
                        Stream.ofNullable(protection.armor()).map(Armor::key),
                        protection.shields().stream().map(Shield::key))
                .flatMap(keys -> keys);
    }

    /**
     * The moves that bring a pile from an earlier ending of the fight up to this one. What the party has taken meanwhile
     * is neither made again nor taken back, so this answers with the moves and with what then counts as added.
     */
    Change after(FallenGear earlier, Inventory pile) {
        var moves = new ArrayList<Move>();
        var added = new TreeMap<>(earlier.counts);
        counts.forEach((key, count) -> {
            int more = count - earlier.counts.getOrDefault(key, 0);
            if (more > 0) {
                moves.add(Move.created(Goods.of(key), more, pile.holder().id()));
                added.put(key, count);
            }
        });
        for (var stack : pile.outermost()) {
            var key = stack.truth().goods().key();
            int surplus = Math.min(stack.quantity(), added.getOrDefault(key, 0) - counts.getOrDefault(key, 0));
            if (surplus > 0 && stack.truth().goods().equals(Goods.of(key))) {
                moves.add(Move.usedUp(pile.holder().id(), stack.id(), surplus));
                added.merge(key, -surplus, Integer::sum);
            }
        }
        return new Change(moves, new FallenGear(added));
    }

    record Change(List<Move> moves, FallenGear added) {}
}
