package tablewright.bestiary.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.qute.RawString;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tablewright.bestiary.BuiltInCreatures;
import tablewright.bestiary.CreatureTexts;
import tablewright.bestiary.Drafts;
import tablewright.bestiary.OwnCreatures;
import tablewright.campaigns.api.Membership;
import tablewright.spells.api.SpellList;

/** What an import needs of the bestiary. Callers check that the viewer is the DM. */
@ApplicationScoped
public class CreatureImports {
    @Inject
    OwnCreatures own;

    @Inject
    BuiltInCreatures builtIn;

    @Inject
    CreatureTexts texts;

    @Inject
    Drafts drafts;

    /** It takes the place of the campaign's creature of this key if it {@code updates}, and is new otherwise. */
    public record Arrival(CreatureDraft draft, String key, boolean updates) {}

    /** For an entry that somebody else has written. Throws as {@link CreatureDraft#read} does. */
    public CreatureDraft read(Membership dm, JsonNode entry, String text, SpellList spells) {
        return drafts.withText(dm, entry, text, spells);
    }

    /** The names of the campaign's own creatures by key, oldest first. One query. */
    public Map<String, String> ownNames(long campaignId) {
        return own.names(campaignId);
    }

    /** Of the campaign's own creatures of these keys, in the format of docs/reference/content.md. */
    public Map<String, ObjectNode> entries(long campaignId, List<String> keys) {
        return own.entries(campaignId, keys);
    }

    /** By key, for those of these creatures that have one. */
    public Map<String, String> texts(long campaignId, List<String> keys) {
        return texts.of(campaignId, keys);
    }

    public boolean isBuiltIn(String key) {
        return builtIn.find(key).isPresent();
    }

    /** The key of the built-in creature of this name. {@code Vampire, Bat Form} gives that form's. */
    public Optional<String> builtInKey(String name) {
        return builtIn.keyOf(name);
    }

    /** Each as the JSON API gives a creature, under the campaign's rules. */
    public List<Record> json(Membership dm, List<CreatureDraft> all) {
        return drafts.json(dm, all);
    }

    /** Its stat block under the campaign's rules. The page links {@code /bestiary/block.css}. */
    public RawString statBlock(Membership dm, CreatureDraft draft) {
        return drafts.statBlock(dm, draft);
    }

    /** Stores all or none, each with its text. An update that brings no house-rule picks keeps those that it finds. */
    @Transactional
    public void save(long campaignId, List<Arrival> arrivals) {
        var written = new LinkedHashMap<String, String>();
        var added = new ArrayList<OwnCreatures.Added>();
        for (var arrival : arrivals) {
            var draft = arrival.draft();
            if (!arrival.updates()) added.add(new OwnCreatures.Added(arrival.key(), draft.name(), draft.stored()));
            written.put(arrival.key(), draft.text());
        }
        own.add(campaignId, added);
        for (var arrival : arrivals) {
            if (arrival.updates())
                own.update(campaignId, arrival.key(), arrival.draft().entry());
        }
        texts.attach(campaignId, written);
    }

    /** Refuses if the campaign cannot have so many more. */
    public void checkRoom(long campaignId, long more) {
        own.checkRoom(campaignId, more);
    }

    /** Shows this Markdown with the creatures of these keys, in this campaign, in place of any that they had. */
    @Transactional
    public void attachTexts(long campaignId, Map<String, String> byKey) {
        texts.attach(campaignId, byKey);
    }
}
