package tablewright.exchange.items;

/** The items of a Fight Club 5 compendium. */
public final class XmlWares {
    private XmlWares() {}

    public static Ware of(Tag item) {
        var ware = new Ware("")
                .with(Detail.NAME, item.text("name"))
                .with(Detail.CATEGORY, Codes.type(item.text("type")))
                .with(Detail.COST, item.text("value"))
                .with(Detail.WEIGHT, item.text("weight"))
                .with(Detail.RARITY, item.text("rarity") + " " + item.text("detail"))
                .with(Detail.DAMAGE, item.text("dmg1"))
                .with(Detail.DAMAGE_TYPE, Codes.damageType(item.text("dmgType")))
                .with(Detail.RANGE, item.text("range"))
                .with(Detail.ARMOR_CLASS, item.text("ac"))
                .with(Detail.STRENGTH, item.text("strength"))
                .with(Detail.STEALTH, item.text("stealth"))
                .with(Detail.DESCRIPTION, item.paragraphs());
        for (String code : Words.line(item.text("property"), 100, "").split(",", -1)) {
            ware.with(Detail.PROPERTIES, Codes.property(code, item.text("dmg2")));
        }
        return ware;
    }
}
