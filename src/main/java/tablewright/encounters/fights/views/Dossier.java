package tablewright.encounters.fights.views;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tablewright.rules.content.Shield;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.StandingChoice;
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

    /** {@code handsOff} is what "Decide my defenses for me" sets it to, which may be what it is already. */
    public record Standing(
            String kind,
            String label,
            List<StandingChoice.Setting> options,
            String chosen,
            @JsonIgnore String handsOff) {
        static Standing of(StandingChoice choice, String chosen) {
            boolean interrupts = choice.whenAttacked() && chosen.equals(StandingChoice.ASK);
            return new Standing(
                    choice.kind(), choice.label(), choice.settings(), chosen, interrupts ? choice.unasked() : chosen);
        }
    }

    static Dossier of(Combatant combatant, Scene scene, boolean forDm) {
        var hands = combatant.hands();
        var habits = scene.progress().habitsOf(combatant.id());
        var standing = scene.company().standingChoicesFor(combatant.sheet()).stream()
                .map(it -> Standing.of(it, habits.setting(it, combatant.creature())))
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
                scene.company().defensesOf(combatant.sheet()),
                scene.canReact(combatant),
                new Settings(habits.typesDice(), habits.bot(), standing));
    }
}
