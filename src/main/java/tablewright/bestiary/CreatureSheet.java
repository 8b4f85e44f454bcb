package tablewright.bestiary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.bestiary.api.Creature;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Routine;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/** A creature under one campaign's rules, worded as a stat block. */
public record CreatureSheet(Creature creature, Sheet sheet) {

    public record Score(String ability, int score, String modifier) {}

    public record StrikeLine(String name, String kind, List<Stat> stats, String distance, String damage, String note) {}

    /** {@code Small humanoid (goblinoid)} */
    public String sizeAndType() {
        return block().size().label() + " " + creature.type();
    }

    public String path() {
        return "/creatures/" + creature.key();
    }

    /** Defenses, hit points, speed and initiative. */
    public List<Stat> vitals() {
        var lines = defenses();
        lines.add(new Stat("Hit Points", sheet.maxHitPoints() + " (" + creature.hitDice() + ")", ""));
        lines.add(new Stat(
                "Speed",
                creature.profile().speeds(),
                "fights use " + sheet.speed().value() + " ft."));
        lines.add(Stat.bonus("Initiative", sheet.initiative()));
        return lines;
    }

    /** Armor that only sets the number to beat follows it, as in print. Armor that does more gets its own line. */
    private List<Stat> defenses() {
        var lines = new ArrayList<>(sheet.defenseStats());
        var armor = creature.profile().armor();
        if (!sheet.rules().armor().reductionScope().isEmpty()) {
            var original = "AC " + block().protection().armorClass() + " in plain 5e";
            lines.add(1, new Stat("Protection", armor.isEmpty() ? "none" : armor, original));
        } else if (!armor.isEmpty()) {
            var toBeat = lines.get(0);
            lines.set(0, new Stat(toBeat.label(), toBeat.value() + " (" + armor + ")", toBeat.explanation()));
        }
        return lines;
    }

    public List<Score> scores() {
        return Arrays.stream(Ability.values())
                .map(ability -> new Score(
                        ability.name(), block().abilities().score(ability), Figure.signed(block().modifier(ability))))
                .toList();
    }

    /** The lines between the ability scores and the traits, without those that it lacks. */
    public List<Stat> details() {
        return Stream.of(
                        line(
                                "Saving Throws",
                                listed(
                                        block().saves().keySet(),
                                        it -> it.name() + " " + sheet.save(it).signed())),
                        line(
                                "Skills",
                                listed(
                                        block().skills().keySet(),
                                        it -> it.label() + " " + sheet.skill(it).signed())),
                        line("Damage Vulnerabilities", damageTraits(DamageTrait.Kind.VULNERABILITY)),
                        line("Damage Resistances", damageTraits(DamageTrait.Kind.RESISTANCE)),
                        line("Damage Immunities", damageTraits(DamageTrait.Kind.IMMUNITY)),
                        line("Condition Immunities", listed(block().conditionImmunities(), Condition::key)),
                        line("Senses", creature.profile().senses()),
                        line("Languages", creature.profile().languages()),
                        line("Challenge", String.format(Locale.US, "%s (%,d XP)", creature.challenge(), creature.xp())),
                        line("Proficiency Bonus", Figure.signed(block().proficiencyBonus())))
                .filter(line -> !line.value().isEmpty())
                .toList();
    }

    /** One for each routine: {@code Bite + 2 × Claw}. */
    public List<String> multiattack() {
        return block().routines().stream().map(this::routine).toList();
    }

    public List<StrikeLine> strikes() {
        return sheet.strikes().stream().map(this::strike).toList();
    }

    private StrikeLine strike(Strike strike) {
        var attack = strike.attack();
        var stats = new ArrayList<>(sheet.strikeStats(strike));
        stats.add(Stat.bonus("To hit", strike.toHit()));
        var source = attack.isSpell() ? "spell" : attack.potency().isMagical() ? "magic weapon" : "weapon";
        return new StrikeLine(
                strike.name(),
                (strike.isRanged() ? "Ranged " : "Melee ") + source,
                stats,
                strike.isRanged() ? "range " + attack.range() : "reach " + attack.reach() + " ft.",
                strike.damageText(),
                attack.note());
    }

    private String routine(Routine routine) {
        var counts = routine.slots().stream()
                .collect(Collectors.groupingBy(this::choice, LinkedHashMap::new, Collectors.counting()));
        var text = new StringJoiner(" + ");
        counts.forEach((choice, count) -> text.add(count == 1 ? choice : count + " × " + choice));
        return text.toString();
    }

    private String choice(Set<String> slot) {
        var names = block().attacks().stream()
                .map(Attack::name)
                .filter(slot::contains)
                .toList();
        return names.size() == 1 ? names.get(0) : "(" + String.join(" or ", names) + ")";
    }

    private String damageTraits(DamageTrait.Kind kind) {
        var bySource = block().damageTraits().stream()
                .filter(trait -> trait.kind() == kind)
                .collect(Collectors.groupingBy(
                        DamageTrait::against, TreeMap::new, Collectors.mapping(DamageTrait::type, Collectors.toSet())));
        var text = new StringJoiner("; ");
        bySource.forEach((against, types) -> {
            boolean everyType = EnumSet.complementOf(EnumSet.copyOf(types)).equals(Set.of(DamageType.UNTYPED));
            text.add((everyType ? "all damage" : listed(types, DamageType::key)) + from(against));
        });
        return text.toString();
    }

    private static String from(DamageTrait.Against against) {
        return switch (against) {
            case ANYTHING -> "";
            case NONMAGICAL -> " from nonmagical attacks";
            case NONMAGICAL_UNLESS_SILVERED -> " from nonmagical attacks, unless silvered";
            case NONMAGICAL_UNLESS_ADAMANTINE -> " from nonmagical attacks, unless adamantine";
            case MAGIC_WEAPONS -> " from magic weapons";
            case SPELLS -> " from spells";
        };
    }

    private static <E extends Enum<E>> String listed(Set<E> constants, Function<E, String> wording) {
        return constants.stream().sorted().map(wording).collect(Collectors.joining(", "));
    }

    private static Stat line(String label, String value) {
        return new Stat(label, value, "");
    }

    private StatBlock block() {
        return creature.statBlock();
    }
}
