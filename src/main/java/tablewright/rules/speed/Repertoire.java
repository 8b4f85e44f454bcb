package tablewright.rules.speed;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import tablewright.rules.content.Ability;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Hands;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** One sheet's speed figures and defenses, worked out once and shared by every attack. */
final class Repertoire {
    private static final Function<Sheet, Repertoire> OF_SHEET = Repertoire::new;

    private final Sheet sheet;
    private final List<Figure> attackSpeeds;
    private final Map<Stance, List<Defense>> defenses = new ConcurrentHashMap<>();
    private final Map<Threat, Defense> favorites = new ConcurrentHashMap<>();

    /** Everything that decides which defenses are open. Without {@code guards} they are the dodges alone. */
    record Stance(Hands.State hands, boolean guards, boolean parries, boolean dodges, boolean dives) {}

    /** What a bot's choice depends on: the attack's speed, and twice the mean damage that would get through. */
    private record Threat(Stance stance, int speed, int halfPoints) {}

    private Repertoire(Sheet sheet) {
        this.sheet = sheet;
        this.attackSpeeds = sheet.strikes().stream()
                .map(strike -> Speeds.ofAttack(sheet.creature(), strike))
                .toList();
    }

    static Repertoire of(Combatant combatant) {
        return combatant.sheet().derived(OF_SHEET);
    }

    Figure attackSpeed(Strike strike) {
        return attackSpeeds.get(strike.index());
    }

    List<Defense> open(Stance stance, Combatant defender) {
        var open = defenses.get(stance);
        return open != null ? open : defenses.computeIfAbsent(stance, it -> list(it, defender));
    }

    private List<Defense> list(Stance stance, Combatant defender) {
        var size = sheet.creature().size();
        var speed = sheet.save(Ability.DEX);
        var open = new ArrayList<Defense>();
        if (stance.guards()) {
            open.addAll(stance.parries() ? Parry.open(defender) : List.of());
            open.addAll(ShieldBlock.open(defender));
        }
        if (stance.dodges()) {
            open.add(new Dodge(speed, size.spaceFeet(), null));
        }
        if (stance.dives()) {
            open.add(new Dive(speed, Dive.feet(size), null));
        }
        open.add(new Dodge(speed, 0, null));
        if (stance.guards()) {
            open.add(NoDefense.NONE);
        }
        return List.copyOf(open);
    }

    /** The open defense that a bot expects to save the most damage. */
    Defense favorite(Stance stance, List<Defense> open, int attackSpeed, double damage) {
        var threat = new Threat(stance, attackSpeed, (int) (2 * damage));
        var favorite = favorites.get(threat);
        return favorite != null ? favorite : favorites.computeIfAbsent(threat, it -> best(open, it));
    }

    private static Defense best(List<Defense> open, Threat threat) {
        return Collections.max(
                open,
                Comparator.comparingDouble(it -> chance(it, threat.speed()) * it.worth(threat.halfPoints() / 2.0)));
    }

    /** A straight line through the odds of one d20 against another. */
    private static double chance(Defense defense, int attackSpeed) {
        double chance =
                Math.max(0.02, Math.min(0.95, 0.5 + 0.045 * (defense.speed().value() - attackSpeed)));
        return defense.edge().disadvantages() > 0 ? chance * Math.sqrt(chance) : chance;
    }
}
