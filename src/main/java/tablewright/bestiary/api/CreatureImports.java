package tablewright.bestiary.api;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.qute.RawString;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.bestiary.BuiltInCreatures;
import tablewright.bestiary.CreatureTexts;
import tablewright.bestiary.Drafts;
import tablewright.bestiary.OwnCreatures;
import tablewright.campaigns.api.Membership;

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

    /** {@code replaces} is the key of the campaign's creature that it updates, or null for a new one. */
    public record Arrival(CreatureDraft draft, @Nullable String replaces) {}

    /** For an entry that the DM has edited. Throws as {@link CreatureDraft#read} does. */
    public CreatureDraft read(Membership dm, JsonNode entry, String text) {
        return drafts.withText(dm, entry, text);
    }

    /** The keys of the campaign's own creatures, by name in any letter case. One query. */
    public Map<String, String> ownKeysByName(long campaignId) {
        return own.keysByName(campaignId);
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

    /** Stores all or none, each with its text, and gives their keys in order. An update keeps the house-rule picks. */
    @Transactional
    public List<String> save(long campaignId, List<Arrival> arrivals) {
        own.checkRoom(
                campaignId,
                arrivals.stream().filter(it -> it.replaces() == null).count());
        var keys = new ArrayList<String>();
        var written = new LinkedHashMap<String, String>();
        for (var arrival : arrivals) {
            var key =
                    own.receive(campaignId, arrival.replaces(), arrival.draft().entry());
            keys.add(key);
            written.put(key, arrival.draft().text());
        }
        texts.attach(campaignId, written);
        return keys;
    }

    /** Shows this Markdown with the creatures of these keys, in this campaign, in place of any that they had. */
    @Transactional
    public void attachTexts(long campaignId, Map<String, String> byKey) {
        texts.attach(campaignId, byKey);
    }
}
