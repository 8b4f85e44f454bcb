package tablewright.rules.revised.spellcasting;

import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.Document;

/** What 5E Revised says about spellcasting. */
public record RevisedSpellcasting(Document document) implements Chapter {}
