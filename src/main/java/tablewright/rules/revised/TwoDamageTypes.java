package tablewright.rules.revised;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** "Martial Weapons": a melee one has two damage types, and each attack deals one of them. */
record TwoDamageTypes(Map<String, List<DamageType>> byWeapon) implements Hooks {
    private static final String RULE = "revised.weapon.damage-types";
    private static final String[] PHYSICAL = {"bludgeoning", "cleaving", "piercing", "slashing"};

    static final StandingChoice STANDING = new StandingChoice(
            "damage-type",
            "A martial weapon's damage type",
            List.of(
                    new StandingChoice.Setting(StandingChoice.BOT, "Whichever hurts more"),
                    new StandingChoice.Setting(StandingChoice.ASK, "Ask when it matters")),
            StandingChoice.BOT,
            StandingChoice.BOT);

    static final RuleTable TABLE = new RuleTable(
            "revised.damage-types",
            "Damage types of martial weapons",
            List.of(
                    RuleTable.Column.oneOf("first", "First", PHYSICAL),
                    RuleTable.Column.oneOf("second", "Second", PHYSICAL)),
            Stream.of(
                            rows(
                                    "slashing",
                                    "piercing",
                                    "Glaive",
                                    "Greatsword",
                                    "Longsword",
                                    "Rapier",
                                    "Scimitar",
                                    "Shortsword"),
                            rows("cleaving", "bludgeoning", "Battleaxe", "Greataxe"),
                            rows("cleaving", "piercing", "Halberd"),
                            rows(
                                    "bludgeoning",
                                    "piercing",
                                    "Flail",
                                    "Lance",
                                    "Maul",
                                    "Morningstar",
                                    "Pike",
                                    "Trident",
                                    "War pick",
                                    "Warhammer"),
                            rows("slashing", "bludgeoning", "Whip"))
                    .flatMap(Function.identity())
                    .sorted(Comparator.comparing(RuleTable.Row::name))
                    .toList());

    private static Stream<RuleTable.Row> rows(String first, String second, String... weapons) {
        return Stream.of(weapons)
                .map(name -> RuleTable.Row.of(name.toLowerCase(Locale.ROOT).replace(' ', '-'), name, first, second));
    }

    static TwoDamageTypes under(Settings settings) {
        return new TwoDamageTypes(TABLE.rows().stream()
                .collect(Collectors.toMap(
                        RuleTable.Row::key,
                        row -> TABLE.cellsOf(row).stream()
                                .map(cell ->
                                        DamageType.valueOf(settings.value(cell).toUpperCase(Locale.ROOT)))
                                .distinct()
                                .toList())));
    }

    /** Empty for a weapon that has only its own. */
    List<DamageType> of(Weapon weapon) {
        var made = weapon.make().damageTypes();
        return made.isEmpty() && weapon.martial() ? byWeapon.getOrDefault(weapon.key(), List.of()) : made;
    }

    /** A weapon that deals fire or radiant damage in place of its own has no choice to make. */
    List<DamageType> of(Strike strike) {
        var weapon = strike.attack().weapon();
        return weapon == null
                        || strike.damage().isEmpty()
                        || !strike.damage().get(0).type().isPhysical()
                ? List.of()
                : of(weapon);
    }

    /** The strike, dealing its listed type if that is one of the two, and otherwise the first. */
    Strike usual(Strike strike) {
        var types = of(strike);
        return types.isEmpty() || types.contains(strike.damage().get(0).type())
                ? strike
                : strike.dealing(it -> as(types.get(0), it));
    }

    static String inWords(List<DamageType> types) {
        return types.stream().map(DamageType::key).collect(Collectors.joining(" or "));
    }

    private static Damage as(DamageType type, Damage damage) {
        return new Damage(damage.dice(), type, damage.unblockable());
    }

    /** Nobody is asked unless the target takes the types differently. */
    @Override
    public void attacking(Blow blow, Table table) {
        if (blow.target().creature().damageTraits().isEmpty()) {
            return;
        }
        var types = of(blow.strike());
        if (types.stream().mapToDouble(it -> share(it, blow)).distinct().count() < 2) {
            return;
        }
        var bestFirst = types.stream()
                .sorted(Comparator.comparingDouble(it -> -share(it, blow)))
                .map(it -> new Labeled<>(it.key(), it.label(), it))
                .toList();
        var type = table.pick(blow.attacker(), STANDING.kind(), "Which damage type?", bestFirst)
                .value();
        if (type != blow.strike().damage().get(0).type()) {
            blow.setDamage(Strike.withFirst(blow.damage(), it -> as(type, it)));
            table.tell(RULE, "{} strikes for {} damage.", blow.attacker(), type.key());
        }
    }

    /** How much of such damage the target would take. */
    private static double share(DamageType type, Blow blow) {
        return blow.target().creature().damageTraits().stream()
                .filter(it -> type.countsAs(it.type())
                        && it.against().covers(blow.strike().attack().potency()))
                .map(DamageTrait::kind)
                .distinct()
                .mapToDouble(kind -> switch (kind) {
                    case RESISTANCE -> 0.5;
                    case IMMUNITY -> 0;
                    case VULNERABILITY -> 2;
                })
                .reduce(1, (a, b) -> a * b);
    }
}
