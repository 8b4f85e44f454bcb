package tablewright.rules.individualspeed;

import java.util.List;
import tablewright.rules.adventuring.ExtraAbility;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.InitiativeRule;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;

/** "Speed Itself": a seventh ability governs mobility. A creature's is its listed Dexterity. */
final class SpeedItself implements Pace, ExtraAbility.Source {
    private static final String NONE = "none";

    static final RuleTable NAMES = new RuleTable(
            "individual-speed.abilities",
            "The abilities' names",
            List.of(RuleTable.Column.text("name", "Name")),
            List.of(
                    RuleTable.Row.of("seventh", "The seventh ability", "Agility"),
                    RuleTable.Row.of("eighth", "An eighth, or \"none\"", NONE)));

    private final ExtraAbility seventh;
    private final List<ExtraAbility> abilities;

    SpeedItself(Settings settings) {
        seventh = new ExtraAbility("seventh-ability", settings.word(NAMES, "seventh", "name"), Ability.DEX);
        String eighth = settings.word(NAMES, "eighth", "name");
        abilities = eighth.equalsIgnoreCase(NONE)
                ? List.of(seventh)
                : List.of(seventh, new ExtraAbility("eighth-ability", eighth, null));
    }

    /** Whatever hinders a Dexterity check still hinders it. */
    InitiativeRule initiative() {
        return new InitiativeRule() {
            @Override
            public Ability ability(StatBlock creature) {
                return Ability.DEX;
            }

            @Override
            public Figure modifier(StatBlock creature) {
                return seventh.modifier(creature);
            }
        };
    }

    @Override
    public int feet(Abilities listed) {
        return FEET_A_POINT * listed.modifier(Ability.DEX);
    }

    @Override
    public int feet(StatBlock creature) {
        return FEET_A_POINT * seventh.modifier(creature).value();
    }

    @Override
    public String reason() {
        return "for " + seventh.name();
    }

    @Override
    public List<ExtraAbility> extraAbilities() {
        return abilities;
    }

    @Override
    public List<Pick> picks() {
        return abilities.stream().map(ExtraAbility::pick).toList();
    }

    @Override
    public List<Stat> stats(Sheet sheet) {
        var creature = sheet.creature();
        return abilities.stream()
                .filter(it -> creature.character() || it.equals(seventh))
                .map(it -> new Stat(
                        it.name(),
                        it.score(creature) + " (" + it.modifier(creature).signed() + ")",
                        it.equals(seventh) ? "the seventh ability, which sets walking speed" : "the eighth ability"))
                .toList();
    }
}
