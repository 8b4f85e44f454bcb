package tablewright.rules.speed.feats;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tablewright.rules.choices.AddOn;
import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Settings;
import tablewright.rules.choices.Topic;
import tablewright.rules.feats.Knack;
import tablewright.rules.feats.Knacks;
import tablewright.rules.feats.Resilient;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Effect;
import tablewright.rules.maneuvers.ShieldMaster;

/** "Feat Changes" and "Fighting Style Changes". */
public record SpeedFeats(Document document) implements Chapter {
    public static final String KEY = "speed.feats";

    @Override
    public List<Option> options() {
        return List.of(Option.of(
                document,
                ShieldMaster.TOPIC,
                new Knacks(Map.of(ShieldMaster.KEY, new FullBlock())),
                "Advantage on blocking area spells, and once between rests a raised shield blocks its maximum.",
                new Option.Requirement(Topic.DEFENSE, List.of(document.key()), "it needs the contest of speed"),
                new Option.Requirement(Topic.SHIELDS, List.of(document.key()), "it needs block dice")));
    }

    @Override
    public List<AddOn> addOns() {
        return List.of(AddOn.of(
                KEY,
                "Speed Variant feats and fighting styles",
                "Armor Master, Elemental Warrior and new fighting styles. The old ones help with parries, blocks and speed.",
                InForce::new,
                new Option.Requirement(Topic.DEFENSE, List.of(document.key()), "they need the contest of speed")));
    }

    @Override
    public List<RuleTable> tables() {
        return List.of(ElementalStyle.TABLE);
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.of(
                "speed.flawless-parry", Duelist.Flawless.class,
                "speed.phalanx", PhalanxStance.class,
                "speed.precarious", Precarious.class,
                "speed.chilled", ElementalStyle.Chilled.class,
                "speed.jolted", ElementalStyle.Jolted.class);
    }

    private static final class InForce extends Knacks implements ByHand {
        private static final Set<String> REPLACED =
                Set.of("archery", "defense", "protection", "defensive-duelist", "dual-wielder", Resilient.KEY);

        InForce(Settings settings) {
            super(knacks(settings), REPLACED);
        }

        private static Map<String, Knack> knacks(Settings settings) {
            var knacks = new HashMap<String, Knack>(Map.ofEntries(
                    Map.entry("archery", new ShootingStyles.PreciseShooter()),
                    Map.entry("close-quarters-shooter", new ShootingStyles.CloseQuarters()),
                    Map.entry("defense", new MeleeStyles.Defense()),
                    Map.entry("dueling", new MeleeStyles.Dueling()),
                    Map.entry("great-weapon-fighting", new MeleeStyles.GreatWeapon()),
                    Map.entry("protection", new MeleeStyles.Protection()),
                    Map.entry("skirmisher", new MeleeStyles.Skirmisher()),
                    Map.entry("two-weapon-fighting", new MeleeStyles.TwoWeapons()),
                    Map.entry("phalanx", new PhalanxStance.Style()),
                    Map.entry("armor-master", new ArmorMaster()),
                    Map.entry("defensive-duelist", new Duelist()),
                    Map.entry("dual-wielder", new PairedWeapons()),
                    Map.entry(Resilient.KEY, new SecondChance())));
            var elemental = new ElementalFighting(ElementalStyle.under(settings));
            elemental.styles().forEach(style -> knacks.put(style.talent(), elemental));
            return knacks;
        }

        @Override
        public Map<String, Effect> effectsByHand() {
            return Map.of("climbing-or-swimming", new Precarious());
        }
    }
}
