package tablewright.characters.paper;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Loadout;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Move;
import tablewright.rules.build.Outline;
import tablewright.rules.build.Proficiency;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.Coin;
import tablewright.rules.paper.Armory;
import tablewright.rules.paper.PaperAttack;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.paper.PaperSheet;
import tablewright.rules.paper.Worn;
import tablewright.rules.wealth.Coins;

/** A built character's starting equipment, as the campaign's catalog has it. */
public record StartingGear(Outline outline, CampaignItems items) implements Armory {

    /** Puts it into the inventory, with the armor on and a weapon in hand. */
    public void handTo(Inventory empty, Membership by, Inventories inventories) {
        long holderId = empty.holder().id();
        var moves = new ArrayList<Move>();
        outline.gear().forEach(it -> moves.add(Move.created(goods(it.key()), it.quantity(), holderId)));
        if (outline.gold() > 0) moves.add(new Move.OfCoins(null, holderId, Coins.of(outline.gold(), Coin.GP)));
        inventories.trade(by, "Starting equipment", moves);
        var gear = new TypedGear(outline.stored(), armorKey(), shieldKeys(), keysOf(it -> it.weapon() != null));
        gear.handTo(
                new Loadout(outline.stored(), inventories.read(by.campaignId(), holderId), outline.library()),
                by,
                inventories);
        gear.draw(holderId, by, inventories, items);
    }

    /** The character as it will stand with this gear. */
    public PaperSheet sheet() {
        var facts = outline.facts();
        var worn = new Worn(armorKey(), 0, null, shieldKeys(), 0, 0, null);
        var lines = keysOf(it -> it.weapon() != null).stream()
                .distinct()
                .limit(PaperCharacter.MAX_ATTACKS)
                .map(PaperAttack::plain);
        return new PaperSheet(facts.with(worn, lines.toList(), facts.picks()), this, outline::endow);
    }

    public List<String> lines() {
        var lines = outline.gear().stream()
                .map(it -> (it.quantity() > 1 ? it.quantity() + " × " : "")
                        + item(it.key()).map(Item::name).orElse(Proficiency.words(it.key())));
        return Stream.concat(lines, outline.gold() > 0 ? Stream.of(outline.gold() + " gp") : Stream.empty())
                .toList();
    }

    private Goods goods(String key) {
        return item(key)
                .map(it -> Goods.of(it.key()))
                .orElseGet(() -> Goods.freeText(Proficiency.words(key), BigDecimal.ZERO, 0));
    }

    /** Where a house rule has replaced a kind of ammunition, the kind that the character's own weapon shoots. */
    private Optional<Item> item(String key) {
        return items.find(key)
                .map(item -> items.isOffered(key)
                        ? item
                        : items.offered().stream()
                                .filter(it -> it.magic() == null
                                        && it.ammunitionFor().stream().anyMatch(weapon -> shoots(weapon, item)))
                                .findFirst()
                                .orElse(item));
    }

    private boolean shoots(String weapon, Item ammunition) {
        return ammunition.ammunitionFor().contains(weapon)
                && outline.gear().stream().anyMatch(it -> it.key().equals(weapon));
    }

    private @Nullable String armorKey() {
        return keysOf(it -> it.armor() != null).stream().findFirst().orElse(null);
    }

    /** A shield stays on the back of someone whose first weapon takes both hands. */
    private List<String> shieldKeys() {
        boolean handFree = keysOf(it -> it.weapon() != null).stream()
                .limit(1)
                .noneMatch(it -> weapon(it).is(Weapon.Property.TWO_HANDED));
        return keysOf(it -> handFree && it.shield() != null).stream().limit(1).toList();
    }

    /** A pair counts twice. */
    private List<String> keysOf(Predicate<Item> kind) {
        return outline.gear().stream()
                .filter(it -> items.find(it.key()).filter(kind).isPresent())
                .flatMap(it -> Collections.nCopies(Math.min(2, it.quantity()), it.key()).stream())
                .toList();
    }

    @Override
    public Weapon weapon(String key) {
        return Objects.requireNonNull(items.get(key).weapon());
    }

    @Override
    public Armor armor(String key) {
        return Objects.requireNonNull(items.get(key).armor());
    }

    @Override
    public Shield shield(String key) {
        return Objects.requireNonNull(items.get(key).shield());
    }
}
