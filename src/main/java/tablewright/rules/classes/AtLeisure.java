package tablewright.rules.classes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.stream.Stream;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.dice.BadInput;
import tablewright.rules.features.FeatureDeed;
import tablewright.rules.features.Kit;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;

/** The features that are worth using outside a fight: those that heal, restore, or ask something of the DM. */
public final class AtLeisure {
    private static final Deed NEVER_MIND = new SimpleDeed("no", "Never mind", "", Cost.NOTHING, (it, in, table) -> {});

    /** Hooks whose deeds all are. */
    interface Source extends Hooks {
        default boolean helpsOthers() {
            return false;
        }
    }

    private AtLeisure() {}

    public static boolean hasAny(Combatant character) {
        return Arrays.stream(character.hooks()).anyMatch(Source.class::isInstance)
                || Kit.of(character).chosen().stream().anyMatch(AtLeisure::isPeaceful);
    }

    /** Whether any of them needs the rest of the party at hand. */
    public static boolean helpsOthers(Combatant character) {
        return Arrays.stream(character.hooks()).anyMatch(hook -> hook instanceof Source it && it.helpsOthers())
                || Kit.of(character).chosen().stream()
                        .anyMatch(it -> isPeaceful(it) && it.feature().affects() != null);
    }

    /** Asks which. Throws {@link BadInput} if it has none to use now. */
    public static void use(Combatant character, Table table) {
        var fight = character.fight();
        if (!character.canAct()) {
            throw new BadInput(character + " cannot act.");
        }
        var written = Arrays.stream(character.hooks())
                .filter(Source.class::isInstance)
                .flatMap(it -> it.deeds(character, fight).stream());
        var listed = Kit.of(character).chosen().stream().filter(it -> isPeaceful(it) && it.isPossible(character));
        var options = new ArrayList<>(Stream.<Deed>concat(written, listed).toList());
        if (options.isEmpty()) {
            throw new BadInput(character + " has no feature that is of use now: they are spent, or nobody needs them.");
        }
        options.add(NEVER_MIND);
        table.pick(character, "feature", "Use which feature?", options).perform(character, fight, table);
    }

    private static boolean isPeaceful(FeatureDeed deed) {
        var feature = deed.feature();
        return feature.limit() != null
                && !(feature.limit() instanceof Limit.Charges)
                && feature.everyOutcome()
                        .allMatch(it -> it instanceof Bodily.Heal
                                || it instanceof Abiding.Cure
                                || it instanceof Bodily.Grant
                                || it instanceof Acting.Regain
                                || it instanceof Branching.Chance
                                || it instanceof Acting.Note
                                || (it instanceof Abiding.Effect effect && (isSpareDie(effect) || isATally(effect))));
    }

    /** Such as the berries that somebody has eaten today. */
    private static boolean isATally(Abiding.Effect effect) {
        return effect.stacks()
                && effect.modifiers().isEmpty()
                && effect.conditions().isEmpty()
                && effect.ongoing().isEmpty();
    }

    private static boolean isSpareDie(Abiding.Effect effect) {
        return effect.modifiers().stream().anyMatch(Modifier.SpareDie.class::isInstance);
    }
}
