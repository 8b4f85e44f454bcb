package tablewright.rules.adventuring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Size;
import tablewright.rules.content.StatBlock;
import tablewright.rules.dice.Dice;
import tablewright.rules.dice.Term;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.sheet.Derivation;
import tablewright.rules.sheet.Sheet;

/** A combatant's Hit Dice of one size, and how many of them are left. */
public record HitDice(int sides, int left, int all) {
    /** The key in {@link StatBlock#picks} of a character's dice, as {@code 5d10+3d6}. Without it they go by size. */
    public static final String KEY = "hit-dice";

    private static final Derivation<List<HitDice>> UNSPENT = Derivation.of(HitDice::unspent);

    /** A rule under which a Hit Die that is spent adds no Constitution. */
    public interface WithoutConstitution {}

    /** The dice of one size that the bearer has spent. Only {@link #regain} gives them back. */
    public record Spent(int sides, int count) implements Effect {
        @Override
        public String label() {
            return count + "d" + sides + " of Hit Dice spent";
        }

        @Override
        public Audience audience() {
            return Audience.OWNER;
        }

        @Override
        public boolean outlastsFight() {
            return true;
        }
    }

    /** The largest first. */
    public static List<HitDice> of(Combatant bearer) {
        return Lists.map(
                bearer.sheet().derived(UNSPENT),
                it -> new HitDice(it.sides, Math.max(0, it.all - spent(it.sides, bearer)), it.all));
    }

    private static List<HitDice> unspent(Sheet sheet) {
        var counts = new TreeMap<Integer, Integer>(Comparator.reverseOrder());
        owned(sheet.creature()).forEach(term -> counts.merge(term.sides(), term.count(), Integer::sum));
        return counts.entrySet().stream()
                .map(it -> new HitDice(it.getKey(), it.getValue(), it.getValue()))
                .toList();
    }

    private static List<Term> owned(StatBlock creature) {
        String listed = creature.picks().get(KEY);
        if (listed != null) {
            return Dice.parse(listed).terms();
        }
        int sides = switch (creature.character() ? Size.MEDIUM : creature.size()) {
            case TINY -> 4;
            case SMALL -> 6;
            case MEDIUM -> 8;
            case LARGE -> 10;
            case HUGE -> 12;
            case GARGANTUAN -> 20;
        };
        int count = creature.nature().hitDice();
        return count == 0 ? List.of() : List.of(Term.of(count, sides));
    }

    private static int spent(int sides, Combatant bearer) {
        return bearer.effects().ofType(Spent.class).stream()
                .filter(it -> it.sides == sides)
                .mapToInt(Spent::count)
                .sum();
    }

    public static int countLeft(Combatant bearer) {
        return of(bearer).stream().mapToInt(HitDice::left).sum();
    }

    public static int countAll(Combatant bearer) {
        return of(bearer).stream().mapToInt(HitDice::all).sum();
    }

    /** Spends up to so many, the smallest first, and returns the sides of each. */
    public static List<Integer> spend(int count, Combatant bearer) {
        var taken = new ArrayList<Integer>();
        var sizes = of(bearer);
        for (int i = sizes.size() - 1; i >= 0; i--) {
            var dice = sizes.get(i);
            int now = Math.min(dice.left, count - taken.size());
            dice.setLeft(dice.left - now, bearer);
            taken.addAll(Collections.nCopies(now, dice.sides));
        }
        return taken;
    }

    /** Gives back up to so many, the largest first, and returns how many. */
    public static int regain(int count, Combatant bearer) {
        int regained = 0;
        for (var dice : of(bearer)) {
            int now = Math.min(dice.all - dice.left, count - regained);
            dice.setLeft(dice.left + now, bearer);
            regained += now;
        }
        return regained;
    }

    /** {@code count} must be from 0 to {@link #all}. */
    public void setLeft(int count, Combatant bearer) {
        bearer.effects().removeIf(it -> it instanceof Spent spent && spent.sides == sides);
        if (count < all) {
            bearer.effects().add(new Spent(sides, all - count), Expiry.NEVER);
        }
    }
}
