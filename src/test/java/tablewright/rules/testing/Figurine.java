package tablewright.rules.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Draft;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Protection;
import tablewright.rules.content.Range;
import tablewright.rules.content.Routine;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.Vitals;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.sheet.Pick;

/** Builds a hero or a monster: Medium, every score 10, proficiency +2, 30 hit points and 30 feet unless told. */
public final class Figurine implements Player {
    private final String name;
    private final boolean character;
    private final Map<Ability, Integer> scores = new EnumMap<>(Ability.class);
    private final Map<Ability, Integer> saves = new EnumMap<>(Ability.class);
    private final Map<Skill, Integer> skills = new EnumMap<>(Skill.class);
    private final List<Weapon> weapons = new ArrayList<>();
    private final List<Attack> otherAttacks = new ArrayList<>();
    private final List<Routine> routines = new ArrayList<>();
    private final List<DamageTrait> traits = new ArrayList<>();
    private final Set<Condition> immunities = EnumSet.noneOf(Condition.class);
    private final List<Consumer<Draft>> redrafts = new ArrayList<>();
    private UnaryOperator<Combatant> entrance = UnaryOperator.identity();
    private String id;
    private Size size = Size.MEDIUM;
    private int proficiency = 2;
    private int hitPoints = 30;
    private int speed = 30;
    private int attacksPerAction = 1;
    private Armor armor;
    private List<Shield> shields = List.of();
    private int naturalArmorClass;
    private int armorMagic;
    private int shieldMagic;
    private int otherBonus;
    private boolean sensesUnseen;
    private boolean undiscovered;
    private Vitals vitals;
    private Square square;

    private Figurine(String name, boolean character) {
        this.name = name;
        this.character = character;
        this.id = name.toLowerCase(Locale.ROOT);
    }

    public static Figurine hero(String name) {
        return new Figurine(name, true);
    }

    public static Figurine monster(String name) {
        return new Figurine(name, false);
    }

    /** The name in lower case, unless it was given another. */
    @Override
    public String id() {
        return id;
    }

    public Figurine withId(String newId) {
        return change(() -> id = newId);
    }

    public Figurine score(Ability ability, int score) {
        return change(() -> scores.put(ability, score));
    }

    public Figurine strength(int score) {
        return score(Ability.STR, score);
    }

    public Figurine dexterity(int score) {
        return score(Ability.DEX, score);
    }

    public Figurine save(Ability ability, int wholeBonus) {
        return change(() -> saves.put(ability, wholeBonus));
    }

    public Figurine skill(Skill skill, int wholeBonus) {
        return change(() -> skills.put(skill, wholeBonus));
    }

    public Figurine size(Size newSize) {
        return change(() -> size = newSize);
    }

    public Figurine proficiency(int bonus) {
        return change(() -> proficiency = bonus);
    }

    public Figurine hitPoints(int maximum) {
        return change(() -> hitPoints = maximum);
    }

    public Figurine speed(int feet) {
        return change(() -> speed = feet);
    }

    /** Proficient, and with the better ability for finesse. Weapons are listed before its other attacks. */
    public Figurine wielding(Weapon... more) {
        return change(() -> weapons.addAll(List.of(more)));
    }

    /** A natural melee attack that uses Strength. The bonus and the dice are whole, as in a stat block. */
    public Figurine attack(String attackName, int toHit, Damage... damage) {
        return attack(Attacks.natural(attackName, toHit, Potency.MUNDANE, null, damage));
    }

    public Figurine attack(Attack attack) {
        return change(() -> otherAttacks.add(attack));
    }

    public Figurine touchSpell(String spell, int toHit, Damage... damage) {
        return attack(Attacks.natural(spell, toHit, Potency.SPELL, null, damage));
    }

    public Figurine rangedSpell(String spell, int toHit, Damage... damage) {
        return attack(Attacks.natural(spell, toHit, Potency.SPELL, new Range(120, 120), damage));
    }

    /** Extra Attack: this many, of any that it has. */
    public Figurine attacksPerAction(int count) {
        return change(() -> attacksPerAction = count);
    }

    /** One routine, with a slot for each name. */
    public Figurine multiattack(String... attackNames) {
        return change(() ->
                routines.add(new Routine(Arrays.stream(attackNames).map(Set::of).toList())));
    }

    public Figurine wearing(Armor worn) {
        return change(() -> armor = worn);
    }

