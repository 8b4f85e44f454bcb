package tablewright.equipment.shops;

import io.quarkus.qute.TemplateExtension;
import java.util.List;

/** The choices of the form that fills a shop at random. */
@TemplateExtension(namespace = "shopFill")
final class FillChoices {
    private FillChoices() {}

    static List<ShopKind> kinds() {
        return List.of(ShopKind.values());
    }

    static List<Wealth> wealths() {
        return List.of(Wealth.values());
    }
}
