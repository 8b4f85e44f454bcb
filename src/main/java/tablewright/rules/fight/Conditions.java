package tablewright.rules.fight;

import static tablewright.rules.content.Condition.BLINDED;
import static tablewright.rules.content.Condition.FRIGHTENED;
import static tablewright.rules.content.Condition.GRAPPLED;
import static tablewright.rules.content.Condition.INCAPACITATED;
import static tablewright.rules.content.Condition.INVISIBLE;
import static tablewright.rules.content.Condition.PARALYZED;
import static tablewright.rules.content.Condition.PETRIFIED;
import static tablewright.rules.content.Condition.POISONED;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.content.Condition.RESTRAINED;
import static tablewright.rules.content.Condition.STUNNED;
import static tablewright.rules.content.Condition.UNCONSCIOUS;

import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.geometry.Overlay;

/** What the conditions of plain 5e do to rolls, speed and actions. */
public final class Conditions {
    private static final long HELPLESS = Bits.of(List.of(PARALYZED, PETRIFIED, STUNNED, UNCONSCIOUS));

    private static final long UNABLE = HELPLESS | Bits.of(INCAPACITATED);
    private static final long HELD = Bits.ofEach(GRAPPLED, RESTRAINED);
    private static final List<Condition> HAMPER_ATTACKS = List.of(PRONE, RESTRAINED);
    private static final List<Condition> EXPOSE = List.of(PARALYZED, PETRIFIED, RESTRAINED, STUNNED, UNCONSCIOUS);

    private Conditions() {}

    public static boolean incapacitate(Combatant combatant) {
        return (combatant.conditions() & UNABLE) != 0;
    }

    static boolean stop(Combatant combatant) {
        return isHeld(combatant) || isHelpless(combatant) || combatant.health().exhaustion() >= Exhaustion.STOPS;
    }

    public static boolean isHeld(Combatant combatant) {
        return (combatant.conditions() & HELD) != 0;
    }

    /** A helpless creature fails Strength and Dexterity saves. */
    public static boolean isHelpless(Combatant combatant) {
        return (combatant.conditions() & HELPLESS) != 0;
    }

    public static boolean perceives(Combatant watcher, Combatant other) {
        return !(watcher.has(BLINDED)
                        || isInvisibleTo(watcher, other)
                        || (watcher.fight().hasHadAScreen() && Overlay.anyHides(watcher, other)))
                || (watcher.creature().sensesUnseen() && !Qualities.has(watcher, Quality.NO_BLINDSIGHT));
    }

    private static boolean isInvisibleTo(Combatant watcher, Combatant other) {
        return other.has(INVISIBLE)
                && !Qualities.has(watcher, Quality.SEES_INVISIBLE)
                && !Qualities.has(other, Quality.NEVER_INVISIBLE);
    }

    public static boolean isCharmedBy(Combatant bearer, Combatant other) {
        return bearer.has(Condition.CHARMED)
                && sources(bearer, Condition.CHARMED).contains(other.id());
    }

    /** Those in the fight whom it is frightened of, and so cannot move closer to. */
    public static List<Combatant> feared(Combatant bearer, Fight fight) {
        return !bearer.has(FRIGHTENED)
                ? List.of()
                : sources(bearer, FRIGHTENED).stream()
                        .flatMap(id -> fight.find(id).stream())
                        .filter(Combatant::isStanding)
                        .toList();
    }

    private static List<String> sources(Combatant bearer, Condition condition) {
        var imposing = Lists.only(
                bearer.effects().ofType(Effect.class), it -> it.imposes().contains(condition));
        return Lists.map(imposing, Effect::source);
    }

    /** Fear hampers only while its source is in sight. One that names no source always is. */
    private static boolean isUnnerved(Combatant bearer, Fight fight) {
        return bearer.has(FRIGHTENED)
                && (sources(bearer, FRIGHTENED).contains("")
                        || Lists.any(feared(bearer, fight), it -> perceives(bearer, it)));
    }

    static Edge onCheck(Combatant roller, Fight fight, Edge edge) {
        return isClear(roller) ? edge : hampered(roller, fight, Exhaustion.HAMPERS_CHECKS, edge);
    }

    static Edge onSave(Combatant saver, Ability ability, Edge before) {
        var edge = ability == Ability.DEX && saver.has(RESTRAINED) ? before.withDisadvantage("restrained") : before;
        return exhausted(saver, Exhaustion.HAMPERS_ATTACKS_AND_SAVES, edge);
    }

    private static Edge hampered(Combatant roller, Fight fight, int exhaustion, Edge before) {
        var edge = isUnnerved(roller, fight) ? before.withDisadvantage(FRIGHTENED.key()) : before;
        return exhausted(roller, exhaustion, roller.has(POISONED) ? edge.withDisadvantage(POISONED.key()) : edge);
    }

    private static Edge exhausted(Combatant roller, int fromLevel, Edge edge) {
        return roller.health().exhaustion() >= fromLevel ? edge.withDisadvantage("exhaustion") : edge;
    }

    static Edge onAttack(Blow blow, Edge edge) {
        return isClear(blow.attacker()) && isClear(blow.target()) ? edge : onHamperedAttack(blow, edge);
    }

    private static Edge onHamperedAttack(Blow blow, Edge before) {
        var target = blow.target();
        var edge = withDisadvantages(
                blow.attacker(),
                HAMPER_ATTACKS,
                hampered(blow.attacker(), blow.fight(), Exhaustion.HAMPERS_ATTACKS_AND_SAVES, before));
        for (int i = 0; i < EXPOSE.size(); i++) {
            var condition = EXPOSE.get(i);
            edge = target.has(condition) ? edge.withAdvantage("target " + condition.key()) : edge;
        }
        if (target.has(PRONE) && !(blow.isWithinFiveFeet() && blow.disregards(Blow.Factor.TARGET_PRONE))) {
            edge = blow.isWithinFiveFeet() ? edge.withAdvantage("target prone") : edge.withDisadvantage("target prone");
        }
        edge = perceives(target, blow.attacker()) ? edge : edge.withAdvantage("unseen attacker");
        return perceives(blow.attacker(), target) ? edge : edge.withDisadvantage("unseen target");
    }

    static boolean makeCritical(Blow blow) {
        var target = blow.target();
        return !isClear(target) && (target.has(PARALYZED) || target.has(UNCONSCIOUS)) && blow.isWithinFiveFeet();
    }

    private static boolean isClear(Combatant combatant) {
        return combatant.conditions() == 0 && combatant.health().exhaustion() == 0;
    }

    private static Edge withDisadvantages(Combatant roller, List<Condition> conditions, Edge before) {
        var edge = before;
        for (int i = 0; i < conditions.size(); i++) {
            var condition = conditions.get(i);
            edge = roller.has(condition) ? edge.withDisadvantage(condition.key()) : edge;
        }
        return edge;
    }
}
