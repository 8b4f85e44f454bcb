package tablewright.encounters.fights;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.live.LiveFight;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.play.api.Habits;
import tablewright.play.api.TypedDamage;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.effects.Afflicted;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Square;

/** Reads the fields of the commands that change a fight by hand. */
final class Edits {
    private static final int LONGEST_FIELD = 200;
    private static final int MOST_PARTS = 20;
    private static final int HIGHEST_TOTAL = 99;
    private static final int MOST_ROUNDS = 1000;

    /** The conditions whose rules turn on who caused them. */
    private static final Set<Condition> WITH_A_SOURCE = EnumSet.of(Condition.CHARMED, Condition.FRIGHTENED);

    private Edits() {}

    static String field(String label, @Nullable String typed) {
        return Fields.text(label, typed, LONGEST_FIELD);
    }

    static Combatant present(@Nullable String typed, Fight fight) {
        String id = field("A combatant's id", typed);
        return fight.find(id)
                .filter(it -> !it.isRemoved())
                .orElseThrow(() -> Refusal.badInput("Nobody in this fight has the id \"" + id + "\"."));
    }

    /** Only the target, unless the command is for its whole group. */
    static List<Combatant> withItsGroup(Combatant target, Command command, LiveFight live) {
        var roster = live.company().roster();
        int kind = roster.entrant(target.id()).kind();
        return live.settledFight().order().all().stream()
                .filter(it -> command.group()
                        ? !it.isRemoved() && roster.entrant(it.id()).kind() == kind
                        : it.equals(target))
                .toList();
    }

    static Dice amount(Command command) {
        return TypedDamage.amount(command.amount(), null).dice();
    }

    static int total(String label, @Nullable String typed) {
        return Fields.wholeNumber(label, typed, -HIGHEST_TOTAL, HIGHEST_TOTAL);
    }

    static Square square(Command command) {
        if (!isBlank(command.square())) {
            String name = field("The square", command.square()).replace(" ", "");
            return IntStream.range(0, BattleMap.MAX_SIDE * BattleMap.MAX_SIDE)
                    .mapToObj(i -> new Square(i % BattleMap.MAX_SIDE, i / BattleMap.MAX_SIDE))
                    .filter(it -> it.label().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() ->
                            Refusal.badInput("\"" + name + "\" is not a square. Type its column and row, such as C7."));
        }
        return new Square(
                Fields.wholeNumber("x", command.x(), 0, BattleMap.MAX_SIDE - 1),
                Fields.wholeNumber("y", command.y(), 0, BattleMap.MAX_SIDE - 1));
    }

    static List<Damage> damage(Command command) {
        var parts = command.parts() == null
                ? List.of(new Command.Part(command.amount(), command.damageType()))
                : Fields.given(command.parts());
        if (parts.isEmpty() || parts.size() > MOST_PARTS) {
            throw Refusal.badInput("Damage needs from 1 to " + MOST_PARTS + " parts.");
        }
        return parts.stream()
                .map(part -> TypedDamage.amount(part.amount(), part.type()))
                .toList();
    }

    static Potency potency(Command command) {
        return Fields.choice(Potency.class, "potency", command.potency()).orElse(Potency.MUNDANE);
    }

    static Effect causedBy(Command command, Effect effect, Fight fight) {
        return effect instanceof Afflicted it && WITH_A_SOURCE.contains(it.condition()) && !isBlank(command.source())
                ? new Afflicted(it.condition(), present(command.source(), fight).id())
                : effect;
    }

    /** With a number of rounds and no moment, it ends as that many of the turns have started. */
    static Expiry expiry(Command command, Fight fight, Combatant target) {
        var rounds = Fields.optionalWholeNumber("The number of rounds", command.rounds(), 1, MOST_ROUNDS);
        var moment = Fields.choice(Expiry.Moment.class, "moment", command.until())
                .orElse(rounds.isPresent() ? Expiry.Moment.START_OF_NEXT_TURN : Expiry.Moment.NEVER);
        int later = rounds.orElse(1) - 1;
        return switch (moment) {
            case NEVER -> Expiry.NEVER;
            case END_OF_ROUND -> Expiry.END_OF_ROUND.later(later);
            default ->
                new Expiry(moment, (isBlank(command.whose()) ? target : present(command.whose(), fight)).id(), later);
        };
    }

    /** A side's key stands for all of its living members. */
    static List<Combatant> savers(Command command, Fight fight) {
        return Fields.given(command.targets()).stream()
                .flatMap(id -> Stream.of(Side.values())
                                .anyMatch(side -> side.key().equalsIgnoreCase(id))
                        ? fight.combatants().stream()
                                .filter(it -> it.isAlive() && it.side().key().equalsIgnoreCase(id))
                        : Stream.of(present(id, fight)))
                .toList();
    }

    static SaveEffect saveEffect(Command command) {
        var damage = isBlank(command.amount()) ? null : damage(command).get(0);
        String name = Fields.optionalText("The name", command.name(), 60);
        return new SaveEffect(
                name.isEmpty() ? "an effect" : name,
                Keyed.parse(Ability.class, "ability", field("The ability", command.ability())),
                Fields.wholeNumber("The DC", command.dc(), 1, HIGHEST_TOTAL),
                damage,
                command.halfOnSave(),
                Fields.choice(Condition.class, "condition", command.effect()).orElse(null),
                command.area(),
                potency(command));
    }

    static Habits habits(Command command, List<StandingChoice> inForce) {
        var standing = new HashMap<String, String>();
        for (String pair : Fields.given(command.standing())) {
            var choice = inForce.stream()
                    .filter(it ->
                            it.settings().stream().anyMatch(setting -> pair.equals(it.kind() + "=" + setting.key())))
                    .findFirst()
                    .orElseThrow(() -> Refusal.badInput("\"" + field("The standing choice", pair)
                            + "\" is not a standing choice under this fight's rules."));
            standing.put(choice.kind(), pair.substring(choice.kind().length() + 1));
        }
        return new Habits(command.typesDice(), command.bot(), standing);
    }

    private static boolean isBlank(@Nullable String typed) {
        return typed == null || typed.isBlank();
    }
}
