package tablewright.characters.building.guide;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import tablewright.rules.build.Decision;
import tablewright.rules.sheet.Pick;

/** One choice as the page shows it. */
public record Ballot(Decision decision, List<String> ticked, boolean suggested, boolean forDm, String help) {
    private static final int MOST_UNFOLDED = 12;
    private static final int FITS_HALF_A_PHONE = 26;

    /** Options under one heading. */
    public record Section(String heading, List<Box> boxes, boolean folded) {
        public long ticks() {
            return boxes.stream().filter(Box::ticked).count();
        }
    }

    /** One option. */
    public record Box(Decision.Offer offer, boolean ticked, boolean disabled) {}

    /** Once a choice has been touched, it shows just what was ticked, and no default jumps into a gap. */
    static Ballot of(Decision decision, Sketch sketch, Errand errand) {
        var answer = sketch.answers().get(decision.id());
        boolean touched = answer != null && decision.count() > 1 && !(decision.settled() && answer.isEmpty());
        var ticked = answer != null && touched
                ? decision.picked().stream().filter(answer::contains).toList()
                : decision.picked();
        return new Ballot(
                decision,
                ticked,
                !decision.settled() && !touched && !ticked.isEmpty(),
                errand.member().isDm(),
                help(decision, ticked, errand));
    }

    private static String help(Decision decision, List<String> ticked, Errand errand) {
        var hero = errand.hero();
        var had = hero == null ? List.<String>of() : hero.facts().build().answer(decision.id());
        var added = ticked.stream().filter(it -> !had.contains(it)).toList();
        if (!had.isEmpty() && !added.isEmpty() && decision.count() > 2) return "New: " + decision.textOf(added) + ".";
        return errand.library().rules().picks().stream()
                .filter(it -> it.key().equals(decision.id()))
                .map(Pick::help)
                .findFirst()
                .orElse("");
    }

    public boolean isFull() {
        return decision.count() > SketchReader.FEW && ticked.size() >= decision.count();
    }

    public String type() {
        return decision.count() == 1 ? "radio" : "checkbox";
    }

    public String domId() {
        return "c-" + decision.id().replaceAll("[^a-zA-Z0-9]", "-");
    }

    public boolean isText() {
        return decision.options().isEmpty();
    }

    public String text() {
        return String.join("", ticked);
    }

    /** Whether its options come with words of their own, and so need a row each. */
    public boolean isWordy() {
        return decision.options().stream()
                .anyMatch(it -> Math.max(it.label().length(), it.text().length()) > FITS_HALF_A_PHONE);
    }

    public String tally() {
        if (decision.doubles())
            return ticked.size() == 1 ? "+2, or tick another for +1 each" : "One for +2, or two for +1 each";
        return decision.count() == 1 ? "" : ticked.size() + " of " + decision.count();
    }

    public String names() {
        return decision.textOf(ticked);
    }

    public boolean isLong() {
        return decision.options().size() > MOST_UNFOLDED;
    }

    public List<Section> sections() {
        var byHeading = new LinkedHashMap<String, List<Box>>();
        for (var offer : decision.options()) {
            boolean isTicked = ticked.contains(offer.key());
            boolean barred = !offer.isLegal() && !(forDm && offer.waivable());
            byHeading
                    .computeIfAbsent(offer.group(), heading -> new ArrayList<>())
                    .add(new Box(offer, isTicked, !isTicked && (barred || isFull())));
        }
        return byHeading.entrySet().stream()
                .map(it -> isLong() && (!it.getKey().isEmpty() || byHeading.size() == 1)
                        ? new Section(byHeading.size() == 1 ? "Change" : it.getKey(), it.getValue(), true)
                        : new Section(byHeading.size() == 1 ? "" : it.getKey(), it.getValue(), false))
                .toList();
    }
}
