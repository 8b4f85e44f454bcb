package tablewright.rules.sheet;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import tablewright.rules.content.Routine;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Use;

/**
 * What has been done so far with one Attack action, and what may follow under the stat block's routines. Sequences
 * form a tree that grows on demand, so a fight looks each step up and never matches routines twice.
 *
 * <p>A step is a strike's index or, counting on from the last strike, one of the members: the actions other than
 * attacks that a Multiattack names.
 */
public final class AttackSequence {
    private final StatBlock creature;
    private final List<Strike> strikes;
    private final List<String> members;
    private final List<Integer> steps;
    private final List<Strike> made;
    private final List<Strike> next;
    private final List<String> nextMembers;

    private final LazyRow<AttackSequence> longer;
    // Asked several times at every step of a fight, where the lists' own isEmpty shows in the profile.
    private final boolean begun;
    private final boolean anyNext;
    private final boolean anyNextMember;
    private final Lazy<Best> best = new Lazy<>(this::findBest);

    private record Best(Strike strike, double damage) {}

    AttackSequence(StatBlock creature, List<Strike> strikes, List<Integer> steps) {
        this.creature = creature;
        this.strikes = strikes;
        this.members = membersOf(creature);
        this.steps = steps;
        this.made = List.copyOf(steps.stream()
                .filter(it -> it < strikes.size())
                .map(strikes::get)
                .toList());
        this.next = List.copyOf(strikes.stream().filter(this::mayFollow).toList());
        this.nextMembers =
                members.stream().filter(it -> fitsARoutine(stepOf(it))).toList();
        this.begun = !steps.isEmpty();
        this.anyNext = !next.isEmpty();
        this.anyNextMember = !nextMembers.isEmpty();
        this.longer = new LazyRow<>(
                strikes.size() + members.size(), step -> new AttackSequence(creature, strikes, stepsAnd(step)));
    }

    private static List<String> membersOf(StatBlock creature) {
        return creature.features().stream()
                .filter(it -> it.use() == Use.ACTION)
                .map(Feature::name)
                .filter(name -> creature.routines().stream()
                        .flatMap(routine -> routine.slots().stream())
                        .anyMatch(slot -> names(slot, name)))
                .distinct()
                .toList();
    }

    public boolean isBegun() {
        return begun;
    }

    public boolean hasNext() {
        return anyNext;
    }

    public boolean hasNextMember() {
        return anyNextMember;
    }

    public List<Integer> steps() {
        return steps;
    }

    public List<Strike> made() {
        return made;
    }

    public List<Strike> next() {
        return next;
    }

    /** The names of the features that may come next. */
    public List<String> nextMembers() {
        return nextMembers;
    }

    public AttackSequence after(Strike strike) {
        return after(strike.index());
    }

    public AttackSequence after(String member) {
        return after(stepOf(member));
    }

    public boolean knows(int step) {
        return longer.has(step);
    }

    public AttackSequence after(int step) {
        return longer.get(step);
    }

    /** The next attack on the way to the most damage from the whole action. There must be one. */
    public Strike strongest() {
        return best.get().strike();
    }

    /** The mean damage of the attacks that are left, if all hit. */
    public double damageLeft() {
        return next.isEmpty() ? 0 : best.get().damage();
    }

    private Best findBest() {
        var strongest = Collections.max(next, Comparator.comparingDouble(this::damageFrom));
        return new Best(strongest, damageFrom(strongest));
    }

    /** Looks one attack ahead and then takes the hardest blows: the whole tree is too large to walk. */
    private double damageFrom(Strike first) {
        double total = first.meanDamage();
        for (var rest = after(first); !rest.next.isEmpty(); ) {
            var hardest = Collections.max(rest.next, Comparator.comparingDouble(Strike::meanDamage));
            total += hardest.meanDamage();
            rest = rest.after(hardest);
        }
        return total;
    }

    private int stepOf(String member) {
        return strikes.size() + members.indexOf(member);
    }

    private List<Integer> stepsAnd(int step) {
        return Stream.concat(steps.stream(), Stream.of(step)).toList();
    }

    private boolean mayFollow(Strike strike) {
        return strike.mode() != Strike.Mode.OFF_HAND
                && (steps.isEmpty()
                        || (hasHandsFor(strike)
                                && !needsReloading(strike)
                                && !involvesANet(strike)
                                && fitsARoutine(strike.index())));
    }

    /** A character's loading weapon fires once an action. A creature's Multiattack says what it can do. */
    private boolean needsReloading(Strike strike) {
        return creature.character()
                && strike.is(Weapon.Property.LOADING)
                && made.stream()
                        .anyMatch(it -> Objects.equals(
                                it.attack().weapon(), strike.attack().weapon()));
    }

    /** Plain 5e's net is the only attack of a character's action. */
    private boolean involvesANet(Strike strike) {
        return creature.character()
                && Stream.concat(made.stream(), Stream.of(strike))
                        .anyMatch(it -> it.is(Weapon.Property.SPECIAL) && it.uses("net"));
    }

    /** A creature that fights with two weapons has no second hand for its versatile one. */
    private boolean hasHandsFor(Strike strike) {
        var attacks = Stream.concat(made.stream(), Stream.of(strike)).toList();
        return creature.character()
                || attacks.stream().noneMatch(it -> it.mode() == Strike.Mode.TWO_HANDED)
                || attacks.stream()
                                .filter(it -> it.hands() > 0)
                                .map(Strike::attackIndex)
                                .distinct()
                                .count()
                        < 2;
    }

    private boolean fitsARoutine(int step) {
        var all = stepsAnd(step);
        var names = all.stream().map(this::nameOf).toList();
        return creature.routines().stream()
                .anyMatch(routine -> all.size() <= routine.slots().size()
                        && all.stream().allMatch(it -> suits(routine.kind(), it))
                        && (!routine.distinct() || new HashSet<>(names).size() == names.size())
                        && fills(routine, names, 0, 0));
    }

    private String nameOf(int step) {
        return step < strikes.size() ? strikes.get(step).attack().name() : members.get(step - strikes.size());
    }

    private boolean suits(Routine.Kind kind, int step) {
        return kind == Routine.Kind.ANY
                || step >= strikes.size()
                || strikes.get(step).isRanged() == (kind == Routine.Kind.RANGED);
    }

    private static boolean fills(Routine routine, List<String> names, int placed, long takenSlots) {
        if (placed == names.size()) {
            return true;
        }
        var tried = new HashSet<Set<String>>();
        for (int place = 0; place < routine.slots().size(); place++) {
            var slot = routine.slots().get(place);
            boolean open = (takenSlots & (1L << place)) == 0 && names(slot, names.get(placed)) && tried.add(slot);
            if (open && fills(routine, names, placed + 1, takenSlots | (1L << place))) {
                return true;
            }
        }
        return false;
    }

    private static boolean names(Set<String> slot, String name) {
        return slot.stream().anyMatch(name::equalsIgnoreCase);
    }
}
