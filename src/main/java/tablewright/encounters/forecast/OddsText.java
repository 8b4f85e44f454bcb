package tablewright.encounters.forecast;

import io.quarkus.qute.TemplateExtension;
import java.util.List;
import java.util.Locale;
import tablewright.platform.api.Chart;
import tablewright.rules.bots.Style;
import tablewright.rules.forecast.Risk;

/** How templates write a forecast's figures, and what their menus offer. */
@TemplateExtension(namespace = "odds")
final class OddsText {
    private OddsText() {}

    static String percent(double chance) {
        return Chart.percent(chance);
    }

    /** Rounded up, so that it never claims more than is known. */
    static String margin(double margin) {
        double points = Math.ceil(1000 * margin) / 10;
        return "±" + (points < 1 ? tenths(points) : Long.toString(Math.round(Math.ceil(points))));
    }

    static String marginInPoints(double margin) {
        String points = margin(margin);
        return points + (points.equals("±1") ? " point" : " points");
    }

    static String tenths(double number) {
        return String.format(Locale.US, "%,.1f", number);
    }

    static String whole(Number number) {
        return String.format(Locale.US, "%,.0f", number.doubleValue());
    }

    static List<Style> styles() {
        return List.of(Style.values());
    }

    static List<Risk> risks() {
        return List.of(Risk.values());
    }
}
