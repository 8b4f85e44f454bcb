package tablewright.rules.revised.downtime;

import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.Document;

/** What 5E Revised says about training and learning spells. */
public record RevisedDowntime(Document document) implements Chapter {}
