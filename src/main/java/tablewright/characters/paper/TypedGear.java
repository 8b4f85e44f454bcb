package tablewright.characters.paper;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Loadout;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Move;
import tablewright.equipment.api.Stack;
import tablewright.rules.build.Advancement;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.BadInput;
import tablewright.rules.paper.PaperAttack;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.paper.Worn;

/**
 * The armor, shields and weapons that a typed sheet names, by their keys, parted from the facts that are stored.
 *
 * @param facts with only those weapon lines that rename or override something
 */
record TypedGear(PaperCharacter facts, @Nullable String armor, List<String> shields, List<String> weapons) {
    private static final String REASON = "Typed on the sheet";

    static TypedGear of(PaperCharacter typed, Wardrobe wardrobe) {
        var worn = typed.worn();
        var lines =
                typed.attacks().stream().map(it -> withItsMagic(it, wardrobe)).toList();
        var shields = new ArrayList<>(worn.shields());
        if (!shields.isEmpty()) shields.set(0, enchanted("shield", shields.get(0), worn.shieldMagic(), wardrobe));
        return new TypedGear(
                typed.with(
                        new Worn(null, 0, worn.baseArmorClass(), List.of(), 0, worn.otherBonus(), worn.armorClass()),
                        lines.stream()
                                .filter(it -> it.weapon() == null || !it.equals(PaperAttack.plain(it.weapon())))
                                .toList(),
                        typed.picks()),
                worn.armor() == null ? null : enchanted("armor", worn.armor(), worn.armorMagic(), wardrobe),
                shields,
                weaponsOf(lines));
    }

    /** The facts with the earlier ones' build. Of a built character, only what no build gives can be typed. */
    PaperCharacter replacing(PaperCharacter earlier) {
        var build = earlier.build();
        if (!build.isPaper()) {
            return earlier.with(facts.worn(), facts.attacks(), facts.picks()).changed(draft -> {
                draft.name = facts.name();
                draft.notes = facts.notes();
                draft.initiativeBonus = facts.initiativeBonus();
                draft.attacksPerAction = facts.attacksPerAction();
                draft.resistances = facts.resistances();
                draft.immunities = facts.immunities();
                draft.vulnerabilities = facts.vulnerabilities();
            });
        }
        return facts.with(build.levels().isEmpty() ? build : build.withLevels(Advancement.levelsOf(facts.with(build))));
    }

    private static List<String> weaponsOf(List<PaperAttack> lines) {
        return lines.stream().flatMap(it -> Stream.ofNullable(it.weapon())).toList();
    }

    /** A bonus that the catalog has no weapon for stays on the line. */
    private static PaperAttack withItsMagic(PaperAttack line, Wardrobe wardrobe) {
        return Optional.ofNullable(line.weapon())
                .flatMap(key -> wardrobe.enchanted(key, line.magic()))
                .map(key -> line.with(key, line.name(), 0))
                .orElse(line);
    }

    private static String enchanted(String what, String key, int bonus, Wardrobe wardrobe) {
        return bonus == 0
                ? key
                : wardrobe.enchanted(key, bonus)
                        .orElseThrow(() -> new BadInput("The magic bonus of plain " + what
                                + " can be +1, +2 or +3. Put any other under Other AC bonus."));
    }

    /** Whether the character has it all, and wears and holds the armor and shields. */
    boolean isWith(Loadout loadout) {
        return lacking(loadout).isEmpty()
                && without(protection(), keys(loadout.inventory().equipped())).isEmpty();
    }

    /** Once a character is in play, only the DM hands out gear for nothing. */
    void requireOwnedBy(Loadout loadout, CampaignItems items) {
        lacking(loadout).stream().findFirst().ifPresent(key -> {
            throw new BadInput(facts.name() + " has no " + items.get(key).name()
                    + " for that line. Buy one in a shop, or ask the DM for it.");
        });
    }

    /** Adds what is lacking through the ledger, and puts the armor and shields on. Nothing is ever taken away. */
    void handTo(Loadout loadout, Membership by, Inventories inventories) {
        long holderId = loadout.inventory().holder().id();
        inventories.trade(
                by,
                REASON,
                lacking(loadout).stream()
                        .map(key -> Move.created(Goods.of(key), 1, holderId))
                        .toList());
        var dresser = new Dresser(inventories, by.campaignId(), holderId);
        if (armor != null) dresser.put(armor, Stack.Position.WORN);
        for (int i = 0; i < shields.size(); i++) {
            dresser.put(shields.get(i), i == 0 ? Stack.Position.OFF_HAND : Stack.Position.MAIN_HAND);
        }
    }

    /** For a new character: the first weapon goes into its hand, and the second too if both are light. */
    void draw(long holderId, Membership by, Inventories inventories, CampaignItems items) {
        var dresser = new Dresser(inventories, by.campaignId(), holderId);
        var figures = weapons.stream()
                .map(key -> Objects.requireNonNull(items.get(key).weapon()))
                .toList();
        int hands = !figures.isEmpty() && figures.get(0).is(Weapon.Property.TWO_HANDED) ? 2 : 1;
        if (figures.isEmpty() || hands + shields.size() > 2) return;
        dresser.put(weapons.get(0), hands == 2 ? Stack.Position.BOTH_HANDS : Stack.Position.MAIN_HAND);
        if (shields.isEmpty()
                && figures.stream()
                                .limit(2)
                                .filter(it -> it.is(Weapon.Property.LIGHT) && !it.ranged())
                                .count()
                        == 2) {
            dresser.put(weapons.get(1), Stack.Position.OFF_HAND);
        }
    }

    private List<String> protection() {
        return Stream.concat(Stream.ofNullable(armor), shields.stream()).toList();
    }

    /** A line that was there before brings no weapon back that has been sold since. */
    private List<String> lacking(Loadout loadout) {
        var had = keys(loadout.inventory().stacks());
        var gone = without(weaponsOf(loadout.facts().attacks()), had);
        return without(
                without(Stream.concat(protection().stream(), weapons.stream()).toList(), had), gone);
    }

    /** One for each piece, as far as a sheet could name them. */
    private static List<String> keys(List<Stack> stacks) {
        return stacks.stream()
                .flatMap(it ->
                        Collections.nCopies(
                                Math.min(it.quantity(), PaperCharacter.MAX_ATTACKS),
                                it.item().key())
                                .stream())
                .toList();
    }

    private static List<String> without(List<String> keys, List<String> taken) {
        var rest = new ArrayList<>(keys);
        taken.forEach(rest::remove);
        return rest;
    }

    private record Dresser(Inventories inventories, long campaignId, long holderId) {
        void put(String key, Stack.Position position) {
            inventories.read(campaignId, holderId).stacks().stream()
                    .filter(it -> it.item().key().equals(key))
                    .min(Comparator.comparing((Stack it) -> it.position() != position)
                            .thenComparing(Stack::equipped))
                    .ifPresent(it -> inventories.equip(campaignId, holderId, it.id(), position));
        }
    }
}
