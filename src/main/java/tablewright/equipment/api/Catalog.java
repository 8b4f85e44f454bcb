package tablewright.equipment.api;

import java.util.List;
import java.util.Optional;
import tablewright.campaigns.api.Membership;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;

/** The equipment catalog. The caller has checked that the viewer belongs to the campaign. */
public interface Catalog {
    /** Two small queries. Keep the answer for the length of a request, and look up any number of items in it. */
    CampaignItems of(long campaignId);

    /** One small query. */
    CampaignItems of(Membership member);

    default Optional<Item> find(long campaignId, String key) {
        return of(campaignId).find(key);
    }

    /** The plain built-in weapons, by name, without any campaign's edits. */
    List<Weapon> weapons();

    List<Armor> armors();

    List<Shield> shields();

    default Optional<Weapon> weapon(String key) {
        return weapons().stream().filter(weapon -> weapon.key().equals(key)).findFirst();
    }

    default Optional<Armor> armor(String key) {
        return armors().stream().filter(armor -> armor.key().equals(key)).findFirst();
    }

    default Optional<Shield> shield(String key) {
        return shields().stream().filter(shield -> shield.key().equals(key)).findFirst();
    }
}
