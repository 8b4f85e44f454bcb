package tablewright.rules.features;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Branching;
import tablewright.rules.content.feature.Fact;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Use;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.geometry.Aimed;
import tablewright.rules.fight.geometry.Area;
import tablewright.rules.fight.geometry.Geometry;

/** Finds the creatures that a feature affects. */
public final class Affected {
    /** As bots reckon. */
    private static final int CAUGHT_BY_A_WALL = 2;

    private Affected() {}

    public static Area areaOf(Affects.Area area) {
        var shape = switch (area.shape()) {
            case CONE -> Area.Shape.CONE;
            case CUBE -> Area.Shape.CUBE;
            case LINE -> Area.Shape.LINE;
            case SPHERE -> Area.Shape.SPHERE;
        };
        return new Area(shape, area.feet(), area.width(), area.range());
    }

    /** With no map, whoever is held is near, however they like to fight. */
    static boolean isNear(Combatant self, Combatant other, int feet) {
        return self.fight().geometry().isWithin(self, other, feet)
                || (self.square() == null && Holds.holds(self, other));
    }

    /** Those whom it would affect, or could pick from. It asks nothing. */
    static List<Combatant> candidates(Feature feature, Moment now) {
        var self = now.self();
        var fight = now.fight();
        var affects = feature.affects();
        List<Combatant> found;
        if (affects instanceof Affects.Picked picked) {
            found = fight.geometry().inRange(self, picked.within(), inView(self, picked.whom(), feature.castsSpell()));
        } else if (affects instanceof Affects.Around around) {
            found = Lists.only(
                    fight.combatants(),
                    it -> it.equals(self)
                            ? around.whom() == Affects.Whom.ITSELF_OR_ALLIES
                            : isAmong(around.whom(), self, it) && isNear(self, it, around.within()));
        } else if (affects instanceof Affects.Area area) {
            found = fight.geometry().wouldCatch(fight, self, areaOf(area));
        } else if (affects instanceof Affects.Shots shots) {
            found = fight.geometry().inRange(self, shots.within(), Targets.enemies(self, fight));
        } else if (affects instanceof Affects.Wall wall) {
            found = fight.geometry().inRange(self, wall.range(), Targets.enemies(self, fight));
        } else if (affects instanceof Affects.Dead dead) {
            found = fight.geometry()
                    .inRange(self, dead.within(), Lists.only(fight.combatants(), it -> isFallen(it, self)));
        } else if (needsATarget(feature, now)) {
            found = ExtraAttacks.withinReachOf(feature, self);
        } else {
            var other = now.target();
            return now.meets(feature.requires(), true)
                    ? List.of(affects == null && other != null ? other : self)
                    : List.of();
        }
        return open(found, feature, now);
    }

    /** Has the user aim or pick, where there is a choice. */
    static Aimed chosen(Feature feature, Moment now, Table table) {
        var self = now.self();
        if (feature.affects() instanceof Affects.Shots shots) {
            return new Aimed(Shots.aim(shots.count(), feature, candidates(feature, now), now, table), null);
        }
        var area = aimedArea(feature, self);
        if (area == null) {
            return new Aimed(picked(feature, now, table), null);
        }
        String name = Telling.nameOf(feature, self);
        var geometry = now.fight().geometry();
        var aimed = feature.affects() instanceof Affects.Wall wall
                ? Walls.aim(wall, name, self, table)
                : self.square() != null && stays(feature)
                        ? geometry.placed(now.fight(), self, name, area, table)
                        : geometry.aimed(now.fight(), self, name, area, table);
        return new Aimed(open(aimed.caught(), feature, now), aimed.touches());
    }

    /** Whether its area is worth laying where nobody is. */
    public static boolean stays(Feature feature) {
        return feature.anyOutcome(it -> it instanceof Magical.Zone || it instanceof Magical.MoveZone);
    }

    /** The farthest from its user that it can affect anybody, in feet; 0 if it says nothing of distance. */
    public static int reach(@Nullable Affects affects) {
        if (affects instanceof Affects.Picked it) {
            return it.within();
        } else if (affects instanceof Affects.Around it) {
            return it.within();
        } else if (affects instanceof Affects.Shots it) {
            return it.within();
        } else if (affects instanceof Affects.Dead it) {
            return it.within();
        } else if (affects instanceof Affects.Wall it) {
            return it.range();
        }
        return affects instanceof Affects.Area it ? it.range() + it.feet() : 0;
    }

    /** A part of a feature that has targets of its own, as a feature. */
    static Feature aimedAt(Branching.Aim aim, Feature whole) {
        return new Feature(
                whole.name(),
                Use.ACTION,
                0,
                null,
                null,
                List.of(),
                aim.affects(),
                aim.outcomes(),
                List.of(),
                whole.magical(),
                whole.spellLevel());
    }

