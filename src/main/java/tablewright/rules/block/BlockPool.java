package tablewright.rules.block;

import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.rules.build.Learned;
import tablewright.rules.build.Proficiency;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.features.Modifiers;
import tablewright.rules.features.Pools;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.GearRules;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.ArmorTraining;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Overrides;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/** "Combat changes": who has block points, how many, and what their check is. */
final class BlockPool implements Endowment, Adjustment, ByHand, Pools, Ruleset.Asking, GearRules {
    private static final String BY_THE_RULES = "usual";
    private static final String AS_A_CHARACTER = "as-a-character";
    private static final int MOST_GIVEN = 10;
    private static final int MOST_TEMPORARY_BY_HAND = 3;
    private static final String POINTS = "block-points";
    private static final String CHECK = "block-check";
    private static final int DC_BASE = 8;

    static final Pick GIVEN = new Pick(
            "block.points",
            "Block points",
            "A number replaces what Dexterity, armor and shield would give.",
            Stream.concat(
                            Stream.of(
                                    new Pick.Value(BY_THE_RULES, "As the campaign rules"),
                                    new Pick.Value(AS_A_CHARACTER, "From Dexterity, armor and shield")),
                            IntStream.rangeClosed(0, MOST_GIVEN)
                                    .mapToObj(Integer::toString)
                                    .map(it -> new Pick.Value(it, it)))
                    .toList(),
            Pick.Whose.CREATURES);

    static final Pick PROFICIENT = new Pick(
            "block.proficient",
            "Proficient with armor or shield",
            "With what is worn or carried. It adds the proficiency bonus to block checks. It does not count where armor goes by Strength.",
            List.of(new Pick.Value("yes", "Yes"), new Pick.Value("no", "No")),
            Pick.Whose.CHARACTERS);

    private final GearPoints gear;
    private final boolean needsCheck;
    private final boolean showsHints;
    private final boolean needsLongRest;
    private final boolean forEveryCreature;

    BlockPool(Settings settings) {
        this.gear = new GearPoints(settings);
        this.needsCheck = !settings.isAlternative(BlockRules.NO_CHECK);
        this.showsHints = !settings.isAlternative(BlockRules.HINTS);
        this.needsLongRest = settings.isAlternative(BlockRules.LONG_REST_ONLY);
        this.forEveryCreature = settings.isAlternative(BlockRules.EVERY_CREATURE);
    }

    /** A listed bonus to hit is the ability, the proficiency bonus and any magic. */
    static Figure difficulty(StatBlock attacker, Strike strike) {
        var usual = Figure.of(DC_BASE, "base").plus(strike.attack().toHit(), "to hit");
        return attacker.character() ? Overrides.of(attacker, overrideKey(strike), usual) : usual;
    }

    private static String overrideKey(Strike strike) {
        return "block-dc-" + strike.name();
    }

    static int difficulty(Blow blow) {
        return difficulty(blow.attacker().creature(), blow.strike())
                        .plus(Modifiers.adjustment(blow.attacker(), "block-dc"))
                        .value()
                + Maneuvering.addedDifficulty(blow);
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        return hasPool(sheet.creature()) ? List.of(blocker(sheet)) : List.of();
    }

    Blocker blocker(Sheet sheet) {
        var creature = sheet.creature();
        var protection = creature.protection();
        var ability =
                gear.allowsStrength(protection) ? creature.abilities().best(Ability.DEX, Ability.STR) : Ability.DEX;
        boolean trained = isTrained(sheet);
        var bonus = Overrides.of(
                creature, CHECK, sheet.check(ability).plus(trained ? creature.proficiencyBonus() : 0, "proficiency"));
        return new Blocker(
                full(creature),
                isCounted(creature) ? 0 : gear.floor(protection),
                ability,
                bonus,
                needsCheck,
                showsHints);
    }

