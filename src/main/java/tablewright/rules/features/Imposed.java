package tablewright.rules.features;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Ending;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.fight.geometry.Covering;
import tablewright.rules.fight.geometry.Geometry;

/**
 * What an {@link Abiding.Effect} leaves on its target.
 *
 * @param terms without the conditions that the bearer is immune to
 * @param times how many of it there are, for one that stacks
 * @param fresh whether it began on the bearer's turn, and so its one repeated save waits for the next
 * @param passed of its repeated saves, where it takes several
 */
record Imposed(Abiding.Effect terms, Origin origin, Tie tie, int times, boolean fresh, int passed, int failed)
        implements Cast.Part, Modifying, Covering {
    private static final int ROUNDS_IN_A_SHORT_REST = 600;
    private static final int ROUNDS_IN_A_DAY = 14_400;

    /** What else it hangs on. */
    enum Tie {
        NONE,
        /** The grapple that its feature made. */
        GRAPPLE,
        /** Its source, which clings to the bearer. */
        CLINGING,
        /** The zone that its bearer is in. */
        ZONE
    }

    @Override
    public String label() {
        return name() + (times > 1 ? " ×" + times : "");
    }

    private String name() {
        if (!terms.name().isEmpty()) {
            return terms.name();
        }
        if (terms.conditions().isEmpty()) {
            return origin.feature();
        }
        String conditions = terms.conditions().stream().map(Condition::key).collect(Collectors.joining(", "));
        return conditions.substring(0, 1).toUpperCase(Locale.ROOT) + conditions.substring(1);
    }

    @Override
    public @Nullable Cast cast() {
        return origin.cast();
    }

    @Override
    public @Nullable Reshaping reshaping() {
        return Bestowed.by(terms);
    }

    @Override
    public int difficulty() {
        var save = origin.save();
        return save == null ? 0 : save.difficulty();
    }

    @Override
    public long pointsHeeded() {
        return Relevance.of(terms);
    }

    @Override
    public Cue cue() {
        if (lists(Quality.NO_MAGIC) || lists(Quality.ACTION_OR_BONUS_ACTION)) {
            return Cue.ANY_STEP;
        }
        return switch (tie) {
            case GRAPPLE, CLINGING -> Cue.ANY_STEP;
            case ZONE -> Cue.CHANGE_OF_TIES;
            case NONE ->
                endsAt(Ending.Event.IT_IS_INCAPACITATED) || endsAt(Ending.Event.IT_DIES) ? Cue.ANY_CHANGE : Cue.NOTHING;
        };
    }

    boolean stops(String spell) {
        return Lists.any(terms.stops(), spell::equalsIgnoreCase);
    }

    Imposed counting(int successes, int failures) {
        return new Imposed(terms, origin, tie, times, false, successes, failures);
    }

    /** A spell that was cast before this fight finds its caster again, if the caster is here. */
    @Override
    public void joins(Combatant bearer, Fight fight, Table table) {
        Modifying.super.joins(bearer, fight, table);
        var cast = cast();
        var caster = cast == null ? null : cast.casterIn(fight).orElse(null);
        if (cast != null && caster != null && cast.concentration() && !cast.isKeptBy(caster)) {
            LastingEffects.end(this, bearer, table);
            return;
        }
        var found = cast == null
                ? this
                : new Imposed(terms, origin.from(caster == null ? "" : caster.id()), tie, times, fresh, passed, failed);
        bearer.effects().replace(this, found);
        Aftermath.await(found, bearer);
    }

    boolean isCalled(String name) {
        return name.equalsIgnoreCase(name()) || name.equalsIgnoreCase(origin.feature());
    }

    @Override
    public Audience audience() {
        // The zone's own chip says as much.
        if (tie == Tie.ZONE && name().equals(origin.feature())) {
            return Audience.NOBODY;
        }
        return origin.secret() && terms.name().isEmpty() && terms.conditions().isEmpty()
                ? Audience.DM
                : Audience.EVERYONE;
    }

    @Override
    public String source() {
        return origin.source();
    }

    @Override
    public Set<Condition> imposes() {
        return terms.conditions().isEmpty() ? Set.of() : EnumSet.copyOf(terms.conditions());
    }

    @Override
    public List<Modifier> modifiers() {
        return times == 1
                ? terms.modifiers()
                : Collections.nCopies(times, terms.modifiers()).stream()
                        .flatMap(List::stream)
                        .toList();
    }

    @Override
    public boolean appliesAt(Moment now) {
        return true;
    }

    @Override
    public boolean appliesAlways() {
        return true;
    }

    @Override
    public String reason(Combatant bearer) {
        return audience() == Audience.DM ? "a trait" : name();
    }

    @Override
    public Set<Cost> barredCosts() {
        if (lists(Quality.NO_ACTIONS)) {
            return lists(Quality.NO_REACTIONS)
                    ? Set.of(Cost.ACTION, Cost.BONUS_ACTION, Cost.REACTION)
                    : Set.of(Cost.ACTION, Cost.BONUS_ACTION);
        }
        return lists(Quality.NO_REACTIONS) ? Set.of(Cost.REACTION) : Set.of();
    }

    @Override
    public boolean sheltersFrom(Combatant attacker) {
        return lists(Quality.OUT_OF_REACH);
    }

    @Override
    public Cover coverFrom(Combatant other) {
        return sheltersFrom(other) && !other.id().equals(source()) ? Cover.TOTAL : Cover.NONE;
    }

    boolean looksAwayFrom(Combatant other) {
        return lists(Quality.LOOKS_AWAY) && source().equals(other.id());
    }

    boolean endsAt(Ending.Event event) {
        var ends = terms.ends();
        for (int i = 0; i < ends.size(); i++) {
            if (ends.get(i) instanceof Ending.At at && at.event() == event) {
                return true;
            }
        }
        return false;
    }

    /** The save that it repeats on being damaged, or else at the end of a turn. */
    Ending.@Nullable RepeatedSave repeatedSave(boolean damaged) {
        for (var ending : terms.ends()) {
            if (ending instanceof Ending.RepeatedSave it && it.whenDamaged() == damaged) {
                return it;
            }
        }
        return null;
    }

    <T extends Ending> Stream<T> ending(Class<T> type) {
        return terms.ends().stream().filter(type::isInstance).map(type::cast);
    }

    @Override
    public void attacking(Blow blow, Table table) {
        Modifying.super.attacking(blow, table);
        if (looksAwayFrom(blow.target())
                && Conditions.perceives(blow.attacker(), blow.target())
                && !blow.attacker().creature().sensesUnseen()) {
            blow.addDisadvantage("unseen target");
        }
        if (endsAt(Ending.Event.TARGET_ATTACKS)
                || endsAt(Ending.Event.TARGET_ROLLS_AN_ATTACK)
                || endsAt(Ending.Event.TARGET_DOES_HARM)) {
            LastingEffects.end(this, blow.attacker(), table);
            if (terms.conditions().contains(Condition.INVISIBLE)) {
                blow.comeUnseen();
            }
        }
    }

    @Override
    public void attacked(Blow blow, Table table) {
        Modifying.super.attacked(blow, table);
        if (looksAwayFrom(blow.attacker())) {
            blow.comeUnseen();
        }
        endAt(Ending.Event.TARGET_IS_ATTACKED, blow.target(), table);
    }

    @Override
    public void landed(Blow blow, Harm harm, Table table) {
        Modifying.super.landed(blow, harm, table);
        if (!blow.strike().attack().isSpell()) {
            endAt(Ending.Event.TARGET_HITS, blow.attacker(), table);
        }
    }

    @Override
    public void saving(SavingThrow save, Table table) {
        Modifying.super.saving(save, table);
        endAt(Ending.Event.TARGET_SAVES, save.saver(), table);
    }

    @Override
    public void checking(Check check) {
        Modifying.super.checking(check);
        if (!check.isPassive() && endsAt(Ending.Event.TARGET_MAKES_A_CHECK)) {
            check.roller().effects().remove(this);
        }
    }

    private void endAt(Ending.Event event, Combatant bearer, Table table) {
        if (endsAt(event)) {
            LastingEffects.end(this, bearer, table);
        }
    }

    @Override
    public void turnStarts(Combatant bearer, Fight fight, Table table) {
        if (!terms.onItsTurn()) {
            LastingEffects.tick(this, bearer, table);
        }
        LastingEffects.act(this, terms.turnStart(), bearer, table);
    }

    @Override
    public void turnEnds(Combatant bearer, Fight fight, Table table) {
        LastingEffects.act(this, terms.turnEnd(), bearer, table);
        if (fresh) {
            bearer.effects().replace(this, counting(passed, failed));
        } else {
            LastingEffects.saveAgain(this, false, bearer, table);
        }
    }

    @Override
    public void damaged(Combatant bearer, Harm harm, Fight fight, Table table) {
        if (endsAt(Ending.Event.TARGET_IS_DAMAGED)) {
            LastingEffects.end(this, bearer, table);
        } else {
            LastingEffects.saveAgain(this, true, bearer, table);
        }
    }

    @Override
    public void healed(Combatant bearer, Table table) {
        if (endsAt(Ending.Event.TARGET_IS_HEALED)) {
            LastingEffects.end(this, bearer, table);
        }
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant source, Fight fight) {
        boolean unable = source.isRemoved() || Conditions.incapacitate(source);
        return switch (tie) {
            case GRAPPLE ->
                Holds.grips(source, bearer).noneMatch(it -> it.with().equals(origin.feature()));
            case CLINGING ->
                unable || !bearer.isAlive() || fight.geometry().distance(source, bearer, false) > Geometry.SQUARE_FEET;
            case ZONE -> !InZone.holds(bearer, source(), origin.feature());
            case NONE ->
                (unable && endsAt(Ending.Event.IT_IS_INCAPACITATED))
                        || (!source.isAlive() && endsAt(Ending.Event.IT_DIES));
        };
    }

    @Override
    public void afterStep(Combatant bearer, Combatant source, Fight fight, Table table) {
        if (lists(Quality.NO_MAGIC) && bearer.effects().contains(this)) {
            Suspended.all(bearer, table);
        }
        var budget = bearer.budget();
        if (lists(Quality.ACTION_OR_BONUS_ACTION)
                && fight.active().equals(bearer)
                && budget.has(Cost.ACTION) != budget.has(Cost.BONUS_ACTION)) {
            budget.spend(Cost.ACTION);
            budget.spend(Cost.BONUS_ACTION);
        }
    }

    @Override
    public boolean outlastsFight() {
        var cast = cast();
        boolean carried = cast != null && cast.rounds() > 0 && tie == Tie.NONE && Imposing.travels(terms);
        return (carried || source().isEmpty()) && !terms.conditions().contains(Condition.RESTRAINED);
    }

    @Override
    public Optional<Effect> after(Rest rest) {
        int rounds = rest == Rest.LONG ? ROUNDS_IN_A_DAY : ROUNDS_IN_A_SHORT_REST;
        var cast = cast();
        boolean over = endsAt(Ending.Event.TARGET_RESTS)
                || ending(Ending.Rounds.class).anyMatch(it -> it.count() <= rounds)
                || (cast != null && (cast.endsWithin(rest) || (cast.concentration() && rest == Rest.LONG)));
        return over ? Optional.empty() : Optional.of(this);
    }

    /** Whether it is too long for any fight to outlast, and so ends with a rest. */
    static boolean isLong(Ending.Rounds rounds) {
        return rounds.count() >= ROUNDS_IN_A_SHORT_REST;
    }
}
