package tablewright.bestiary;

import java.util.Arrays;
import java.util.List;
import tablewright.bestiary.api.Creature;
import tablewright.rules.content.Ability;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;

/** A creature worded as a stat block, with what differs from its sheet in plain 5e marked. */
public record PrintedBlock(Creature creature, Sheet sheet, Sheet plain) {

    public record Score(String ability, int score, String modifier) {}

    public String subtitle() {
        var alignment = creature.profile().alignment();
        return creature.statBlock().size().label() + " " + creature.type()
                + (alignment.isEmpty() ? "" : ", " + alignment);
    }

    /** Defenses, hit points, speed and initiative. */
    public List<PrintedLine> vitals() {
        return PrintedLine.compare(new BlockLines(creature, sheet).vitals(), new BlockLines(creature, plain).vitals());
    }

    public List<Score> scores() {
        var block = creature.statBlock();
        return Arrays.stream(Ability.values())
                .map(it -> new Score(it.name(), block.abilities().score(it), Figure.signed(block.modifier(it))))
                .toList();
    }

    /** The lines between the ability scores and the traits, without those that it lacks. */
    public List<PrintedLine> details() {
        return PrintedLine.compare(
                new BlockLines(creature, sheet).details(), new BlockLines(creature, plain).details());
    }

    boolean readsLike(PrintedBlock other) {
        return vitals().equals(other.vitals())
                && details().equals(other.details())
                && sections().equals(other.sections())
                && spells().equals(other.spells());
    }

    public List<BlockSpells.Paragraph> spells() {
        return new BlockSpells(sheet).paragraphs();
    }

    public List<BlockSections.Section> sections() {
        return new BlockSections(sheet, plain).all();
    }
}