    /** With any armor or shield that it has on. */
    private static boolean isTrained(Sheet sheet) {
        var creature = sheet.creature();
        var protection = creature.protection();
        var byStrength = ArmorTraining.of(sheet.rules());
        BiPredicate<String, Integer> knows = (kind, strength) -> byStrength
                .map(it -> it.covers(creature, strength))
                .orElseGet(() -> Learned.has(creature, Proficiency.Kind.ARMOR, kind)
                        || (!Learned.isBuilt(creature)
                                && PROFICIENT.of(creature).equals("yes")));
        var armor = protection.armor();
        return (armor != null && knows.test(armor.weight().key(), armor.strength()))
                || protection.shields().stream().anyMatch(it -> knows.test("shields", it.strength()));
    }

    private boolean hasPool(StatBlock creature) {
        return creature.character() || forEveryCreature || !GIVEN.of(creature).equals(BY_THE_RULES);
    }

    private static boolean isCounted(StatBlock creature) {
        return !Set.of(BY_THE_RULES, AS_A_CHARACTER).contains(GIVEN.of(creature));
    }

    /** Points that were set by hand are all its own. */
    private BlockPoints full(StatBlock creature) {
        var usual = workedOut(creature);
        int set = Overrides.of(creature, POINTS, Figure.of(usual.total(), "")).value();
        return set == usual.total() ? usual : new BlockPoints(Math.max(0, set), 0, 0, needsLongRest);
    }

    private BlockPoints workedOut(StatBlock creature) {
        if (isCounted(creature)) {
            return new BlockPoints(Integer.parseInt(GIVEN.of(creature)), 0, 0, needsLongRest);
        }
        var protection = creature.protection();
        return new BlockPoints(
                Math.max(0, creature.modifier(Ability.DEX)),
                gear.ofShield(protection),
                gear.ofArmor(protection),
                needsLongRest);
    }

    @Override
    public List<Stat> stats(Sheet sheet) {
        if (!hasPool(sheet.creature())) {
            return List.of();
        }
        var blocker = blocker(sheet);
        var full = workedOut(sheet.creature());
        var points = Figure.of(full.own(), isCounted(sheet.creature()) ? "given by the DM" : "DEX")
                .plus(full.shield(), "shield")
                .plus(full.armor(), "armor");
        return List.of(
                Stat.number("Block points", Overrides.of(sheet.creature(), POINTS, points))
                        .overridableAs(POINTS),
                Stat.bonus("Block check", blocker.bonus()).overridableAs(CHECK));
    }

    @Override
    public List<Stat> strikeStats(Sheet sheet, Strike strike) {
        return Blocker.canNegate(strike.damage())
                ? List.of(Stat.number("Block DC", difficulty(sheet.creature(), strike))
                        .overridableAs(overrideKey(strike)))
                : List.of();
    }

    @Override
    public List<Pick> picks() {
        return List.of(GIVEN, PROFICIENT);
    }

    @Override
    public List<Deed> deedsByHand(Combatant target, Fight fight) {
        return IntStream.rangeClosed(1, MOST_TEMPORARY_BY_HAND)
                .<Deed>mapToObj(points -> new SimpleDeed(
                        "temporary-block-" + points,
                        "Give " + points + " temporary block",
                        "for an hour",
                        Cost.NOTHING,
                        (bearer, in, table) -> TemporaryBlock.grant(points, bearer, table)))
                .toList();
    }

    @Override
    public boolean grant(String pool, Combatant target, int amount, Fight fight, Table table) {
        boolean isOurs = pool.equals("temporary-block");
        if (isOurs) {
            TemporaryBlock.grant(amount, target, table);
        }
        return isOurs;
    }

    @Override
    public List<StandingChoice> standingChoices() {
        return List.of(SpendBlock.STANDING);
    }

    @Override
    public List<Column> columns(Armor armor) {
        return List.of(
                new Column("Block points", Integer.toString(gear.figure(armor, "points")), true),
                Column.unlessZero("At least, at initiative", gear.figure(armor, "floor"), true));
    }

    @Override
    public List<Column> columns(Shield shield) {
        return List.of(new Column("Block points", gear.points(shield) + (gear.isHeavy(shield) ? ", heavy" : ""), true));
    }
}
