package tablewright.encounters.fights.views;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import tablewright.play.api.Prompt;
import tablewright.rules.features.LegendaryActions;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Moves;
import tablewright.rules.gear.BodyChart;
import tablewright.rules.maneuvers.Holds;
import tablewright.rules.spellcasting.CastSpell;
import tablewright.rules.spellcasting.Unready;

/**
 * How a page lays out a question's options.
 *
 * @param main always in view
 * @param more each behind its heading
 * @param squares how many are left to the map
 * @param aimable the keys of the attacks that can also be made as an Aimed Strike
 * @param onward the key of the option that lets the next turn begin
 */
public record Menu(List<Prompt.Offer> main, List<Heading> more, int squares, List<String> aimable, String onward) {
    /** The ways to decline, which should not catch the eye. */
    private static final Set<String> PASSES = Set.of("none", "stay", "keep", "no-more", "delay", "nothing");

    /** A longer list has no favorites, and would be a wall of color. */
    private static final int MOST_BOLD = 8;

    private static final String MOVEMENT = "Movement";

    /** The moves that are in view beside the attacks. */
    private static final Set<String> USUAL_MOVES = Set.of("move", Moves.STAND_UP);

    /** More squares than this are picked on the map. */
    private static final int MOST_SQUARES = 8;

    public record Heading(String name, List<Prompt.Offer> options) {
        /** Whether its options are there only to say why they cannot be chosen. */
        public boolean isClosed() {
            return name.equals(Unready.GROUP);
        }
    }

    /** The ways to aim an area come best first, and so many of them keep a button. */
    private static final int BEST_AIMS = 3;

    private static final String CATCHES_NO_ENEMY = " 0 enemies";

    static Menu of(Prompt prompt, Fight fight) {
        var options = prompt.options();
        Predicate<Prompt.Offer> isSquare =
                it -> it.square() != null && fight.find(it.key()).isEmpty();
        int squares = (int) options.stream().filter(isSquare).count();
        boolean onTheMap = squares > MOST_SQUARES;
        var best = options.stream()
                .filter(isSquare.and(it -> !it.hint().contains(CATCHES_NO_ENEMY)))
                .limit(prompt.key().question().equals("aim") ? BEST_AIMS : 0)
                .toList();
        boolean onlyMoves = options.stream().allMatch(it -> !it.group().isEmpty() || endsTurn(it));
        var groups = options.stream()
                .filter(it -> !onTheMap || !isSquare.test(it) || best.contains(it))
                .collect(Collectors.groupingBy(
                        it -> isUrgent(it)
                                        || (it.group().equals(MOVEMENT)
                                                && (onlyMoves || USUAL_MOVES.contains(it.key())))
                                ? ""
                                : it.group(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        var main = new ArrayList<>(groups.getOrDefault("", List.of()));
        groups.remove("");
        main.sort(Comparator.comparing(Menu::endsTurn));
        boolean mayAim = options.stream().anyMatch(it -> it.key().equals(BodyChart.AIMED_STRIKE));
        return new Menu(
                main,
                groups.entrySet().stream()
                        .map(it -> new Heading(it.getKey(), it.getValue()))
                        .sorted(Comparator.comparing(Heading::isClosed)
                                .thenComparing(it -> !it.name().equals(CastSpell.GROUP)))
                        .toList(),
                onTheMap ? squares : 0,
                mayAim ? aimable(fight.active()) : List.of(),
                (prompt.key().question().equals(LegendaryActions.KIND) ? LegendaryActions.NONE : Deed.END_TURN).key());
    }

    /** What the button beside an aimable attack chooses. */
    public String aimedStrike() {
        return BodyChart.AIMED_STRIKE;
    }

    private static List<String> aimable(Combatant actor) {
        return actor.budget().attacks().next().stream()
                .filter(strike -> !strike.damage().isEmpty())
                .map(strike -> new AttackDeed(actor.sheet(), strike, Cost.ACTION).key())
                .toList();
    }

    /** Whether one of the main options is drawn without color. Where one has the best odds, all the others are. */
    public boolean isQuiet(Prompt.Offer option) {
        if (main.stream().anyMatch(Menu::hasBestOdds)) return !hasBestOdds(option);
        return main.size() > MOST_BOLD || !option.group().isEmpty() || PASSES.contains(option.key());
    }

    private static boolean hasBestOdds(Prompt.Offer option) {
        return option.hint().contains("best odds");
    }

    /** Getting free and saving a life are offered only when they matter, and then must not be looked for. */
    private static boolean isUrgent(Prompt.Offer option) {
        return option.key().startsWith(Holds.ESCAPE) || option.key().startsWith("stabilize-");
    }

    static boolean endsTurn(Prompt.Offer option) {
        return option.key().equals(Deed.END_TURN.key());
    }

    /** With nothing in view but a way out, the first heading is what the person has come for. */
    public boolean opensFirstHeading() {
        return squares == 0 && main.size() <= 1;
    }
}
