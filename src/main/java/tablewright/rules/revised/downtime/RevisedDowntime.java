package tablewright.rules.revised.downtime;

import tablewright.rules.choices.AddOn;
import tablewright.rules.choices.Chapter;
import tablewright.rules.choices.Document;
import java.util.List;

/** What 5E Revised says about training and learning spells. */
public record RevisedDowntime(Document document) implements Chapter {
    @Override
    public List<AddOn> addOns() {
        return List.of(
                AddOn.of(Tuition.KEY, Tuition.NAME, Tuition.SUMMARY, settings -> new Tuition()),
                AddOn.of(SpellStudy.KEY, "Learning spells", SpellStudy.SUMMARY, settings -> new SpellStudy()));
    }
}
