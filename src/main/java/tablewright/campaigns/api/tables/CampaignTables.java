package tablewright.campaigns.api.tables;

import java.util.List;

/** A bean that puts a module's tables into the campaign file. A test fails for a table or column that none names. */
public interface CampaignTables {
    List<CampaignTable> tables();
}
