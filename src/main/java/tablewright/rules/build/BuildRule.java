package tablewright.rules.build;

import java.util.List;
import tablewright.rules.build.content.Grant;
import tablewright.rules.build.content.Talent;
import tablewright.rules.paper.PaperCharacter;

/** A rule in force that changes what races, classes and feats give. */
public interface BuildRule {

    /**
     * What the talent gives under this rule.
     *
     * @param gives all that the talent gives this character
     * @param firstClass whether the talent is the character's first class
     */
    List<Grant> rewrite(Talent giver, boolean firstClass, List<Grant> gives);

    /** What it asks of a paper character, whose class gives it nothing to rewrite. */
    default List<Grant.Choose> asksOfPaper(PaperCharacter typed) {
        return List.of();
    }
}
