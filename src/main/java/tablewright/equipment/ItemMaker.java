package tablewright.equipment;

import static tablewright.equipment.Field.*;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Item;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Range;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.Dice;
import tablewright.rules.gear.ArmorPiece;
import tablewright.rules.items.Powers;

/** Turns stored figures into an item. A missing figure has a default, so every stored item can be made. */
final class ItemMaker {
    private static final LoadingCache<String, Powers> READ_POWERS =
            Caffeine.newBuilder().maximumSize(2000).build(PowersFormat::read);
    private static final int USUAL_SPEED = 3;
    private static final int USUAL_RANGED_SPEED = 4;

    private final String key;
    private final Figures figures;

    private ItemMaker(String key, Figures figures) {
        this.key = key;
        this.figures = figures;
    }

    static Item make(String key, Figures figures) {
        return new ItemMaker(key, figures).item();
    }

    private Item item() {
        var category = figures.category();
        // A row that only introduces a family of magic items has no figures of its own.
        boolean overview = figures.text(RARITY).equals(Item.Rarity.VARIES.key())
                && !figures.has(SPEED)
                && !figures.has(ARMOR_CLASS);
        boolean made = !figures.has(FITS) && !overview;
        var armor = made && category == Item.Category.ARMOR ? armor() : null;
        var part = figures.choice(PIECE, ArmorPiece.class).orElse(null);
        var weapon = made && (category == Item.Category.WEAPON || figures.has(DAMAGE_DICE)) ? weapon() : null;
        var shield = made && category == Item.Category.SHIELD ? shield() : null;
        var slot = armor != null ? slotOf(part) : weapon != null || shield != null ? Item.Slot.HELD : null;
        return new Item(
                key,
                baseKey(),
                figures.text(NAME),
                category,
                figures.text(KIND),
                figures.text(DESCRIPTION),
                figures.copper(),
                figures.pounds(WEIGHT),
                figures.number(BUNDLE, 1),
                weapon,
                part == null || part == ArmorPiece.TORSO ? armor : null,
                shield,
                armor == null || part == null ? null : new Item.Piece(part, armor),
                metal(),
                figures.choice(SLOT, Item.Slot.class).orElse(slot),
                capacity(),
                figures.counts(CONTENTS),
                figures.list(AMMUNITION_FOR),
                figures.number(USES),
                figures.choice(RARITY, Item.Rarity.class).map(this::magic).orElse(null));
    }

    private String baseKey() {
        return figures.text(BASE, key);
    }

    /** Sheets and fight logs use this name, so it never gives the magic away. */
    private String plainName() {
        return figures.has(RARITY) ? figures.text(LOOKS_LIKE, figures.category().label()) : figures.text(NAME);
    }

    private Item.Magic magic(Item.Rarity rarity) {
        return new Item.Magic(rarity, plainName(), figures.list(FITS), READ_POWERS.get(figures.text(POWERS)));
    }

    private Weapon.Metal metal() {
        return figures.choice(METAL, Weapon.Metal.class).orElse(Weapon.Metal.PLAIN);
    }

    private Weapon weapon() {
        int speed = figures.number(SPEED, figures.has(RANGED) ? USUAL_RANGED_SPEED : USUAL_SPEED);
        int range = figures.number(NORMAL_RANGE);
        return new Weapon(
                baseKey(),
                plainName(),
                figures.has(MARTIAL),
                figures.has(RANGED),
                Damage.of(
                        figures.text(DAMAGE_DICE, "0"),
                        figures.choice(DAMAGE_TYPE, DamageType.class).orElse(DamageType.UNTYPED)),
                figures.has(VERSATILE_DICE) ? Dice.parse(figures.text(VERSATILE_DICE)) : null,
                range == 0 ? null : new Range(range, figures.number(LONG_RANGE, range)),
                Set.copyOf(figures.choices(PROPERTIES, Weapon.Property.class)),
                new Weapon.Speeds(
                        speed,
                        figures.number(VERSATILE_SPEED, speed),
                        figures.number(RANGED_SPEED, speed),
                        figures.number(MOUNTED_SPEED, speed)),
                new Weapon.Demands(
                        figures.number(MINIMUM_STRENGTH),
                        figures.number(OPTIMAL_STRENGTH),
                        figures.number(LOADING_STRENGTH),
                        figures.has(SUPPORTABLE)),
                new Weapon.Make(metal(), figures.number(PULL), figures.choices(DAMAGE_TYPES, DamageType.class)));
    }

    private Armor armor() {
        return new Armor(
                baseKey(),
                plainName(),
                figures.choice(ARMOR_WEIGHT, Armor.Weight.class).orElse(Armor.Weight.LIGHT),
                figures.number(ARMOR_CLASS, 10),
                figures.number(DAMAGE_REDUCTION),
                figures.number(MINIMUM_STRENGTH),
                figures.number(STANDARD_STRENGTH),
                figures.has(STEALTH_DISADVANTAGE));
    }

    private Shield shield() {
        return new Shield(
                baseKey(),
                plainName(),
                figures.number(ARMOR_CLASS),
                figures.number(SPEED, USUAL_SPEED),
                Dice.parse(figures.text(BLOCK_DICE, "0")),
                figures.number(MINIMUM_STRENGTH),
                figures.has(FINESSE),
                figures.number(DEPLOY_HIT_POINTS));
    }

    private Item.@Nullable Capacity capacity() {
        if (figures.pounds(CAPACITY).signum() == 0 && !figures.has(HOLDS)) return null;
        var counts = new LinkedHashMap<String, Integer>();
        figures.counts(HOLDS).forEach(it -> counts.put(it.key(), it.quantity()));
        return new Item.Capacity(
                figures.pounds(CAPACITY), Collections.unmodifiableMap(counts), figures.has(WEIGHTLESS));
    }

    private static Item.Slot slotOf(@Nullable ArmorPiece piece) {
        return switch (piece == null ? ArmorPiece.TORSO : piece) {
            case TORSO -> Item.Slot.ARMOR;
            case HELMET -> Item.Slot.HEAD;
            case GORGET -> Item.Slot.THROAT;
            case PAULDRONS -> Item.Slot.SHOULDERS;
            case BRACERS -> Item.Slot.FOREARMS;
            case GLOVES -> Item.Slot.HANDS;
            case CUISSES -> Item.Slot.THIGHS;
            case GREAVES -> Item.Slot.SHINS;
            case BOOTS -> Item.Slot.FEET;
        };
    }
}
