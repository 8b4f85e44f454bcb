package tablewright.exchange.items;

import tablewright.exchange.files.Tag;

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
                .with(Detail.DAMAGE, item.text("dmg1") + item.text("damage1H"))
                .with(Detail.DAMAGE_TYPE, Codes.damageType(item.text("dmgType") + item.text("damageType")))
                .with(Detail.RANGE, item.text("range") + range(item))
                .with(Detail.ARMOR_CLASS, item.text("ac"))
                .with(Detail.STRENGTH, item.text("strength"))
                .with(Detail.STEALTH, item.text("stealth"))
                .with(Detail.DESCRIPTION, item.paragraphs());
        for (String code : Codes.properties(Words.line(item.text("property") + item.text("weaponProperty"), 100, ""))) {
            ware.with(Detail.PROPERTIES, Codes.property(code, item.text("dmg2") + item.text("damage2H")));
        }
        return ware;
    }

    private static String range(Tag item) {
        return item.text("weaponRange").isEmpty() ? "" : item.text("weaponRange") + "/" + item.text("weaponLongRange");
    }
}
