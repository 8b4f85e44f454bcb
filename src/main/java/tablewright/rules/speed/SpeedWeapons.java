package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.Columns;
import tablewright.rules.gear.GearRules;
import tablewright.rules.gear.ShootingAid;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/** The weapon properties option: what Two-Handed, Heavy, Loading and Supportable do. */
final class SpeedWeapons implements Endowment, Adjustment, GearRules, Ruleset.Asking {
    private final List<PropertyUse> uses;

    SpeedWeapons(Settings settings) {
        uses = List.of(
                new Sweep(settings.isAlternative(Sweep.HOW_OFTEN)),
                new HeavyStrike(),
                new PreciseShot(),
                new Knockdown());
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        var hooks = new ArrayList<Hooks>();
        var usable = usableWith(sheet);
        if (!usable.isEmpty()) {
            hooks.add(new Wielder(usable, sheet));
        }
        if (sheet.strikes().stream().anyMatch(Supporting::suits)) {
            hooks.add(new Supporting());
        }
        if (ShootingAid.TRIPOD.isCarriedBy(sheet.creature())) {
            hooks.add(new Tripod.Carrier());
        }
        sheet.creature().attacks().stream()
                .filter(it -> Unloaded.isBeyond(sheet.creature(), it))
                .forEach(it -> hooks.add(new Unloaded.Owner(it.name())));
        return hooks;
    }

    @Override
    public List<StandingChoice> standingChoices() {
        return List.of(Wielder.COMBINING);
    }

    @Override
    public boolean matters(String kind, Sheet sheet) {
        return !kind.equals(Wielder.COMBINING.kind()) || !usableWith(sheet).isEmpty();
    }

    private List<PropertyUse> usableWith(Sheet sheet) {
        return uses.stream()
                .filter(use -> sheet.strikes().stream().anyMatch(it -> Wielder.suits(use, it)))
                .toList();
    }

    @Override
    public List<Stat> strikeStats(Sheet sheet, Strike strike) {
        var weapon = strike.attack().weapon();
        return weapon != null && strike.isRanged() && Unloaded.isBeyond(sheet.creature(), strike.attack())
                ? List.of(new Stat("Loading", "needs STR " + weapon.demands().loading(), "or a cranequin"))
                : List.of();
    }

    @Override
    public List<Column> columns(Weapon weapon) {
        var demands = weapon.demands();
        String properties = Stream.of(
                        Columns.properties(weapon, weapon.properties()),
                        demands.loading() > 0 ? "STR " + demands.loading() + " to load" : "",
                        demands.supportable() ? "supportable" : "")
                .filter(it -> !it.isEmpty())
                .collect(Collectors.joining(", "));
        return List.of(new Column("Properties", properties, demands.supportable()), WeaponStrength.column(weapon));
    }
}
