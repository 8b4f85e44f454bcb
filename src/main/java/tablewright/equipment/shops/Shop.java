package tablewright.equipment.shops;

import tablewright.rules.wealth.Terms;

/** A shop without its wares. */
record Shop(long id, long campaignId, long holderId, String name, boolean open, Terms terms) {
    static String listPath(long campaignId) {
        return "/campaigns/" + campaignId + "/shops";
    }

    public String path() {
        return listPath(campaignId) + "/" + id;
    }

    public String waresPath() {
        return path() + "/wares";
    }
}
