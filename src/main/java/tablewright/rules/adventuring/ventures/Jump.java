package tablewright.rules.adventuring.ventures;

import java.util.List;
import tablewright.rules.adventuring.Falling;
import tablewright.rules.adventuring.Springy;
import tablewright.rules.adventuring.Trial;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** What every option agrees on about a jump: its form, and how far Strength carries. */
public abstract class Jump implements Venture.Solo {
    protected static final String LANDING = "rough-landing";
    protected static final int TO_LAND = 10;
    private static final String KIND = "kind";
    private static final String RUN_UP = "run-up";
    private static final int FARTHEST = 500;

    /** Which way it goes. */
    public enum Kind implements Keyed {
        RUNNING_JUMP,
        STANDING_JUMP,
        HIGH_JUMP;

        /** With all the run-up that it needs. */
        public int feet(Combatant jumper) {
            var creature = jumper.creature();
            int feet = switch (this) {
                case RUNNING_JUMP -> creature.abilities().strength();
                case STANDING_JUMP -> creature.abilities().strength() / 2;
                case HIGH_JUMP -> Math.max(0, 3 + creature.modifier(Ability.STR));
            };
            int times = 1;
            for (var hook : jumper.hooks()) {
                if (hook instanceof Springy springy) {
                    feet += this == RUNNING_JUMP ? springy.runningJumpBonus(jumper) : 0;
                    feet += this == HIGH_JUMP ? springy.highJumpBonus(jumper) : 0;
                    times = Math.max(times, springy.jumpMultiplier(jumper));
                }
            }
            return feet * times;
        }
    }

    @Override
    public String key() {
        return "jump";
    }

    @Override
    public String title() {
        return "Jump";
    }

    @Override
    public Group group() {
        return Group.MOVEMENT;
    }

    @Override
    public List<Field> fields() {
        return List.of(
                Field.choice(KIND, "Kind", Kind.values()),
                Field.number(Particulars.FEET, "Feet to jump", "", 1, FARTHEST).explained("the most"),
                Field.number(RUN_UP, "Run-up", "ft.", 0, FARTHEST).explained("enough"),
                Field.tick(LANDING, "Landing in difficult terrain"));
    }

    protected static Kind kind(Particulars given) {
        return given.choice(KIND, Kind.class);
    }

    protected static boolean hasRunUp(int feet, Particulars given) {
        return !given.has(RUN_UP) || given.number(RUN_UP) >= feet;
    }

    /** Says how it went, for a jumper who can go {@code most} feet. Returns whether it got there. */
    protected static boolean arrives(Combatant jumper, int most, Particulars given, String rule, Table table) {
        int wanted = given.has(Particulars.FEET) ? given.number(Particulars.FEET) : most;
        String way = kind(given) == Kind.HIGH_JUMP ? " high" : "";
        if (wanted > most) {
            table.tell(rule, "{} jumps {} ft.{}, which is {} ft. short.", jumper, most, way, wanted - most);
        } else {
            table.tell(rule, "{} makes a jump of {} ft.{}", jumper, wanted, way.isEmpty() ? "" : " upward.");
        }
        return wanted <= most;
    }

    protected static void land(Check footing, String rule, Fight fight, Table table) {
        if (!Trial.passes(footing, TO_LAND, rule, fight, table)) {
            Falling.sprawl(footing.roller(), rule, table);
        }
    }
}
