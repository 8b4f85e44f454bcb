package tablewright.rules.speed.classes;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tablewright.rules.choices.AddOn;
import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.Document;
import tablewright.rules.choices.Option;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.feats.Knacks;
import tablewright.rules.feats.Reacting;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Hooks;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.speed.Drill;

/** "Class Changes". What the effect vocabulary can say of them is in the classes' data. */
public record SpeedClasses(Document document) implements Chapter {
    public static final String KEY = "speed.classes";

    @Override
    public List<AddOn> addOns() {
        return List.of(AddOn.of(
                KEY,
                "Speed Variant class changes",
                "Barbarians, fighters, monks and draconic sorcerers fit the contest of speed, and Evasion helps dodges.",
                settings -> new InForce(),
                new Option.Requirement(Topic.DEFENSE, List.of(document.key()), "they need the contest of speed")));
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.of("speed.lucid", Stillness.Lucid.class);
    }

    /** Reckless Attack and Evasion change for whoever has them, creatures included. */
    private static final class InForce extends Knacks implements Drill {
        InForce() {
            super(Map.ofEntries(
                    Map.entry("danger-sense", new DangerSense()),
                    Map.entry("bloodlust", new Bloodlust()),
                    Map.entry("reckless-frenzy", new Frenzy()),
                    Map.entry("second-wind", new Fighters.LastWind()),
                    Map.entry("improved-critical", new Fighters.CriticalSpeed()),
                    Map.entry("remarkable-athlete", new Fighters.Leaper()),
                    Map.entry("deflect-missiles-and-spells", new Deflection()),
                    Map.entry("patient-ready-dodge", new Monks.PatientDefense()),
                    Map.entry("early-stillness-of-mind", new Stillness()),
                    Map.entry("draconic-resilience", new DraconicScales())));
        }

        @Override
        public Set<Perk> perks() {
            return Set.of(Perk.RECKLESSNESS_COUNTS, Perk.EVASION_COUNTS);
        }

        @Override
        public List<Hooks> hooksOf(Sheet sheet) {
            var own = super.hooksOf(sheet);
            boolean evasive = sheet.creature().features().stream()
                    .anyMatch(it -> it.modifiers().contains(new Modifier.Has(Quality.EVASION)));
            return evasive
                    ? Stream.concat(own.stream(), Stream.of(new Evasive())).toList()
                    : own;
        }
    }

    private record Evasive() implements Reacting.Asks {
        @Override
        public void attacked(Blow blow) {
            blow.disregard(Blow.Factor.TARGET_PRONE);
        }
    }
}
