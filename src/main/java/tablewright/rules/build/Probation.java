package tablewright.rules.build;

import java.util.Collections;
import java.util.NoSuchElementException;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;
import tablewright.rules.paper.Armory;
import tablewright.rules.paper.PaperSheet;

/** Gives a talent to a blank character of level 20, to see what comes of it. */
public record Probation(Library library) {

    /** Throws {@link BadInput} if it gives something that no character can have. */
    public Outline of(String key) {
        var levels = Collections.nCopies(Build.HIGHEST_LEVEL, new Build.Level("", 0, true));
        var build = Build.NONE
                .withLevels(levels)
                .with(new Build.Extra(key, false, null))
                .allowing(Decision.waiver("extra", key), true);
        var advancement = new Advancement(library);
        var outline = library.outline(advancement.create(
                "Sample", advancement.arrange(ScoreMethod.array(Ability.values().length), ""), build));
        library.rules().sheet(new PaperSheet(outline.facts(), new Unarmed(), outline::endow).statBlock());
        return outline;
    }

    private record Unarmed() implements Armory {
        @Override
        public Weapon weapon(String key) {
            throw new NoSuchElementException(key);
        }

        @Override
        public Armor armor(String key) {
            throw new NoSuchElementException(key);
        }

        @Override
        public Shield shield(String key) {
            throw new NoSuchElementException(key);
        }
    }
}
