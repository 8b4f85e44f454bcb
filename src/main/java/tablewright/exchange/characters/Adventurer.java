package tablewright.exchange.characters;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.characters.api.CharacterImports;
import tablewright.characters.api.CharacterImports.ClassLevels;
import tablewright.characters.api.CharacterImports.KnownSpell;
import tablewright.exchange.items.ItemNames;
import tablewright.exchange.items.Words;
import tablewright.rules.build.Build;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.gear.Coin;
import tablewright.rules.wealth.Coins;

/** A character in the words of its file, whatever the format. Its figures are final ones, and not yet checked. */
public final class Adventurer implements Traveler {
    /**
     * So many single pieces, with the weight and cost of one.
     *
     * @param base names the plain weapon or armor that it is made on, or is empty
     * @param id the file's own, or empty; {@code inside} is that of its container
     */
    record Gear(
            String name,
            String base,
            int quantity,
            boolean equipped,
            boolean attuned,
            double pounds,
            double copper,
            String id,
            String inside) {

        Gear(String name, String base, int quantity, boolean equipped, boolean attuned, double pounds, double copper) {
            this(name, base, quantity, equipped, attuned, pounds, copper, "", "");
        }

        Gear placed(String ownId, String containerId) {
            return new Gear(name, base, quantity, equipped, attuned, pounds, copper, ownId, containerId);
        }
    }

    String name = "";
    String race = "";
    Size size = Size.MEDIUM;
    final List<ClassLevels> classes = new ArrayList<>();
    final Map<Ability, Integer> scores = new EnumMap<>(Ability.class);

    /** Without what its gear does to them, where the file tells. */
    final Map<Ability, Integer> unaidedScores = new EnumMap<>(Ability.class);

    int maxHitPoints;
    int speed = 30;
    int initiativeBonus;
    int attacksPerAction = 1;
    int experience;

    /** 0 if its gear decides. */
    int armorClass;

    /** 0 if it has no natural armor. */
    int baseArmorClass;

    final Set<Ability> saves = EnumSet.noneOf(Ability.class);
    final Set<Skill> skills = EnumSet.noneOf(Skill.class);
    final Set<Skill> expertise = EnumSet.noneOf(Skill.class);
    final Set<DamageType> resistances = EnumSet.noneOf(DamageType.class);
    final Set<DamageType> immunities = EnumSet.noneOf(DamageType.class);
    final Set<DamageType> vulnerabilities = EnumSet.noneOf(DamageType.class);

    /** {@code simple}, {@code martial} or a weapon's name. */
    final Set<String> weapons = new TreeSet<>();

    final List<Build.Note> features = new ArrayList<>();
    final List<KnownSpell> spells = new ArrayList<>();
    final List<Gear> gear = new ArrayList<>();
    final Map<String, String> notes = new LinkedHashMap<>();
    final List<String> remarks = new ArrayList<>();

    @Nullable
    Coins coins;

    @Override
    public String name() {
        return Words.line(name, 60, "Unnamed character");
    }

    @Override
    public String summary() {
        return (Words.line(race, 60, "") + " " + classLine()).strip();
    }

    @Override
    public CharacterImports.Arrival arrival(ItemNames names, List<String> toCheck) {
        return Arrivals.of(this, names, toCheck);
    }

    @Override
    public Map<String, String> fields() {
        return Corrections.shown(this);
    }

    @Override
    public void correct(UnaryOperator<String> typed) {
        Corrections.apply(this, typed);
    }

    @Override
    public List<ClassLevels> classes() {
        return classes;
    }

    /** {@code Fighter 12 / Wizard 8} */
    String classLine() {
        return classes.stream()
                .map(it -> (it.name() + " " + it.level()).strip())
                .collect(Collectors.joining(" / "));
    }

    int level() {
        return classes.stream().mapToInt(ClassLevels::level).sum();
    }

    int modifier(Ability ability) {
        return Abilities.modifierOf(scores.getOrDefault(ability, 10));
    }

    /** Levels past the twentieth are left out. */
    void takeClass(String className, String subclass, int levels) {
        int taken = Math.min(Math.max(1, levels), Build.HIGHEST_LEVEL - level());
        if (taken < levels) remarks.add("Levels past the 20th are left out.");
        if (taken > 0) classes.add(new ClassLevels(Words.line(className, 40, ""), Words.line(subclass, 60, ""), taken));
    }

    void addFeature(String title, String text, int uses, boolean shortRest) {
        String line = Words.line(title, 60, "");
        if (!line.isEmpty())
            features.add(
                    new Build.Note(line, Words.paragraphs(text, 2000), Math.max(0, Math.min(uses, 99)), shortRest));
    }

    void addSpell(String title, String className, boolean prepared) {
        spells.add(new KnownSpell(Words.line(title, 60, "?"), className, prepared));
    }

    void addNote(String heading, String text) {
        if (!text.isBlank())
            notes.merge(
                    heading, text.strip(), (first, second) -> first.length() > 5000 ? first : first + ", " + second);
    }

    /** From the count of each coin, by its key. */
    void setCoins(ToIntFunction<String> count) {
        coins = Stream.of(Coin.values())
                .map(coin -> Coins.of(Math.max(0, Math.min(count.applyAsInt(coin.key()), 10_000_000)), coin))
                .reduce(Coins.NONE, Coins::plus);
    }
}
