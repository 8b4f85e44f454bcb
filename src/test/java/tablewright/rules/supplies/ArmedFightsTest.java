package tablewright.rules.supplies;

import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.JAVELIN;
import static tablewright.rules.testing.Gear.LIGHT_CROSSBOW;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.SPEAR;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Size;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.SquareGrid;
import tablewright.rules.testing.FightProperties;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Rack;
import tablewright.rules.testing.RandomCast;

/** Fights with every weapon that has a rule of its own, and with supplies that run out. */
class ArmedFightsTest extends FightProperties {
    private static final List<Weapon> WEAPONS = Stream.concat(
                    Rack.ALL.stream(), Stream.of(LONGBOW, LIGHT_CROSSBOW, JAVELIN, SPEAR))
            .toList();

    @Override
    protected Fight fight(long seed) {
        var random = new SplittableRandom(seed);
        var cast = new RandomCast(random);
        var choices = cast.choices();
        var rules = RuleBook.assemble(seed % 4 == 0 ? choices : choices.with(Topic.WEAPON_PROPERTIES, "revised"));
        var combatants = Stream.of(hero("Ash"), hero("Birch"), monster("Crow"), monster("Dingo"))
                .map(it -> armed(it, cast).combatant(rules))
                .toList();
        combatants.forEach(it -> stock(it, random));
        return new Fight(
                rules, random.nextBoolean() ? new SquareGrid(BattleMap.empty(20, 20)) : Geometry.NO_MAP, combatants);
    }

    private static Figurine armed(Figurine figurine, RandomCast cast) {
        String feat = cast.any(List.of("crossbow-expert", "polearm-master"));
        return figurine.wielding(cast.any(WEAPONS), cast.any(WEAPONS))
                .size(cast.any(List.of(Size.SMALL, Size.MEDIUM, Size.LARGE)))
                .hitPoints(12)
                .attacksPerAction(2)
                .trait(cast.any(DamageTrait.Kind.values()), DamageType.SLASHING)
                .with(draft -> draft.talents = draft.talents.with(feat))
                .with(draft -> draft.picks = Map.of(Packed.KEY, "spyglass,rope-silk-50-feet"));
    }

    private static void stock(Combatant bearer, SplittableRandom random) {
        var supplies = new ArrayList<Supply>(List.of(HealersKit.of("kit", 2)));
        var attack = bearer.creature().attacks().get(0);
        if (attack.weapon().is(Weapon.Property.THROWN)) {
            supplies.add(ThrownWeapons.of("thrown", attack.name(), random.nextInt(3)));
        } else {
            var fits = List.of(attack.weapon().key());
            supplies.add(Ammunition.of("plain", Missile.plain("sling-stone", "Stone", fits), random.nextInt(4)));
            supplies.add(Ammunition.of("silver", new Missile("arrow", "Silver", fits, Potency.SILVERED), 2));
        }
        supplies.forEach(it -> bearer.effects().add(it, Expiry.NEVER));
    }
}
