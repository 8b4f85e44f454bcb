package tablewright.rules.revised;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Drawing;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.Columns;
import tablewright.rules.gear.GearRules;
import tablewright.rules.revised.feats.QuickLoader;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;
import tablewright.rules.sheet.StrikeRule;
import tablewright.rules.standard.HeavyWeapons;
import tablewright.rules.standard.Lances;

/** The weapon properties topic: the document's weapons on the sheet, in the catalog and in a fight. */
final class WeaponProperties extends RevisedWeapons
        implements StrikeRule, Drawing.Quick, GearRules, ByHand, Ruleset.Asking, QuickLoader.LoadsEveryShot {
    /** The document's appendix on creatures changes their saves, DR, hit points and focus, and not their attacks. */
    static final Ruling CREATURES = new Ruling(
            "revised.creature-weapons",
            "Do creatures' weapons follow this table?",
            "No: a stat block's bonus to hit and its damage stay as listed.",
            "Yes: they are converted as a character's are.");

    private final boolean convertsCreatures;
    private final HeavyWeapons heavy = new HeavyWeapons();
    private final TwoDamageTypes damageTypes;

    WeaponProperties(Settings settings) {
        damageTypes = TwoDamageTypes.under(settings);
        convertsCreatures = settings.isAlternative(CREATURES);
    }

    @Override
    public List<Strike> rework(StatBlock creature, Strike strike) {
        var weapon = strike.attack().weapon();
        return weapon == null
                ? List.of(strike)
                : RevisedStrikes.of(creature, strike, weapon, !creature.character() && !convertsCreatures).stream()
                        .map(damageTypes::usual)
                        .toList();
    }

    @Override
    public boolean drawsFreely(Strike strike) {
        return strike.is(Weapon.Property.LIGHT);
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        var hooks = new ArrayList<>(super.hooksOf(sheet));
        hooks.addAll(heavy.hooksOf(sheet));
        BiConsumer<Hooks, Predicate<Strike>> whereNeeded = (hook, needs) -> {
            if (sheet.strikes().stream().anyMatch(needs)) {
                hooks.add(hook);
            }
        };
        whereNeeded.accept(damageTypes, this::hasTwoTypes);
        whereNeeded.accept(new Handling.Drawer(), it -> sheet.creature().character());
        whereNeeded.accept(new Handling.SmallHands(), it -> Handling.needsBothHands(sheet.creature(), it));
        whereNeeded.accept(new Shooting(), Shooting::concerns);
        whereNeeded.accept(new Snares(), Snares::concerns);
        whereNeeded.accept(new Blowgun(), it -> it.uses(Blowgun.KEY));
        whereNeeded.accept(new Flail(), it -> it.uses(Flail.KEY));
        whereNeeded.accept(new Lance(), it -> it.uses(Lances.KEY));
        whereNeeded.accept(new Pike(), it -> it.uses(Pike.KEY));
        return hooks;
    }

    private boolean hasTwoTypes(Strike strike) {
        return damageTypes.of(strike).size() > 1;
    }

    @Override
    public List<Stat> strikeStats(Sheet sheet, Strike strike) {
        var stats = new ArrayList<>(super.strikeStats(sheet, strike));
        if (hasTwoTypes(strike)) {
            var others = damageTypes.of(strike).stream()
                    .filter(it -> it != strike.damage().get(0).type())
                    .toList();
            stats.add(new Stat(
                    "Can deal", TwoDamageTypes.inWords(others), "its other damage type, chosen with each attack"));
        }
        stats.addAll(heavy.strikeStats(sheet, strike));
        if (Handling.needsBothHands(sheet.creature(), strike)) {
            stats.add(new Stat("Attack with", "disadvantage", Handling.ONE_HANDED));
        }
        stats.addAll(Shooting.stats(sheet.creature(), strike));
        if (Snares.concerns(strike)) {
            stats.add(Stat.number("Snare DC", Snares.difficulty(strike)));
        }
        return stats;
    }

    @Override
    public Map<String, Effect> effectsByHand() {
        return new TreeMap<>(Map.of("allys-shield", new Flail.Shielded(), "poisoned-needle", new Blowgun.Poisoned()));
    }

    @Override
    public List<StandingChoice> standingChoices() {
        return List.of(TwoDamageTypes.STANDING);
    }

    @Override
    public boolean matters(String kind, Sheet sheet) {
        return !kind.equals(TwoDamageTypes.STANDING.kind())
                || sheet.strikes().stream().anyMatch(this::hasTwoTypes);
    }

    @Override
    public List<Column> columns(Weapon weapon) {
        var dice = Reforging.dice(weapon);
        var types = damageTypes.of(weapon);
        String damage = dice + " " + (types.isEmpty() ? weapon.damage().type().key() : TwoDamageTypes.inWords(types));
        return List.of(
                new Column(
                        "Damage",
                        dice.mean() == 0 ? "" : damage,
                        !types.isEmpty() && weapon.make().damageTypes().isEmpty()),
                new Column("Properties", Columns.properties(weapon, Reforging.properties(weapon))),
                new Column("Shots", Shooting.rate(weapon.key())));
    }

    @Override
    public Set<Craft> crafts() {
        return EnumSet.of(Craft.PULL, Craft.DAMAGE_TYPES);
    }
}
