package tablewright.rules.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import tablewright.rules.bots.Bot;
import tablewright.rules.bots.BotTable;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.deeds.TurnQuestion;

/** Rolls and answers at random, reads every text that a person would, and checks each question and line. */
public final class RandomTable extends BotTable {
    private final RandomGenerator random;
    private final Fight fight;
    private final List<Line> log = new ArrayList<>();

    public RandomTable(Fight fight, RandomGenerator random) {
        super(random);
        this.fight = fight;
        this.random = random;
    }

    public List<Line> log() {
        return log;
    }

    @Override
    public <T extends Choice> T choose(Combatant chooser, Question<T> question) {
        var options = question.options();
        var keys = options.stream().map(Choice::key).toList();
        require(Set.copyOf(keys).size() == keys.size(), "keys repeat", keys);
        String favored = Bot.answer(question).key();
        require(keys.contains(favored), "the bot's answer is not on offer", favored);
        String shown = question.prompt()
                + options.stream()
                        .map(it -> " / " + it.group() + " " + it.label() + " " + it.hint())
                        .collect(Collectors.joining());
        require(!shown.contains("null"), "a text is incomplete", shown);
        // Half of the turns go to the bot, or few fights would get as far as a blow.
        return question instanceof TurnQuestion && random.nextBoolean()
                ? Bot.answer(question)
                : options.get(random.nextInt(options.size()));
    }

    @Override
    public boolean listening() {
        return true;
    }

    @Override
    public void report(Line line) {
        require(!line.text().contains("{}") && !line.text().contains("null"), "a line is incomplete", line);
        for (var combatant : fight.combatants()) {
            require(
                    line.secret() || !combatant.isHidden() || !line.text().contains(combatant.name()),
                    "a hidden combatant is named",
                    line);
        }
        log.add(line);
    }

    private static void require(boolean holds, String fault, Object evidence) {
        if (!holds) {
            throw new AssertionError(fault + ": " + evidence);
        }
    }
}
