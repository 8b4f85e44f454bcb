package tablewright.rules.classes;

import java.util.List;
import java.util.Map;
import tablewright.rules.choices.PlainDocument;
import tablewright.rules.content.Ability;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.sheet.Sheet;

/** The class features that data cannot say. Each finds its bearers by the key of a talent. */
public final class ClassRules implements PlainDocument, Endowment, Ruleset.Asking {
    private static final List<Map.Entry<String, Hooks>> BY_TALENT = List.of(
            Map.entry("rage", new Rage()),
            Map.entry("relentless-rage", new RelentlessRage()),
            Map.entry("indomitable-might", new IndomitableMight()),
            Map.entry("song-of-rest", new SongOfRest()),
            Map.entry(CuttingWords.KEY, new CuttingWords()),
            Map.entry("channel-divinity-preserve-life", new PreserveLife()),
            Map.entry("wild-shape", new WildShape()),
            Map.entry("natural-recovery", new SlotRecovery("Natural Recovery", "druid")),
            Map.entry("remarkable-athlete", new LongJumper(Ability.STR)),
            Map.entry(MartialArts.KEY, new MartialArts.BonusStrike()),
            Map.entry(DeflectMissiles.KEY, new DeflectMissiles()),
            Map.entry("lay-on-hands", new LayOnHands()),
            Map.entry(DivineSmite.KEY, new DivineSmite()),
            Map.entry("primeval-awareness", new PrimevalAwareness()),
            Map.entry(HordeBreaker.KEY, new HordeBreaker()),
            Map.entry("multiattack-defense", new MultiattackDefense()),
            Map.entry("stand-against-the-tide", new StandAgainstTheTide()),
            Map.entry("foe-slayer", new FoeSlayer()),
            Map.entry("second-story-work", new LongJumper(Ability.DEX)),
            Map.entry("stroke-of-luck", new StrokeOfLuck()),
            Map.entry("font-of-magic", new FontOfMagic()),
            Map.entry("fiendish-resilience", new FiendishResilience()),
            Map.entry("eldritch-master", new EldritchMaster()),
            Map.entry("arcane-recovery", new SlotRecovery("Arcane Recovery", "wizard")));

    /** Each asks a kind of question that has its talent's key. */
    private static final List<StandingChoice> STANDING = List.of(
            standing(CuttingWords.KEY, "Cutting Words"),
            standing(DeflectMissiles.KEY, "Deflect Missiles").askedWhenAttacked(),
            standing(DivineSmite.KEY, "Divine Smite"),
            standing(HordeBreaker.KEY, "Horde Breaker"));

    @Override
    public String summary() {
        return "Class features in plain 5e.";
    }

    @Override
    public List<Object> alwaysInForce() {
        return List.of(this, new MartialArts());
    }

    @Override
    public Map<String, Class<? extends Effect>> effects() {
        return Map.of(
                "classes.raging", Raging.class,
                "classes.frenzied", Raging.Frenzied.class,
                "classes.relentless", RelentlessRage.Strained.class,
                "classes.beast-shape", BeastShape.class,
                "classes.beast-health", BeastShape.Health.class,
                "classes.wary", MultiattackDefense.Wary.class,
                "classes.fiendish-resilience", FiendishResilience.Against.class);
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        var talents = sheet.creature().talents();
        return BY_TALENT.stream()
                .filter(it -> talents.has(it.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }

    @Override
    public List<StandingChoice> standingChoices() {
        return STANDING;
    }

    /** A house rule's version of a feature has a longer key. */
    @Override
    public boolean matters(String kind, Sheet sheet) {
        return sheet.creature().talents().choices().keySet().stream().anyMatch(it -> it.startsWith(kind))
                || STANDING.stream().noneMatch(it -> it.kind().equals(kind));
    }

    private static StandingChoice standing(String kind, String label) {
        return StandingChoice.optional(kind, label, StandingChoice.BOT);
    }
}
