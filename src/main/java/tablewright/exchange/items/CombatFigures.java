package tablewright.exchange.items;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.equipment.api.Item;
import tablewright.exchange.text.Amounts;
import tablewright.rules.content.Armor;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.Dice;

/**
 * Reads what a weapon, armor or shield does in a fight.
 *
 * @param fields takes what was read, by the catalog's keys
 * @param unread takes the rest, by label
 */
record CombatFigures(Ware ware, Map<String, String> fields, Map<String, String> unread) {
    private static final int LONGEST = 300;
    private static final Pattern RANGE = Pattern.compile("(\\d{1,4})(?: ?(?:ft\\.?)? ?/ ?(\\d{1,4}))?");
    private static final Pattern RANGE_PROPERTY =
            Pattern.compile("(?i)(?:range|thrown|ammunition)\\W{0,3}" + RANGE.pattern());
    private static final Pattern VERSATILE = Pattern.compile("(?i)versatile\\W{0,3}(\\d{0,2}d\\d{1,3})");
    private static final int LONGEST_REACH = 10;
    private static final int UNARMORED = 10;

    void read(Item.Category category, boolean hasBase) {
        switch (category) {
            case WEAPON -> weapon(hasBase);
            case ARMOR -> armor(hasBase);
            case SHIELD -> shield();
            default -> {}
        }
    }

    /** Some lists give the whole Armor Class, {@code 10 + Dex + 2}, of which the shield's is the last part. */
    private void shield() {
        String written = text(Detail.ARMOR_CLASS);
        int bonus =
                Amounts.number(written.substring(written.lastIndexOf('+') + 1)).orElse(0);
        if (bonus > 0 && bonus < UNARMORED) fields.put("armor-class", Integer.toString(bonus));
        else if (bonus > 0) unread.put(Detail.ARMOR_CLASS.label(), written);
    }

    private void weapon(boolean hasBase) {
        String damage = text(Detail.DAMAGE);
        var dice = Amounts.dice(damage)
                .map(Dice::toString)
                .or(() -> Optional.of(damage.split(" ", 2)[0]).filter(it -> it.matches("[1-9]\\d?")));
        dice.ifPresent(it -> fields.put("damage-dice", it));
        if (dice.isEmpty() && !hasBase) fields.put("damage-dice", "");
        if (dice.isEmpty() && damage.matches(".*[\\p{L}1-9].*")) unread.put(Detail.DAMAGE.label(), damage);
        var type = damageType(damage + " " + text(Detail.DAMAGE_TYPE));
        type.ifPresent(it -> fields.put("damage-type", it.key()));
        if (type.isEmpty() && dice.isPresent() && !hasBase) {
            unread.put(Detail.DAMAGE_TYPE.label(), text(Detail.DAMAGE_TYPE) + " (slashing stands in)");
        }

        String kind = Words.keyed(text(Detail.CATEGORY) + " " + text(Detail.PROPERTIES));
        if (kind.contains("-martial-") || kind.contains("-simple-"))
            fields.put("martial", Boolean.toString(kind.contains("-martial-")));
        var properties = new ArrayList<>(Words.among(Weapon.Property.class, text(Detail.PROPERTIES)));
        boolean ranged = kind.contains("-ranged-") || properties.contains(Weapon.Property.AMMUNITION);
        if ((ranged || properties.contains(Weapon.Property.THROWN)) && !readRange() && !hasBase) {
            unread.put(Detail.RANGE.label(), "shot or thrown, with no range given");
            properties.removeAll(List.of(Weapon.Property.AMMUNITION, Weapon.Property.THROWN));
        } else if (ranged) {
            fields.put("ranged", "true");
        }
        var versatile = VERSATILE.matcher(text(Detail.PROPERTIES));
        if (versatile.find()) {
            fields.put("versatile-dice", versatile.group(1));
        } else if (!hasBase && properties.remove(Weapon.Property.VERSATILE)) {
            unread.put("Versatile", "no dice given for two hands");
        }
        if (!properties.isEmpty())
            fields.put(
                    "properties", properties.stream().map(Weapon.Property::key).collect(Collectors.joining(", ")));
        var others = Stream.of(text(Detail.PROPERTIES).split("[,;]"))
                .map(it -> it.replaceAll("[\\[\\]'\"]", "").strip())
                .filter(it -> it.matches("(?i)(?!martial|simple|range|none)\\p{L}.*")
                        && Words.among(Weapon.Property.class, it).isEmpty())
                .collect(Collectors.joining(", "));
        if (!others.isEmpty()) unread.put(Detail.PROPERTIES.label(), others);
    }

    private static Optional<DamageType> damageType(String text) {
        String spelled = text.replaceFirst("(?i)\\b(?:B|blu[dn]\\w*)\\b", "bludgeoning")
                .replaceFirst("(?i)\\b(?:P|pierc\\w*)\\b", "piercing")
                .replaceFirst("(?i)\\b(?:S|slash\\w*)\\b", "slashing");
        return Words.among(DamageType.class, spelled).stream()
                .min(Comparator.comparing(it -> spelled.toLowerCase(Locale.ROOT).indexOf(it.key())));
    }

    private boolean readRange() {
        for (var range : List.of(RANGE_PROPERTY.matcher(text(Detail.PROPERTIES)), RANGE.matcher(text(Detail.RANGE)))) {
            if (range.find() && (range.group(2) != null || Integer.parseInt(range.group(1)) > LONGEST_REACH)) {
                fields.put("normal-range", range.group(1));
                fields.put("long-range", Objects.requireNonNullElse(range.group(2), range.group(1)));
                return true;
            }
        }
        return false;
    }

    private void armor(boolean hasBase) {
        String armorClass = text(Detail.ARMOR_CLASS);
        Amounts.number(armorClass).ifPresent(it -> fields.put("armor-class", Integer.toString(it)));
        String formula = Words.keyed(armorClass);
        String implied = formula.contains("-max") ? "medium" : formula.contains("-dex") ? "light" : "heavy";
        var weight = Words.among(Armor.Weight.class, text(Detail.CATEGORY)).stream()
                .findFirst()
                .map(Armor.Weight::key);
        if (weight.isPresent() || !hasBase) fields.put("armor-weight", weight.orElse(implied));
        Amounts.number(text(Detail.STRENGTH)).ifPresent(it -> fields.put("standard-strength", Integer.toString(it)));
        if (text(Detail.STEALTH).matches("(?i)dis.*|yes|y|true|1|x")) fields.put("stealth-disadvantage", "true");
    }

    private String text(Detail detail) {
        return Words.line(ware.get(detail), LONGEST, "");
    }
}
