package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.Dice;
import tablewright.rules.estimates.Incoming;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Reduction;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Overrides;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** "Parry": with one or all wielded weapons, or with bare hands ({@code weapons} is empty). */
record Parry(List<Strike> weapons, Figure speed, Reduction reduction) implements GuardDefense {
    static final String KEY = "parry";

    /** All the weapons together come first, so that "always parry" uses them. A creature needs a weapon. */
    static List<Parry> open(Combatant defender) {
        var sheet = defender.sheet();
        var held = defender.hands().weapons();
        var weapons = held.stream().filter(Parry::canUse).toList();
        boolean mounted = Speeds.isMounted(defender);
        var parries = new ArrayList<Parry>();
        if (weapons.size() > 1) {
            parries.add(with(sheet, weapons, held, mounted));
        }
        weapons.forEach(weapon -> parries.add(with(sheet, List.of(weapon), held, mounted)));
        if (weapons.isEmpty()
                && defender.creature().character()
                && defender.hands().hasFreeHand()) {
            parries.add(bareHanded(sheet));
        }
        var now = Drills.reductionNow(defender);
        parries.replaceAll(it -> it.plus(Figure.ZERO, now));
        return parries;
    }

    static boolean canUse(Strike strike) {
        return strike.hands() > 0
                && !strike.isRanged()
                && strike.mode() != Strike.Mode.OFF_HAND
                && !strike.damage().isEmpty();
    }

    /** The slowest weapon sets the speed, and only its finesse counts. */
    static Parry with(Sheet sheet, List<Strike> weapons, List<Strike> held, boolean mounted) {
        ToIntFunction<Strike> rating = it -> Speeds.rating(sheet, it) + (mounted ? Speeds.gainInTheSaddle(it) : 0);
        var wielder = sheet.creature();
        int slowest = weapons.stream().mapToInt(rating).min().orElseThrow();
        boolean finesse =
                weapons.stream().anyMatch(it -> rating.applyAsInt(it) == slowest && it.is(Weapon.Property.FINESSE));
        var speed = Figure.of(slowest, "weapon speed").plus(Speeds.ability(wielder, finesse), wielder);
        boolean summed = weapons.size() > 1 && Drills.of(sheet).has(Drill.Perk.SUMS_PARRY_DICE);
        var reduction = reduction(sheet, weapons);
        var parry = new Parry(weapons, speed, summed ? addedUp(reduction) : reduction).drilled(sheet, held);
        return weapons.size() == 1 && wielder.character()
                ? new Parry(weapons, Overrides.of(wielder, overrideKey(weapons.get(0)), parry.speed), parry.reduction)
                : parry;
    }

    static String overrideKey(Strike weapon) {
        return KEY + "-" + weapon.name();
    }

    private static Reduction addedUp(Reduction each) {
        var terms = each.dice().stream().flatMap(it -> it.terms().stream()).toList();
        int bonus = each.dice().stream().mapToInt(Dice::bonus).max().orElse(0);
        return new Reduction(List.of(new Dice(terms, bonus)), each.bonus());
    }

    private Parry drilled(Sheet sheet, List<Strike> held) {
        var drills = Drills.of(sheet);
        var means = new Drill.Means(Drill.Means.Kind.PARRY, weapons, held);
        return plus(
                drills.sum(it -> it.defenseSpeed(sheet.creature(), means)),
                drills.sum(it -> it.reduction(sheet.creature(), means)));
    }

    private Parry plus(Figure quicker, Figure stronger) {
        return new Parry(
                weapons,
                speed.plus(quicker),
                new Reduction(reduction.dice(), reduction.bonus().plus(stronger)));
    }

    /** Each weapon adds Strength, or Dexterity where the campaign lets finesse do that. */
    private static Reduction reduction(Sheet sheet, List<Strike> weapons) {
        var wielder = sheet.creature();
        boolean nimble = Readings.of(sheet).parriesWithDexterity();
        Function<Strike, Ability> ability = it -> Speeds.ability(wielder, nimble && it.is(Weapon.Property.FINESSE));
        var shared = weapons.stream().map(ability).allMatch(Ability.DEX::equals) ? Ability.DEX : Ability.STR;
        var dice = weapons.stream()
                .map(it -> ownDice(it).plus(wielder.modifier(ability.apply(it)) - wielder.modifier(shared)))
                .toList();
        return new Reduction(dice, Figure.ZERO.plus(shared, wielder));
    }

    /** Bare hands turn 1, or the die of an unarmed strike that has one. */
    private static Parry bareHanded(Sheet sheet) {
        var dice = sheet.strikes().stream()
                .filter(it -> it.attack().isUnarmed() && !it.damage().isEmpty())
                .map(Parry::ownDice)
                .filter(it -> !it.terms().isEmpty())
                .findFirst()
                .orElse(Dice.flat(1));
        var speed = Figure.of(Speeds.BARE_HANDS, "bare hands").plus(Ability.STR, sheet.creature());
        return new Parry(
                        List.of(), speed, new Reduction(List.of(dice), Figure.ZERO.plus(Ability.STR, sheet.creature())))
                .drilled(sheet, List.of());
    }

    /** Without the ability modifier or any magic bonus. */
    private static Dice ownDice(Strike weapon) {
        return weapon.damage().get(0).dice().withBonus(0);
    }

    @Override
    public String key() {
        return weapons.stream().map(it -> "-" + it.attackIndex()).collect(Collectors.joining("", KEY, ""));
    }

    @Override
    public String standingKey() {
        return KEY;
    }

    @Override
    public String label() {
        return weapons.isEmpty()
                ? "Parry with bare hands"
                : weapons.stream().map(Strike::name).collect(Collectors.joining(" and ", "Parry with ", ""));
    }

    @Override
    public String turned() {
        return reduction.text();
    }

    @Override
    public void succeed(Blow blow, Table table) {
        blow.strikeThrough((harm, at) -> stops(harm, blow.target(), at), table);
    }

    private boolean stops(Harm harm, Combatant defender, Table table) {
        var dice = weapons.size() == 1 ? Drills.of(defender).parryDice(weapons.get(0), table) : table;
        reduction.cut(harm, defender, "speed.parry.reduction", "parry", dice);
        if (harm.total() > 0) {
            return false;
        }
        table.tell("speed.parry.zero", "{} parries it all: the attack counts as a miss.", defender);
        return true;
    }

    /** Bare hands cannot be disarmed. */
    @Override
    public List<Overpower> overpowers() {
        return Lists.concat(List.of(new Shove()), Lists.map(weapons, Disarm::new));
    }

    @Override
    public double letsThrough(Incoming attack) {
        return attack.rolled(0, reduction);
    }
}
