package tablewright.bestiary;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.qute.RawString;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;
import tablewright.bestiary.api.Creature;
import tablewright.bestiary.api.CreatureDraft;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.equipment.api.Catalog;
import tablewright.platform.api.Notation;
import tablewright.platform.api.form.Editor;
import tablewright.rules.RuleBook;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Ruleset;
import tablewright.spells.api.SpellList;
import tablewright.spells.api.Spells;

/** Entries that are not stored yet: copies, and what a form or a call brings. */
@ApplicationScoped
public class Drafts {
    /** Figures that are worked out when they are left out. */
    private static final List<String> DERIVED =
            List.of("/challenge/xp", "/challenge/proficiency", "/hitPoints/average", "/passivePerception");

    @Inject
    Catalog catalog;

    @Inject
    Spells spells;

    @Inject
    OwnCreatures own;

    /** Figures that follow from others are left out, so that they still follow when those are changed. */
    ObjectNode copyOf(long campaignId, String key) {
        var entry = own.written(campaignId, key).entry();
        var original = creature(campaignId, entry);
        var copy = CreatureFormat.tree(entry);
        for (var figure : DERIVED) {
            var without = copy.deepCopy();
            int slash = figure.lastIndexOf('/');
            ((ObjectNode) without.at(figure.substring(0, slash))).remove(figure.substring(slash + 1));
            if (gives(campaignId, without, original)) copy = without;
        }
        return copy;
    }

    private boolean gives(long campaignId, JsonNode entry, Creature original) {
        try {
            return creature(campaignId, CreatureFormat.read(entry)).equals(original);
        } catch (Notation.Unreadable cannotBeWorkedOut) {
            return false;
        }
    }

    /** Throws {@link Notation.Unreadable} for a field, or {@link BadInput} for parts that do not fit together. */
    CreatureEntry read(Membership dm, JsonNode typed) {
        var entry = CreatureFormat.read(withPicksChecked(dm, typed));
        // Making the creature checks that its parts fit together.
        creature(dm.campaignId(), entry);
        var casting = entry.spellcasting();
        if (casting != null) casting.checkNames(spells.of(dm.campaignId()));
        return entry;
    }

    /** Needs no database. A spell that is not on the list keeps its place in the entry, and is not cast. */
    public CreatureDraft withText(Membership dm, JsonNode typed, String text, SpellList known) {
        return CreatureDraft.read(withPicksChecked(dm, typed), text, catalog, known);
    }

    private static JsonNode withPicksChecked(Membership dm, JsonNode typed) {
        Editor.checkDepth(typed);
        var whole = typed.deepCopy();
        if (whole.path("picks") instanceof ObjectNode picks) {
            var rules = Rulesets.of(dm.rules());
            picks.properties().forEach(it -> it.setValue(picks.textNode(picked(it.getKey(), it.getValue(), rules))));
        }
        return whole;
    }

    public List<Record> json(Membership dm, List<CreatureDraft> all) {
        var rules = Rulesets.of(dm.rules());
        var gear = catalog.of(dm).editedGear();
        return all.stream()
                .<Record>map(
                        it -> CreatureJson.of(CreatureSheet.of(it.creature().with(gear), rules, true)))
                .toList();
    }

    public RawString statBlock(Membership dm, CreatureDraft draft) {
        var creature = draft.creature().with(catalog.of(dm).editedGear());
        var view = CreatureSheet.of(creature, Rulesets.of(dm.rules()), true);
        return new RawString(CreaturePages.Templates.draft(dm, view).render());
    }

    Creature creature(long campaignId, CreatureEntry entry) {
        return entry.toCreature("draft", catalog, spells.of(campaignId));
    }

    /** A pick of a rule that is not in force is checked too, as the campaign may take that rule up. */
    private static String picked(String key, JsonNode value, Ruleset rules) {
        var others = RuleBook.presets().stream().map(preset -> Rulesets.of(preset.choices()));
        return Stream.concat(Stream.of(rules), others)
                .flatMap(it -> it.picks().stream())
                .filter(pick -> pick.key().equals(key) && pick.isFor(false))
                .findFirst()
                .orElseThrow(() -> new BadInput("No house rule asks for “" + key + "” of a creature."))
                .read(value.asText());
    }
}
