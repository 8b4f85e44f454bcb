package tablewright.rules.block;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tablewright.rules.adventuring.HitDice;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.DeedSource;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SpecialAttack;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.GearRules;
import tablewright.rules.sheet.Strike;

/** The add-on: an attack can have its weapon's maneuver, for a bonus action or a hit die. */
final class WeaponManeuvers implements DeedSource, GearRules {
    private static final String RULE = Maneuvering.RULE;

    private final WeaponGroups groups;
    private final Map<WeaponGroup, Maneuvering> byGroup = new EnumMap<>(WeaponGroup.class);

    WeaponManeuvers(Settings settings) {
        groups = new WeaponGroups(settings);
        for (var maneuver : Maneuver.values()) {
            int amount = Maneuver.FIGURES.hasRow(maneuver.key())
                    ? settings.number(Maneuver.FIGURES, maneuver.key(), "amount")
                    : 0;
            byGroup.put(maneuver.group, new Maneuvering(maneuver, amount));
        }
    }

    private Optional<Maneuvering> of(Weapon weapon) {
        return groups.of(weapon).map(byGroup::get);
    }

    private Optional<Maneuvering> of(StatBlock wielder, Strike strike) {
        var weapon = strike.attack().weapon();
        return weapon != null && (!wielder.character() || groups.isProficient(wielder, weapon))
                ? of(weapon)
                : Optional.empty();
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        var prices = prices(actor);
        if (prices.isEmpty()) {
            return List.of();
        }
        String cost = prices.stream().map(Price::words).collect(Collectors.joining(" or "));
        return actor.budget().attacks().next().stream()
                .flatMap(strike -> of(actor.creature(), strike).stream())
                .distinct()
                .flatMap(made -> SpecialAttack.variant(
                        "maneuver-" + made.maneuver().key(),
                        "Maneuver: " + made.maneuver().label(),
                        made.does() + "; for " + cost,
                        actor,
                        fight,
                        strike -> of(actor.creature(), strike).equals(Optional.of(made)),
                        (blow, table) -> pay(made, prices, blow, table))
                        .stream())
                .toList();
    }

    private record Price(String key, String label, String hint, boolean die) implements Choice {
        String words() {
            return label.toLowerCase(Locale.ROOT);
        }
    }

    private static List<Price> prices(Combatant actor) {
        var prices = new ArrayList<Price>();
        if (actor.budget().has(Cost.BONUS_ACTION)) {
            prices.add(new Price("bonus-action", "A bonus action", "", false));
        }
        int left = HitDice.countLeft(actor);
        if (left > 0) {
            prices.add(new Price("hit-die", "A hit die", left + " left", true));
        }
        return prices;
    }

    private static void pay(Maneuvering made, List<Price> prices, Blow blow, Table table) {
        var attacker = blow.attacker();
        String name = made.maneuver().label();
        var price = table.pick(attacker, "maneuver-price", name + ": pay with what?", prices);
        if (price.die()) {
            HitDice.spend(1, attacker);
        } else {
            attacker.budget().spend(Cost.BONUS_ACTION);
        }
        table.tell(Line.Kind.DEED, RULE, "{} spends {} on a maneuver: {}.", attacker, price.words(), name);
        blow.attach(made);
    }

    @Override
    public List<Column> columns(Weapon weapon) {
        return List.of(new Column(
                "Maneuver", of(weapon).map(it -> it.maneuver().label()).orElse(""), true));
    }
}
