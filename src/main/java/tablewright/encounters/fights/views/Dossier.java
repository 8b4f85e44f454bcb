package tablewright.encounters.fights.views;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tablewright.rules.content.Shield;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.deeds.Reactions;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/**
 * What the person who controls a combatant knows of it.
 *
 * @param unspent what it still has of its action, bonus action and reaction
 */
public record Dossier(
        Glance glance,
        List<String> holding,
        int feetLeft,
        List<String> unspent,
        List<Stat> defenses,
        boolean canReact,
        Settings settings) {

    public record Settings(boolean typesDice, boolean bot, List<Standing> standing) {}

    public record Standing(String kind, String label, List<StandingChoice.Setting> options, String chosen) {}

    static Dossier of(Combatant combatant, Scene scene, boolean forDm) {
        var hands = combatant.hands();
        var habits = scene.progress().habitsOf(combatant.id());
        var standing = scene.fight().rules().standingChoicesFor(combatant.sheet()).stream()
                .map(it -> new Standing(it.kind(), it.label(), it.settings(), habits.setting(it, combatant.creature())))
                .toList();
        return new Dossier(
                Glance.of(combatant, forDm, false),
                Stream.concat(
                                hands.weapons().stream().map(Strike::name),
                                hands.shields().stream().map(Shield::name))
                        .toList(),
                combatant.feetLeft(),
                Stream.of(Cost.ACTION, Cost.BONUS_ACTION, Cost.REACTION)
                        .filter(combatant.budget()::has)
                        .map(cost -> cost.label().toLowerCase(Locale.ROOT))
                        .toList(),
                combatant.sheet().defenseStats(),
                canReact(combatant, scene),
                new Settings(habits.typesDice(), habits.bot(), standing));
    }

    static boolean canReact(Combatant combatant, Scene scene) {
        return scene.progress().settled().interruption() == null
                && !Reactions.open(combatant, scene.fight()).isEmpty();
    }
}
