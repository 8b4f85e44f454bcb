package tablewright.rules.features;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Potency;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.content.feature.Magical.Zone.Blocks;
import tablewright.rules.content.feature.Magical.Zone.When;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.geometry.Overlay;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.Square;

/**
 * An area that goes on affecting those in it. Its caster bears it, and each of them bears an {@link InZone}.
 *
 * @param source the caster's own id
 * @param number tells one caster's zones apart
 * @param covered empty with no map
 * @param anchor where the caster stood when a zone that follows it was last laid out
 * @param radius of a zone that follows its caster
 */
record Zone(
        String source,
        int number,
        Cast cast,
        Magical.Zone terms,
        List<Square> covered,
        @Nullable Square anchor,
        int radius)
        implements Cast.Part, Overlay {

    static void lay(Magical.Zone terms, List<Combatant> caught, Activation use) {
        var caster = use.user;
        var area = Affected.filledBy(use.feature);
        int number = 1;
        for (var older : caster.effects().ofType(Zone.class)) {
            number = Math.max(number, older.number + 1);
        }
        var zone = new Zone(
                caster.id(),
                number,
                use.casting(),
                terms,
                terms.margin() == 0 ? squaresAimedAt(use) : Walls.margin(terms, squaresAimedAt(use), use),
                caster.square(),
                area == null || !terms.follows() ? 0 : area.feet());
        caster.effects().add(zone, zone.cast.expiry(use.fight));
        zone.settle(caster, terms.margin() == 0 ? caught : List.of(), When.APPEARS, use.table);
        if (zone.isSolid()) {
            // Those who stood where the wall now is are put beside it.
            use.fight.geometry().deploy(use.fight);
        }
    }

    /** The zone of the casting in hand goes where the feature was aimed. */
    static void move(List<Combatant> caught, Activation use) {
        for (var zone : use.user.effects().ofType(Zone.class)) {
            if (zone.isOf(use.casting())) {
                var moved = zone.over(squaresAimedAt(use), use.user);
                use.table.tell(Spells.ZONE, "{} moves the {}.", use.user, zone.name());
                moved.settle(use.user, caught, When.APPEARS, use.table);
            }
        }
    }

    private static List<Square> squaresAimedAt(Activation use) {
        var touches = use.touches;
        var geometry = use.fight.geometry();
        if (touches != null) {
            return Lists.only(geometry.squaresWithin(use.user, use.reach, false), it -> touches.test(new Space(it, 1)));
        }
        return geometry.squaresWithin(use.user, use.reach, true);
    }

    private Zone over(List<Square> squares, Combatant caster) {
        var moved = new Zone(source, number, cast, terms, squares, caster.square(), radius);
        caster.effects().replace(this, moved);
        return moved;
    }

    /** {@code caught} counts only with no map. Those who are newly in it meet it at that {@code moment}. */
    private void settle(Combatant caster, List<Combatant> caught, When moment, Table table) {
        List<Combatant> newcomers = List.of();
        Activation use = null;
        var all = caster.fight().combatants();
        for (int i = 0; i < all.size(); i++) {
            var other = all.get(i);
            Barred.watch(this, other);
            boolean inside =
                    concerns(caster, other) && (caster.square() == null ? caught.contains(other) : covers(other));
            if (inside && !holds(other)) {
                use = use == null ? origin().activation(caster, table) : use;
                admit(other, use);
                newcomers = Lists.plus(newcomers, other);
            } else if (!inside && holds(other)) {
                release(other, table);
            }
        }
        affect(moment, caster, newcomers, table);
    }

    private boolean concerns(Combatant caster, Combatant other) {
        return other.isAlive()
                && !isKeptOff(other)
                && Affected.isAmong(terms.whom(), caster, other)
                && !(other.equals(caster) && terms.follows() && terms.whom() != Affects.Whom.ITSELF_OR_ALLIES);
    }

    /** By antimagic, other than its own. */
    private boolean isKeptOff(Combatant other) {
        var inside = terms.inside();
        return Qualities.has(other, Quality.NO_MAGIC)
                && (inside == null || !inside.modifiers().contains(new Modifier.Has(Quality.NO_MAGIC)));
    }

    private boolean covers(Combatant other) {
        return other.square() != null && covers(Space.of(other));
    }

    private boolean covers(Space space) {
        for (int i = 0; i < covered.size(); i++) {
            if (space.contains(covered.get(i).x(), covered.get(i).y())) {
                return true;
            }
        }
        return false;
    }

    boolean holds(Combatant other) {
        return other.effects()
                        .first(
                                InZone.class,
                                it -> it.number() == number && it.source().equals(source))
                != null;
    }

    private InZone mark() {
        return new InZone(source, number, name());
    }

    private void admit(Combatant other, Activation use) {
        other.effects().add(mark(), Expiry.NEVER);
        var inside = terms.inside();
        if (inside != null) {
            Imposing.impose(inside, Imposed.Tie.ZONE, other, use);
        }
    }

    void release(Combatant other, Table table) {
        other.effects().remove(mark());
        Lists.only(other.effects().ofType(Imposed.class), it -> it.tie() == Imposed.Tie.ZONE && it.isOf(cast))
                .forEach(it -> LastingEffects.end(it, other, table));
    }

    private Origin origin() {
        return new Origin(cast.spell(), source, Potency.SPELL, null, false, cast);
    }

    boolean actsAt(When moment) {
        return terms.when().contains(moment);
    }

    /** Nobody is affected twice in a turn, but for each step that they take. */
    void affect(When moment, Combatant caster, List<Combatant> those, Table outer) {
        if (those.isEmpty() || !actsAt(moment)) {
            return;
        }
        boolean once =
                moment != When.MOVES_FIVE_FEET || caster.fight().rules().turns().hasSeveralTurnsARound();
        var touch = touch(caster);
        var targets = Lists.keeping(
                those, it -> it.isAlive() && !(once && touch.isOn(it)) && !isInItsWall(it) && !isKeptOff(it));
        var table = targets.isEmpty() ? null : Chain.link(outer, caster, this);
        if (table == null) {
            return;
        }
        for (int i = 0; i < targets.size(); i++) {
            var target = targets.get(i);
            if (once) {
                touch.putOn(target);
            }
            table.tell(Spells.ZONE, "{} is in the {}.", target, name());
        }
        origin().activation(caster, table).run(terms.outcomes(), targets);
    }

    /** A large creature can stand both in a wall and beside it. Then only the wall counts. */
    private boolean isInItsWall(Combatant other) {
        return terms.margin() > 0 && InZone.holds(other, source, cast.spell());
    }

    /** A wall and its margin count apart, unless a spell can affect a creature only once a round. */
    private Touched touch(Combatant caster) {
        boolean asOne = caster.fight().rules().turns().hasSeveralTurnsARound();
        return new Touched(asOne ? cast.spell() : name(), cast.caster());
    }

    @Override
    public void stepped(Combatant caster, Combatant mover, Table table) {
        Barred.enforce(mover, /* teleported= */ false, table);
        afterStep(caster, caster, caster.fight(), table);
        if (holds(mover)) {
            affect(When.MOVES_FIVE_FEET, caster, List.of(mover), table);
        }
    }

    @Override
    public Cue cue() {
        return anchor == null ? Cue.NOTHING : Cue.CHANGE_OR_MOVE;
    }

    /** Those whom a zone comes over as it follows its caster have not entered it. */
    @Override
    public void afterStep(Combatant caster, Combatant itself, Fight fight, Table table) {
        var square = caster.square();
        if (square == null || !caster.effects().contains(this)) {
            return;
        }
        if (radius > 0 && !square.equals(anchor)) {
            over(fight.geometry().squaresWithin(caster, radius, true), caster)
                    .settle(caster, List.of(), When.APPEARS, table);
        } else {
            settle(caster, List.of(), When.ENTERS, table);
        }
    }

    static List<Deed> byHand(Combatant target, Fight fight) {
        var deeds = new ArrayList<Deed>();
        for (var caster : fight.combatants()) {
            for (var zone : caster.effects().ofType(Zone.class)) {
                if (target.square() == null && zone.concerns(caster, target)) {
                    deeds.add(zone.crossing(caster, zone.holds(target)));
                }
            }
        }
        return deeds;
    }

    private Deed crossing(Combatant caster, boolean outward) {
        String label = (outward ? "Take out of the " : "Put in the ") + name();
        return new SimpleDeed("zone-" + source + "-" + number, label, "", Cost.NOTHING, (target, fight, table) -> {
            table.tell(Spells.ZONE, outward ? "{} leaves the {}." : "{} enters the {}.", target, name());
            if (outward) {
                release(target, table);
            } else {
                admit(target, origin().activation(caster, table));
                affect(When.ENTERS, caster, List.of(target), table);
            }
        });
    }

    @Override
    public String name() {
        return terms.margin() == 0 ? cast.spell() : cast.spell() + "'s reach";
    }

    @Override
    public String label() {
        return name() + "'s area";
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }

    @Override
    public List<Square> squares(Combatant caster) {
        return radius > 0 && caster.isHidden() ? List.of() : covered;
    }

    @Override
    public boolean slows(Combatant caster, Combatant mover, Space space) {
        return terms.difficult() && concerns(caster, mover) && covers(space);
    }

    @Override
    public boolean screens() {
        return terms.blocks() != null;
    }

    @Override
    public boolean isSolid() {
        return terms.blocks() == Blocks.PASSAGE;
    }

    @Override
    public boolean hides(Combatant watcher, Combatant other) {
        boolean opaque = terms.blocks() == Blocks.SIGHT
                || (terms.blocks() == Blocks.LIGHT && !Qualities.has(watcher, Quality.SEES_IN_DARKNESS));
        if (!opaque || watcher.equals(other)) {
            return false;
        }
        return (watcher.square() == null || other.square() == null)
                ? holds(watcher) || holds(other)
                : covers(watcher) || covers(other) || Overlay.liesBetween(covered, Space.of(watcher), Space.of(other));
    }

    @Override
    public boolean endangers(Combatant caster, Combatant other) {
        return concerns(caster, other) && Lists.any(terms.when(), it -> it != When.APPEARS);
    }
}
