package tablewright.rules.revised.feats;

import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.Document;

/** What 5E Revised says about feats. */
public record RevisedFeats(Document document) implements Chapter {}