    private static boolean isFallen(Combatant other, Combatant self) {
        return other.side() == self.side() && !other.isRemoved() && !other.isHidden() && !other.isAlive();
    }

    private static List<Combatant> picked(Feature feature, Moment now, Table table) {
        var self = now.self();
        var candidates = candidates(feature, now);
        int most = mostPicked(feature, now);
        if (most == Integer.MAX_VALUE || candidates.size() < 2) {
            return candidates;
        }
        Supplier<String> prompt = () -> feature.name() + ": on whom?";
        if (most > 1) {
            boolean allFit = candidates.size() <= most && Lists.all(candidates, it -> it.side() == self.side());
            return allFit
                    ? candidates
                    : Targets.pickSeveral(self, table.listening() ? prompt.get() : "", candidates, most, most, table);
        }
        return List.of(table.choose(
                self, new Asked<>("feature-target", prompt, candidates, () -> Worth.best(candidates, feature, now))));
    }

    static int mostPicked(Feature feature, Moment now) {
        if (feature.affects() instanceof Affects.Picked picked) {
            return picked.count();
        }
        if (feature.affects() instanceof Affects.Wall) {
            return CAUGHT_BY_A_WALL;
        }
        return feature.affects() instanceof Affects.Dead || needsATarget(feature, now) ? 1 : Integer.MAX_VALUE;
    }

    /** The area that it fills, if it is one that a shield or cover can meet. */
    static @Nullable Area filledBy(Feature feature) {
        if (feature.affects() instanceof Affects.Around around) {
            return Area.radius(around.within());
        }
        if (feature.affects() instanceof Affects.Wall wall) {
            return Area.cube(Geometry.SQUARE_FEET, wall.range());
        }
        return feature.affects() instanceof Affects.Area area ? areaOf(area) : null;
    }

    /** With no map, only the table knows who stands near enough for a short blast that spares nobody. */
    private static @Nullable Area aimedArea(Feature feature, Combatant self) {
        if (feature.affects() instanceof Affects.Around around) {
            boolean unsure = self.square() == null
                    && around.whom() == Affects.Whom.ANYONE
                    && feature.trigger() == null
                    && !feature.requires().contains(new Requirement.Is(Fact.TARGET_HELD));
            return unsure ? filledBy(feature) : null;
        }
        return filledBy(feature);
    }

    private static boolean needsATarget(Feature feature, Moment now) {
        return feature.affects() == null
                && now.target() == null
                && feature.trigger() == null
                && Lists.any(feature.requires(), Requirement::aboutTarget);
    }

    private static List<Combatant> open(List<Combatant> found, Feature feature, Moment now) {
        var open = new ArrayList<Combatant>(found.size());
        var requires = feature.requires();
        for (int i = 0; i < found.size(); i++) {
            var it = found.get(i);
            if ((requires.isEmpty() || now.about(it).meets(requires, true)) && !ignores(it, feature, now.self())) {
                open.add(it);
            }
        }
        return open;
    }

    private static boolean ignores(Combatant target, Feature feature, Combatant user) {
        var level = feature.spellLevel();
        return Immune.is(target, user, feature)
                || (Qualities.has(target, Quality.NO_MAGIC) && isMagic(feature, user))
                || (!target.equals(user) && isCutOff(user, target))
                || (level != null && target.side() != user.side() && Modifiers.ignoresSpell(target, level));
    }

    /** Whether it is magical, spends an item's charges, or was given by a spell. */
    static boolean isMagic(Feature feature, Combatant user) {
        return feature.magical()
                || feature.castsSpell()
                || feature.limit() instanceof Limit.Charges
                || Activation.castBehind(feature, user) != null;
    }

    private static boolean isCutOff(Combatant user, Combatant target) {
        return Qualities.has(user, Quality.OUT_OF_REACH)
                || (user.heeds(HookPoint.CARRIED)
                        && user.effects().has(Swallowed.class)
                        && Swallowed.by(target, user) == null);
    }

    private static List<Combatant> inView(Combatant self, Affects.Whom whom, boolean itselfToo) {
        return switch (whom) {
            case ENEMIES -> Targets.enemies(self, self.fight());
            case ALLIES -> alliesOf(self);
            case ITSELF_OR_ALLIES -> Lists.concat(List.of(self), alliesOf(self));
            case ANYONE -> {
                var others = Lists.concat(Targets.enemies(self, self.fight()), alliesOf(self));
                yield itselfToo ? Lists.plus(others, self) : others;
            }
        };
    }

    private static List<Combatant> alliesOf(Combatant self) {
        return Lists.only(self.fight().targets(self.side()), it -> !it.equals(self));
    }

    static boolean isAmong(Affects.Whom whom, Combatant self, Combatant other) {
        return whom == Affects.Whom.ANYONE || (whom == Affects.Whom.ENEMIES) == (other.side() != self.side());
    }
}
