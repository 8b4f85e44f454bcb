package tablewright.rules.revised;

import java.util.List;
import java.util.Map;
import tablewright.rules.choices.AddOn;
import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Ruling;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Ability;
import tablewright.rules.fight.Effect;
import tablewright.rules.load.DegreesOfLoad;
import tablewright.rules.revised.adventuring.RevisedAdventuring;
import tablewright.rules.revised.downtime.RevisedDowntime;
import tablewright.rules.revised.feats.RevisedFeats;
import tablewright.rules.revised.spellcasting.RevisedSpellcasting;

public final class RevisedEdition implements Document {

    @Override
    public String key() {
        return "revised";
    }

    @Override
    public String title() {
        return "5E Revised";
    }

    @Override
    public String summary() {
        return "Rounds of declarations and cycles, the lower of two d20s to hit, and damage dice that explode.";
    }

    @Override
    public List<Chapter> chapters() {
        return List.of(
                new RevisedFeats(this),
                new RevisedAdventuring(this),
                new RevisedSpellcasting(this),
                new RevisedDowntime(this));
    }

    @Override
    public List<Option> options() {
        var needsArmorClass = new Option.Requirement(
                Topic.DEFENSE, List.of(RuleChoices.PLAIN), "it sets Armor Class, and that defense has none");
        return List.of(
                Option.from(
                        this,
                        Topic.ENCUMBRANCE,
                        DegreesOfLoad::new,
                        "Each multiple of a limit set by size and Strength costs speed and a penalty. Carrying it takes a Brawn check, and Constitution saves over time."),
                Option.of(
                        this,
                        Topic.ARMOR,
                        new CriticalArmor(),
                        "Medium and heavy armor add half of Dexterity to Armor Class. Armor reduces the damage of critical hits.",
                        needsArmorClass),
                Option.from(
                        this,
                        Topic.TURNS,
                        settings -> new Cycles(settings.isAlternative(Cycles.INITIATIVE)),
                        "Everyone declares, slowest first. The order then repeats, one action, attack, move or bonus action a turn. Great spells take longer."),
                Option.of(
                        this,
                        Topic.INITIATIVE,
                        creature -> creature.abilities().best(Ability.DEX, Ability.INT, Ability.WIS),
                        "The best of Dexterity, Intelligence and Wisdom."),
                Option.of(
                        this,
                        Topic.ATTACK_D20,
                        new LowerOfTwo(),
                        "The lower of two d20s. Only the total counts, even on a 1 or a 20."),
                Option.of(
                        this,
                        Topic.ADVANTAGE,
                        edge -> edge.advantages() - edge.disadvantages(),
                        "Sources cancel one for one, and each that is left adds a die."),
                Option.from(
                        this,
                        Topic.CRITICALS,
                        settings -> new ExplodingDice(settings.isAlternative(ExplodingDice.TRIGGER)),
                        "A weapon or spell die at its maximum is a critical hit and adds another die, again and again."),
                Option.from(
                                this,
                                Topic.SAVES,
                                FocusedSaves::under,
                                "Every save has advantage and adds the proficiency bonus. Listed saves add the focus bonus too.")
                        .needs(FocusRules.KEY),
                Option.of(
                        this,
                        Topic.HIT_POINTS,
                        new LeanHitPoints(),
                        "Creatures add their highest modifier once, in place of Constitution. A paper character's stay as typed."),
                Option.from(
                        this,
                        Topic.DYING,
                        settings -> new DyingByExhaustion(settings.isAlternative(DyingByExhaustion.INSTANT_DEATH)),
                        "DC 20 Constitution saves to stay conscious and to become stable. Failures exhaust, and the seventh level kills."),
                Option.from(
                        this,
                        Topic.WEAPON_PROPERTIES,
                        WeaponProperties::new,
                        "Light weapons get +1 to hit, and damage comes from Strength. Martial weapons have two damage types and advantage on damage. Bows have rates of fire, crossbows are loaded, and flail, lance, net, pike and whip have rules of their own."),
                Option.from(
                        this,
                        Topic.WEAPON_PROFICIENCY,
                        SingleWeapons::new,
                        "Weapons are learned one by one, and unarmed strikes are one of them."),
                Option.of(
                        this,
                        Topic.MANEUVERS,
                        new RevisedManeuvers(),
                        "Size counts in a grapple or shove. Adds disarm, sunder, overrun, shove aside and throwing a creature."));
    }

    @Override
    public List<AddOn> addOns() {
        return List.of(
                AddOn.of(
                        FocusRules.KEY,
                        "Focus",
                        "Everyone adds a bonus of +1 to +4 to one of: weapon attacks and Armor Class, ability checks, or spells.",
                        settings -> new FocusRules(FocusBonus.under(settings))),
                AddOn.of(
                        CalledShots.KEY,
                        "Called shots",
                        "An attack with disadvantage that also hinders, exposes, trips, slows or disarms.",
                        settings -> new CalledShots()),
                AddOn.of(
                        RevisedGear.KEY,
                        "Revised gear and ammunition",
                        "Ammunition for each weapon, a healer's kit that heals, rope that snaps, lighter magic weapons and dearer silver.",
                        settings -> new RevisedGear()));
    }

    @Override
    public List<Object> alwaysInForce() {
        return List.of(new Sundered.Repairs());
    }

    @Override
    public List<Ruling> rulings() {
        return List.of(
                Cycles.INITIATIVE,
                ExplodingDice.TRIGGER,
                FocusedSaves.ADVANTAGE,
                FocusedSaves.CHARACTERS,
                DegreesOfLoad.COLUMN,
                WeaponProperties.CREATURES,
                DyingByExhaustion.INSTANT_DEATH);
    }

    @Override
    public List<RuleTable> tables() {
        return List.of(FocusBonus.TABLE, TwoDamageTypes.TABLE, DegreesOfLoad.TABLE, StartingWeapons.TABLE);
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.ofEntries(
                Map.entry("revised.casting", Casting.class),
                Map.entry("revised.collapsed", Collapsed.class),
                Map.entry("revised.conscious-at-zero", ConsciousAtZero.class),
                Map.entry("revised.death-toll", DeathToll.class),
                Map.entry("revised.declared", Declared.class),
                Map.entry("revised.exposed", Exposed.class),
                Map.entry("revised.extra-move", ExtraMove.class),
                Map.entry("revised.flung", Flung.class),
                Map.entry("revised.guarding", Guarding.class),
                Map.entry("revised.hindered", Hindered.class),
                Map.entry("revised.hobbled", Hobbled.class),
                Map.entry("revised.one-thing-a-round", OneThingARound.class),
                Map.entry("revised.overrunning", Overrunning.class),
                Map.entry("revised.past-rousing", PastRousing.class),
                Map.entry("revised.snatched", Snatched.class),
                Map.entry("revised.spyglass", Spyglass.class),
                Map.entry("revised.sundered", Sundered.class),
                Map.entry("revised.treated", Treatment.Treated.class),
                Map.entry("revised.allys-shield", Flail.Shielded.class),
                Map.entry("revised.loosed", Shooting.Loosed.class),
                Map.entry("revised.poisoned-needle", Blowgun.Poisoned.class),
                Map.entry("revised.run-up", Lance.RunUp.class),
                Map.entry("revised.set-pike", SetPike.class),
                Map.entry("revised.stopped-by-pike", SetPike.Stopped.class),
                Map.entry("revised.unloaded", Unloaded.class));
    }
}
