package tablewright.rules.revised.adventuring;

import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.Document;

/** What 5E Revised says about checks, rests and movement. */
public record RevisedAdventuring(Document document) implements Chapter {}
