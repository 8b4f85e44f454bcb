package tablewright.bestiary;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Catalog;
import tablewright.platform.api.Notation;
import tablewright.platform.api.form.Control;
import tablewright.platform.api.form.Editor;
import tablewright.platform.api.form.EditorView;
import tablewright.platform.api.form.Label;
import tablewright.platform.api.form.Layout;
import tablewright.platform.api.form.Option;
import tablewright.platform.api.form.RecordForm;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.sheet.Pick;

/** Lays a creature's entry out as the editor's form, and reads the form back. */
@Singleton
class CreatureForms {
    static final String FEATURES = "features";
    private static final String PICKS = "picks";

    /** A field that is named nowhere goes in the last section. */
    private static final List<Layout> LAYOUT = List.of(
            new Layout("Creature", "name size type alignment challenge"),
            new Layout("Armor, hit points and speed", "armorClass hitPoints speeds movesBy hovers"),
            new Layout("Abilities", "abilities saves skills"),
            new Layout("Resistances and immunities", "conditionImmunities resistances immunities vulnerabilities"),
            new Layout("Senses and languages", "senses passivePerception blindBeyondSenses languages"),
            new Layout("Attacks", "attacks multiattack"),
            new Layout("Traits, actions and reactions", FEATURES),
            new Layout("Spells", "spellcasting"));

    private final RecordForm form;

    CreatureForms(Catalog catalog) {
        form = new RecordForm(
                CreatureEntry.class,
                CreatureFormat.file("editor/labels"),
                Map.of(
                        "weapon", options(catalog.weapons(), Weapon::key, Weapon::name),
                        "armor", options(catalog.armors(), Armor::key, Armor::name),
                        "shield", options(catalog.shields(), Shield::key, Shield::name)));
    }

    Editor editor(Membership dm) {
        return new Editor(form, "/campaigns/" + dm.campaignId() + "/creatures/editor");
    }

    static ObjectNode blank() {
        return (ObjectNode) Notation.parse("""
                {size: medium, type: humanoid, challenge: {rating: 1}, armorClass: {total: 10}, hitPoints: {dice: 4d8},
                 speeds: {walk: 30}, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}}""");
    }

    /** Picks of rules that are not in force are carried along unseen, so that they are there if the rules return. */
    EditorView.Form draw(JsonNode entry, Ruleset rules) {
        var controls = form.draw(entry);
        controls.remove(PICKS);
        var sections = new ArrayList<>(Layout.arrange(controls, LAYOUT, "Forms and remarks"));
        var unseen = new LinkedHashMap<String, String>();
        entry.path(PICKS).forEachEntry((key, value) -> unseen.put(PICKS + "." + key, value.asText()));
        var picks = rules.picks().stream()
                .filter(pick -> pick.isFor(false))
                .map(pick -> control(pick, unseen.remove(PICKS + "." + pick.key())))
                .toList();
        if (!picks.isEmpty()) sections.add(new EditorView.Section("House rules", picks));
        return new EditorView.Form(sections, unseen);
    }

    static ObjectNode withPicks(ObjectNode entry, Map<String, List<String>> fields) {
        var picks = entry.putObject(PICKS);
        new TreeMap<>(fields).forEach((name, values) -> {
            if (name.startsWith(PICKS + ".") && !values.get(0).isBlank()) {
                picks.put(name.substring(PICKS.length() + 1), values.get(0));
            }
        });
        return entry;
    }

    /** The first value is what a creature has anyway, so it is stored only if it was before. */
    private static Control control(Pick pick, @Nullable String picked) {
        var usual = pick.values().get(0).key();
        return Control.choosing(
                Control.Kind.CHOICE,
                PICKS + "." + pick.key(),
                Label.of(pick.label(), pick.help()),
                options(
                        pick.values(),
                        it -> it.key().equals(usual) && !usual.equals(picked) ? "" : it.key(),
                        Pick.Value::label),
                List.of(Objects.requireNonNullElse(picked, "")));
    }

    private static <T> List<Option> options(List<T> items, Function<T, String> key, Function<T, String> label) {
        return items.stream()
                .map(it -> new Option(key.apply(it), label.apply(it)))
                .toList();
    }
}
