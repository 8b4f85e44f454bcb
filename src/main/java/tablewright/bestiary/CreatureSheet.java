package tablewright.bestiary;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import tablewright.bestiary.api.Creature;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.sheet.Sheet;

/**
 * A creature under one campaign's rules.
 *
 * @param own whether the campaign's DM wrote it
 */
public record CreatureSheet(Creature creature, Sheet sheet, boolean own) {
    private static final Ruleset PLAIN = RuleBook.assemble(new RuleChoices(Map.of()));

    static CreatureSheet of(Creature creature, Ruleset rules, boolean own) {
        return new CreatureSheet(creature, rules.sheet(creature.statBlock()), own);
    }

    /** {@code Small humanoid (goblinoid)} */
    public String sizeAndType() {
        return creature.statBlock().size().label() + " " + creature.type();
    }

    public String path() {
        return "/creatures/" + creature.key();
    }

    public boolean isConverted() {
        return !converted().readsLike(original());
    }

    public PrintedBlock converted() {
        return new PrintedBlock(creature, sheet, PLAIN.sheet(creature.statBlock()));
    }

    public PrintedBlock original() {
        var plain = PLAIN.sheet(creature.statBlock());
        return new PrintedBlock(creature, plain, plain);
    }

    /** A shapechanger in each of its other forms. */
    public List<CreatureSheet> otherForms() {
        return creature.forms().stream()
                .map(form -> new CreatureSheet(form, new Sheet(form.statBlock(), sheet.rules()), own))
                .toList();
    }

    /** By its stat block's name or by the form's own, such as {@code Wolf}. Any other name gives the first form. */
    CreatureSheet inForm(String name) {
        return otherForms().stream()
                .filter(it -> it.creature.name().equalsIgnoreCase(name)
                        || it.formName().equalsIgnoreCase(name))
                .findFirst()
                .orElse(this);
    }

    public String formQuery() {
        return "?form=" + URLEncoder.encode(formName(), StandardCharsets.UTF_8);
    }

    /** {@code Wolf}, for "Werewolf, Wolf Form". */
    public String formName() {
        return creature.name().replaceFirst("^.*, (.+) Form$", "$1");
    }
}
