package tablewright.rules.maneuvers;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Contest;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.DeedSource;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Purpose;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.effects.Held;
import tablewright.rules.sheet.SkillList;

/** Getting out of a grapple and letting go of one, whatever made it. */
public final class Holds implements DeedSource {
    public static final String ESCAPE = "escape-";

    private static final String RULE = "5e.grapple.escape";

    public static List<Held> by(Combatant holder, Combatant other) {
        return other.effects().ofType(Held.class).stream()
                .filter(it -> it.source().equals(holder.id()))
                .toList();
    }

    /** Those whom it holds, and the players know of. */
    public static List<Combatant> heldBy(Combatant holder, Fight fight) {
        return !fight.anyEffectHangsOnAnother()
                ? List.of()
                : fight.combatants().stream()
                        .filter(it -> !it.isHidden() && !by(holder, it).isEmpty())
                        .toList();
    }

    public static void release(Combatant holder, Combatant held) {
        by(holder, held).forEach(held.effects()::remove);
    }

    /** With no map, nothing else would notice that the holder or the held has been pushed out of reach. */
    static void shakeLoose(Combatant moved, int feet, Fight fight) {
        if (moved.square() != null) {
            return;
        }
        for (var other : fight.combatants()) {
            other.effects()
                    .removeIf(effect -> effect instanceof Held held
                            && held.reach() <= feet
                            && (other.equals(moved) || held.source().equals(moved.id())));
        }
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        if (!fight.anyEffectHangsOnAnother()) {
            return List.of();
        }
        var deeds = new ArrayList<Deed>();
        actor.effects().ofType(Held.class).stream()
                .map(Held::source)
                .distinct()
                .flatMap(id -> fight.find(id).stream())
                .forEach(holder -> deeds.add(escaping(actor, holder)));
        for (var held : heldBy(actor, fight)) {
            deeds.add(new SimpleDeed("release-" + held.id(), "Let go of " + held, "", Cost.NOTHING, (it, in, table) -> {
                release(it, held);
                table.tell(Line.Kind.DEED, RULE, "{} lets go of {}.", it, held);
            }));
        }
        return deeds;
    }

    private static Deed escaping(Combatant actor, Combatant holder) {
        int difficulty = by(holder, actor).stream()
                .mapToInt(Held::escapeDifficulty)
                .max()
                .orElse(0);
        var skill = Tussle.orAcrobatics(Skill.GRAPPLE, actor);
        return Purpose.ESCAPE.of(Deed.action(
                ESCAPE + holder.id(),
                holder.isHidden() ? "Escape the grapple" : "Escape from " + holder,
                skill.label()
                        + (difficulty > 0
                                ? ", DC " + difficulty
                                : " against its "
                                        + SkillList.of(actor.sheet())
                                                .meaning(Skill.GRAPPLE)
                                                .label()),
                (it, fight, table) -> {
                    table.tell(Line.Kind.DEED, RULE, "{} tries to escape a grapple.", it);
                    boolean free = escapes(it, skill, holder, difficulty, fight, table);
                    if (free) {
                        release(holder, it);
                    }
                    table.tell(RULE, free ? "{} breaks free." : "{} is still held.", it);
                }));
    }

    private static boolean escapes(
            Combatant actor, Skill skill, Combatant holder, int difficulty, Fight fight, Table table) {
        if (difficulty > 0) {
            return fight.check(table, actor, RULE, skill).total() >= difficulty;
        }
        return Contest.between(
                                table,
                                () -> fight.check(table, actor, RULE, skill),
                                () -> fight.check(table, holder, RULE, Skill.GRAPPLE))
                        .lead()
                > 0;
    }
}
