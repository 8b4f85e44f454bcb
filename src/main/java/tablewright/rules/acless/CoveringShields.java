package tablewright.rules.acless;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Size;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.GearRules;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.DefenseRoll;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.ShieldRules;
import tablewright.rules.sheet.Stat;

/** "Shields": cover in place of Armor Class, a Blocking bonus, and the four properties. */
final class CoveringShields implements ShieldRules, Adjustment, Endowment, GearRules {
    static final Ruling LIGHT = new Ruling(
            "acless.light-shields",
            "Blocking with a buckler",
            "The damage is cut by the Dexterity score, as written.",
            "The damage is cut by the Dexterity modifier.");

    static final RuleTable COVER = new RuleTable(
            "acless.shield-cover",
            "Cover from a shield",
            List.of(coverColumn(Size.TINY, "Buckler or wooden shield"), coverColumn(Size.SMALL, "Tower shield")),
            List.of(
                    RuleTable.Row.of("small", "Small or smaller bearer", "three-quarters", "three-quarters"),
                    RuleTable.Row.of("medium", "Medium bearer", "half", "three-quarters"),
                    RuleTable.Row.of("large", "Large bearer", "none", "half"),
                    RuleTable.Row.of("huge", "Huge or larger bearer", "none", "none")));

    private static final int HEAVY_STRENGTH = 13;
    private static final int HEAVY_PENALTY_FEET = 5;

    private final Settings settings;

    CoveringShields(Settings settings) {
        this.settings = settings;
    }

    private static RuleTable.Column coverColumn(Size shield, String name) {
        return RuleTable.Column.oneOf(shield.key(), name, "none", "half", "three-quarters");
    }

    /** Of two shields together, the slower sets the roll, and it is never the Light one. */
    @Override
    public Optional<Blocking> blocking(StatBlock bearer, List<Shield> shields) {
        return shields.stream()
                .map(ShieldType::of)
                .min(Comparator.comparingInt(ShieldType::blockingBonus))
                .map(type -> new Blocking(roll(bearer, type), List.of(), lightCut(bearer), type != ShieldType.BUCKLER));
    }

    private static DefenseRoll roll(StatBlock bearer, ShieldType type) {
        var bonus = Figure.of(type.blockingBonus(), "shield")
                .plus(Ability.STR, bearer)
                .plus(bearer.protection().shieldMagic(), "magic");
        return new DefenseRoll(bonus, type == ShieldType.TOWER && isWeak(bearer) ? "too weak for the shield" : "");
    }

    private Figure lightCut(StatBlock bearer) {
        return settings.isAlternative(LIGHT)
                ? Figure.ZERO.plus(Ability.DEX, bearer)
                : Figure.of(bearer.abilities().dexterity(), "Dexterity score");
    }

    /** A creature always meets the requirements of its own equipment. */
    private static boolean isWeak(StatBlock bearer) {
        return bearer.character() && bearer.abilities().strength() < HEAVY_STRENGTH;
    }

    @Override
    public Figure armorClass(StatBlock bearer, Figure withShield) {
        var protection = bearer.protection();
        return withShield.plus(
                -protection.shieldBonus() - protection.shieldMagic(), "as the shield gives cover instead");
    }

    @Override
    public int speedPenalty(StatBlock bearer) {
        return ShieldType.TOWER.isAmong(bearer.protection().shields()) && isWeak(bearer) ? HEAVY_PENALTY_FEET : 0;
    }

    @Override
    public boolean leavesHandFree(Shield shield) {
        return ShieldType.of(shield) == ShieldType.BUCKLER;
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        return sheet.creature().protection().shields().isEmpty() ? List.of() : List.of(bearing(sheet.creature()));
    }

    @Override
    public List<Stat> stats(Sheet sheet) {
        var shields = sheet.creature().protection().shields();
        if (shields.isEmpty()) {
            return List.of();
        }
        var cover = bearing(sheet.creature()).coverFrom(shields);
        return List.of(new Stat("Shield cover", cover.key(), "against attacks, while the shield is in hand"));
    }

    private ShieldBearing bearing(StatBlock bearer) {
        var row = switch (bearer.size()) {
            case TINY, SMALL -> Size.SMALL;
            case MEDIUM, LARGE -> bearer.size();
            case HUGE, GARGANTUAN -> Size.HUGE;
        };
        return new ShieldBearing(cover(row, Size.TINY), cover(row, Size.SMALL));
    }

    private Cover cover(Size bearer, Size shield) {
        return Keyed.parse(Cover.class, "cover", settings.word(COVER, bearer.key(), shield.key()));
    }

    @Override
    public List<Column> columns(Shield shield) {
        var type = ShieldType.of(shield);
        return List.of(
                new Column("AC", ""),
                new Column("Size", type.size().label()),
                new Column("Blocking", Figure.signed(type.blockingBonus())),
                new Column("Properties", type.properties()));
    }
}