    public Figurine carrying(Shield... carried) {
        return change(() -> shields = List.of(carried));
    }

    /** As a stat block lists it, with Dexterity and any shield counted. */
    public Figurine naturalArmor(int armorClass) {
        return change(() -> naturalArmorClass = armorClass);
    }

    public Figurine armorMagic(int bonus) {
        return change(() -> armorMagic = bonus);
    }

    public Figurine shieldMagic(int bonus) {
        return change(() -> shieldMagic = bonus);
    }

    /** From a ring or a spell. */
    public Figurine armorClassBonus(int bonus) {
        return change(() -> otherBonus = bonus);
    }

    public Figurine trait(DamageTrait.Kind kind, DamageType type, DamageTrait.Against against) {
        return change(() -> traits.add(new DamageTrait(kind, type, against)));
    }

    public Figurine trait(DamageTrait.Kind kind, DamageType type) {
        return trait(kind, type, DamageTrait.Against.ANYTHING);
    }

    public Figurine immuneTo(Condition condition) {
        return change(() -> immunities.add(condition));
    }

    public Figurine withBlindsight() {
        return change(() -> sensesUnseen = true);
    }

    public Figurine undiscovered() {
        return change(() -> undiscovered = true);
    }

    /** Surprised, in a group or in a wave. */
    public Figurine entering(UnaryOperator<Combatant> how) {
        return change(() -> entrance = how);
    }

    public Figurine arrivingWith(Vitals carriedOver) {
        return change(() -> vitals = carriedOver);
    }

    /** A scene whose figurines have squares is played on a grid. */
    public Figurine at(int x, int y) {
        return change(() -> square = new Square(x, y));
    }

    /** For the parts of a stat block that have no word of their own here. */
    public Figurine with(Consumer<Draft> redraft) {
        return change(() -> redrafts.add(redraft));
    }

    public Figurine picking(Pick pick, String value) {
        return with(draft -> {
            draft.picks = new HashMap<>(draft.picks);
            draft.picks.put(pick.key(), value);
        });
    }

    public StatBlock statBlock() {
        var abilities = new Abilities(
                score(Ability.STR),
                score(Ability.DEX),
                score(Ability.CON),
                score(Ability.INT),
                score(Ability.WIS),
                score(Ability.CHA));
        var attacks = new ArrayList<Attack>();
        weapons.forEach(weapon -> attacks.add(Attacks.with(weapon, abilities, proficiency)));
        attacks.addAll(otherAttacks);
        var allRoutines = new ArrayList<>(routines);
        if (attacksPerAction > 1) {
            allRoutines.add(Routine.of(
                    attacksPerAction, attacks.stream().map(Attack::name).collect(Collectors.toSet())));
        }
        return new StatBlock(
                        name,
                        character,
                        size,
                        abilities,
                        proficiency,
                        hitPoints,
                        speed,
                        protection(abilities),
                        saves,
                        skills,
                        0,
                        attacks,
                        allRoutines,
                        traits,
                        immunities,
                        sensesUnseen)
                .changed(draft -> redrafts.forEach(it -> it.accept(draft)));
    }

    /** Heroes are the party, and monsters its foes. */
    public Combatant combatant(Ruleset rules) {
        var combatant = new Combatant(id, name, character ? Side.PARTY : Side.FOES, rules.sheet(statBlock()));
        if (square != null) {
            combatant.placeAt(square);
        }
        if (vitals != null) {
            combatant.with(vitals);
        }
        return entrance.apply(undiscovered ? combatant.undiscovered() : combatant);
    }

    private Protection protection(Abilities abilities) {
        int dexterity = abilities.modifier(Ability.DEX);
        int body = armor == null ? 10 + dexterity : armor.baseArmorClass() + armor.dexterityBonus(dexterity);
        int shield = shields.stream().mapToInt(Shield::armorClassBonus).max().orElse(0);
        boolean natural = naturalArmorClass > 0;
        int armorClass = (natural ? naturalArmorClass : body + shield) + armorMagic + shieldMagic + otherBonus;
        return new Protection(armorClass, armor, shields, natural, armorMagic, shieldMagic, otherBonus);
    }

    private int score(Ability ability) {
        return scores.getOrDefault(ability, 10);
    }

    private Figurine change(Runnable change) {
        change.run();
        return this;
    }
}
