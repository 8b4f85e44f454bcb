package tablewright.encounters.sample;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import tablewright.campaigns.api.Campaigns;
import tablewright.characters.api.BuildOrder;
import tablewright.characters.api.Characters;
import tablewright.encounters.prep.Encounters;
import tablewright.encounters.prep.TypedEncounter;
import tablewright.platform.api.Viewer;

/** Sets up a new campaign from sample/campaign.yaml. */
@ApplicationScoped
class SampleCampaign {
    private final Contents contents = read();

    @Inject
    Campaigns campaigns;

    @Inject
    Characters characters;

    @Inject
    Encounters encounters;

    record Contents(String name, String preset, List<BuildOrder> characters, List<TypedEncounter> encounters) {}

    /** Returns the campaign's id. */
    @Transactional
    long create(Viewer viewer) {
        var dm = campaigns.dmOf(viewer, campaigns.create(viewer, contents.name(), contents.preset()));
        contents.characters().forEach(order -> characters.build(dm, order));
        contents.encounters().forEach(encounter -> encounters.create(dm, encounter));
        return dm.campaignId();
    }

    private static Contents read() {
        try (var file = SampleCampaign.class.getResourceAsStream("/sample/campaign.yaml")) {
            return new YAMLMapper().readValue(file, Contents.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
