package tablewright.rules.testing;

import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Size;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.fight.geometry.SquareGrid;
import tablewright.rules.fight.geometry.Terrain;

/** Rules, combatants and maps drawn from a generator, the odd corners included. */
public final class RandomCast {
    private static final int MAP_SIDE = 20;
    private static final List<String> DICE =
            List.of("1", "1d2", "1d4-3", "1d6+2", "2d8+4", "2d6kh1", "1d10-1d4", "8d6");

    private final RandomGenerator random;

    public RandomCast(RandomGenerator random) {
        this.random = random;
    }

    /** Any that do not clash. */
    public RuleChoices choices() {
        var choices = new RuleChoices(Map.of());
        for (var topic : RuleBook.topics()) {
            choices = choices.with(topic, any(RuleBook.options(topic)).key());
        }
        for (var addOn : RuleBook.addOns()) {
            choices = choices.withAddOn(addOn.key(), random.nextBoolean());
        }
        for (var ruling : RuleBook.rulings()) {
            choices = choices.with(ruling, random.nextInt(4) == 0);
        }
        for (int edits = random.nextInt(10); edits > 0; edits--) {
            var cell = any(any(RuleBook.tables()).cells());
            var column = cell.column();
            choices = choices.with(
                    cell,
                    column.words().isEmpty()
                            ? Integer.toString(random.nextInt(column.least(), column.most() + 1))
                            : any(column.words()));
        }
        return RuleBook.clashes(choices).isEmpty() ? choices : choices();
    }

    /** Random rules, on a random map or none, for random figurines and these creatures on either side. */
    public Fight fight(RuleChoices choices, List<StatBlock> creatures) {
        var rules = RuleBook.assemble(choices);
        var combatants = new ArrayList<Combatant>();
        figurines().stream()
                .limit(creatures.isEmpty() ? Long.MAX_VALUE : 3)
                .forEach(it -> combatants.add(it.combatant(rules)));
        for (var creature : creatures) {
            int number = combatants.size();
            var side = random.nextInt(3) == 0 ? Side.PARTY : Side.FOES;
            var combatant = new Combatant("creature" + number, "Creature" + number, side, rules.sheet(creature));
            combatants.add(random.nextInt(5) == 0 ? combatant.undiscovered() : combatant);
        }
        for (var combatant : combatants.subList(2, combatants.size())) {
            sometimes(() -> any(List.<Runnable>of(
                            combatant::surprised, () -> combatant.waitingFor(2), () -> combatant.inGroup("group")))
                    .run());
        }
        return new Fight(rules, random.nextBoolean() ? new SquareGrid(map()) : Geometry.NO_MAP, combatants);
    }

    /** Two to six, with both sides present. No name is part of another. */
    private List<Figurine> figurines() {
        var figurines = new ArrayList<Figurine>();
        for (int i = 0, count = random.nextInt(2, 7); i < count; i++) {
            boolean character = i == 0 || (i > 1 && random.nextBoolean());
            var figurine = character ? hero("Hero" + i) : monster("Monster" + i);
            if (!character && random.nextInt(3) == 0) {
                figurine.undiscovered();
            }
            var size = random.nextBoolean() ? Size.MEDIUM : any(Size.values());
            figurines.add(armed(shaped(figurine.size(size))));
        }
        return figurines;
    }

    private BattleMap map() {
        var squares = Stream.generate(this::square)
                .limit(random.nextInt(40))
                .distinct()
                .toList();
        int third = squares.size() / 3;
        return new BattleMap(
                MAP_SIDE,
                MAP_SIDE,
                squares.subList(0, third),
                squares.subList(third, 2 * third).stream()
                        .map(it -> new BattleMap.Patch(it, Set.of(any(Terrain.values()))))
                        .toList(),
                squares.subList(2 * third, squares.size()).stream()
                        .map(it -> new BattleMap.Obstacle(it, any(List.of(Cover.HALF, Cover.THREE_QUARTERS))))
                        .toList());
    }

    public Square square() {
        return new Square(random.nextInt(MAP_SIDE), random.nextInt(MAP_SIDE));
    }

    public Damage damage() {
        return Damage.of(any(DICE), random.nextBoolean() ? DamageType.SLASHING : any(DamageType.values()));
    }

    public SaveEffect saveEffect() {
        return new SaveEffect(
                "Blast",
                any(Ability.values()),
                random.nextInt(5, 25),
                random.nextInt(4) == 0 ? null : damage(),
                random.nextBoolean(),
                random.nextInt(4) == 0 ? any(Condition.values()) : null,
                random.nextBoolean(),
                any(Potency.values()));
    }

    public <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    public <T> T any(T[] options) {
        return any(List.of(options));
    }

    private Figurine shaped(Figurine figurine) {
        for (var ability : Ability.values()) {
            figurine.score(ability, random.nextInt(1, 25));
        }
        figurine.hitPoints(random.nextInt(1, 60)).speed(any(List.of(0, 5, 25, 30, 30, 60)));
        sometimes(() ->
                figurine.trait(any(DamageTrait.Kind.values()), DamageType.SLASHING, any(DamageTrait.Against.values())));
        sometimes(() -> figurine.immuneTo(random.nextBoolean() ? PRONE : any(Condition.values())));
        sometimes(figurine::withBlindsight);
        return random.nextBoolean() ? figurine.wearing(any(Gear.ARMORS)) : figurine.naturalArmor(random.nextInt(20));
    }

    private Figurine armed(Figurine figurine) {
        figurine.carrying(Stream.generate(() -> any(Gear.SHIELDS))
                .limit(any(List.of(0, 0, 1, 1, 2)))
                .toArray(Shield[]::new));
        for (int left = random.nextInt(4); left > 0; left--) {
            figurine.wielding(random.nextInt(4) == 0 ? Gear.DAGGER : any(Gear.WEAPONS));
        }
        sometimes(() ->
                figurine.attack("Claw", random.nextInt(12), damage(), damage()).multiattack("Claw", "Claw"));
        sometimes(() -> figurine.attack("Grab", 5));
        sometimes(() -> figurine.attack(Attack.UNARMED, 4, damage()));
        sometimes(() -> figurine.rangedSpell("Bolt", 6, damage()));
        sometimes(() -> figurine.touchSpell("Touch", 6, damage()));
        return figurine.attacksPerAction(random.nextInt(1, 4));
    }

    private void sometimes(Runnable change) {
        if (random.nextInt(4) == 0) {
            change.run();
        }
    }
}
