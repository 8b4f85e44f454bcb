package tablewright.rules.revised.downtime;

import java.util.List;
import tablewright.rules.choices.AddOn;
import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.Document;

/** What 5E Revised says about training and learning spells. */
public record RevisedDowntime(Document document) implements Chapter {
    @Override
    public List<AddOn> addOns() {
        return List.of(
                AddOn.of(Tuition.KEY, Tuition.NAME, Tuition.SUMMARY, settings -> new Tuition()),
                AddOn.of(SpellStudy.KEY, "Learning spells", SpellStudy.SUMMARY, settings -> new SpellStudy()));
    }
}
