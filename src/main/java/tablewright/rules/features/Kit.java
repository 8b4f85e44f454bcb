package tablewright.rules.features;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Trigger;
import tablewright.rules.content.feature.Use;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Hooks;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Sheet;

/** A creature's features, sorted once for each sheet by when they matter. */
public final class Kit {
    private static final Derivation<Kit> OF_SHEET = Derivation.of(Kit::new);
    private static final int USUAL_LEGENDARY_ACTIONS = 3;

    private final List<Feature> all;
    private final Map<Trigger, List<Feature>> triggered = new EnumMap<>(Trigger.class);
    private final List<FeatureDeed> chosen;
    private final List<FeatureDeed> legendary;
    private final List<Requirement> requirements;
    private final int runUp;
    private final boolean harmlessAttack;

    private Kit(Sheet sheet) {
        all = sheet.creature().features();
        for (var trigger : Trigger.values()) {
            triggered.put(trigger, Lists.only(all, it -> it.trigger() == trigger));
        }
        chosen = deeds(sheet, EnumSet.of(Use.ACTION, Use.BONUS_ACTION, Use.REACTION, Use.FREE));
        legendary = deeds(sheet, EnumSet.of(Use.LEGENDARY_ACTION));
        requirements = all.stream().flatMap(Feature::everyRequirement).toList();
        harmlessAttack = Lists.any(sheet.strikes(), it -> it.damage().isEmpty());
        runUp = required(Requirement.Charged.class)
                .mapToInt(Requirement.Charged::feet)
                .max()
                .orElse(0);
    }

    private List<FeatureDeed> deeds(Sheet sheet, Set<Use> uses) {
        return IntStream.range(0, all.size())
                .filter(i ->
                        all.get(i).trigger() == null && uses.contains(all.get(i).use()))
                .mapToObj(i -> FeatureDeed.of(sheet, i))
                .toList();
    }

    public static Kit of(Combatant combatant) {
        return of(combatant.sheet());
    }

    public static Kit of(Sheet sheet) {
        return sheet.derived(OF_SHEET);
    }

    /** What it can choose to do, legendary actions apart. */
    public List<FeatureDeed> chosen() {
        return chosen;
    }

    /** The longest run that any of its features asks for, or 0. */
    public int runUp() {
        return runUp;
    }

    /** Whether one of its attacks deals no damage. */
    public boolean hasHarmlessAttack() {
        return harmlessAttack;
    }

    public int legendaryActions() {
        return modifiers(Modifier.LegendaryActions.class)
                .mapToInt(Modifier.LegendaryActions::count)
                .findFirst()
                .orElse(USUAL_LEGENDARY_ACTIONS);
    }

    List<Feature> at(Trigger trigger) {
        return Objects.requireNonNull(triggered.get(trigger));
    }

    boolean waitsFor(Trigger trigger) {
        return !at(trigger).isEmpty();
    }

    List<Feature> named(String name) {
        return Lists.only(all, it -> it.name().equalsIgnoreCase(name));
    }

    List<Feature> used(Use use) {
        return Lists.only(all, it -> it.use() == use);
    }

    <T extends Requirement> Stream<T> required(Class<T> type) {
        return requirements.stream().filter(type::isInstance).map(type::cast);
    }

    <T extends Modifier> Stream<T> modifiers(Class<T> type) {
        return all.stream()
                .flatMap(it -> it.modifiers().stream())
                .filter(type::isInstance)
                .map(type::cast);
    }

    List<String> situations() {
        return required(Requirement.Situation.class)
                .map(Requirement.Situation::situation)
                .distinct()
                .toList();
    }

    /** Only those that it needs. */
    List<Hooks> hooks() {
        var hooks = new ArrayList<Hooks>();
        // First, so that the modifiers see an effect that begins as an attack is declared.
        if (Lists.any(all, it -> it.trigger() != null && Answers.TRIGGERS.contains(it.trigger()))) {
            hooks.add(new Answers(this));
        }
        all.stream()
                .filter(it -> !it.modifiers().isEmpty() && !Aura.sparesOwner(it))
                .map(Passive::new)
                .forEach(hooks::add);
        all.stream().flatMap(Aura::of).forEach(hooks::add);
        chosen.stream()
                .filter(it -> it.feature().outcomes().contains(new Acting.ExtraAction()))
                .map(ExtraAction.Advice::new)
                .forEach(hooks::add);
        if (runUp > 0) {
            hooks.add(new Charging(runUp));
        }
        if (Lists.any(all, it -> it.trigger() != null)
                || Lists.any(requirements, Requirement.RecentlyTook.class::isInstance)) {
            hooks.add(new Triggers(this));
        }
        if (Lists.any(all, it -> it.trigger() != null || it.use() == Use.ATTACK)
                || Lists.any(requirements, AttackTriggers::keepsCountFor)) {
            hooks.add(new AttackTriggers(this));
        }
        if (all.stream().flatMap(Feature::everyOutcome).anyMatch(Upkeep::isNeededFor)) {
            hooks.add(new Upkeep());
        }
        modifiers(Modifier.Heads.class).findFirst().ifPresent(heads -> hooks.add(new ManyHeads(heads)));
        if (modifiers(Modifier.Has.class).anyMatch(it -> it.quality() == Quality.DIES_AT_TURN_START)) {
            hooks.add(Felled.AT_ZERO);
        }
        if (!legendary.isEmpty()) {
            hooks.add(new LegendaryActions(legendary, legendaryActions()));
        }
        var briefing = Briefing.of(this);
        if (!chosen.isEmpty() || !briefing.isEmpty()) {
            hooks.add(new Repertoire(chosen, briefing));
        }
        return hooks;
    }
}
