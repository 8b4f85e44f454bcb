package tablewright.characters.building.homebrew;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.build.Outline;
import tablewright.rules.content.Ability;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.features.text.FeatureText;
import tablewright.rules.sheet.Figure;

/** The preview beside the editor: what a character of level 20 has from it. */
public record BrewView(Brew brew, Outline sample) {

    /** {@code does} is what happens by itself in a fight. */
    public record Line(String name, int level, String text, List<String> does) {}

    public List<Line> lines() {
        var whole = new Line(brew.name(), 0, text(brew.name(), brew.text()), describe(brew.features()));
        var parts = brew.parts().stream()
                .sorted(Comparator.comparingInt(Brew.Part::level))
                .map(it -> new Line(
                        it.name(), it.level(), text(it.name(), it.text()) + uses(it), describe(it.features())));
        return Stream.concat(Stream.of(whole), parts).toList();
    }

    /** The scores that it raises, the proficiencies that it gives and the choices that it asks. */
    public List<String> gains() {
        var scores = Stream.of(Ability.values())
                .flatMap(ability -> sample.score(ability).reasons().stream()
                        .skip(1)
                        .map(it -> Figure.signed(it.amount()) + " " + ability.name()));
        var choices = sample.decisions().stream()
                .filter(it -> it.id().startsWith("extra."))
                .map(it -> "Choice: " + it.label());
        return Stream.of(scores, sample.proficiencies().stream().map(sample::label), choices)
                .flatMap(it -> it)
                .toList();
    }

    private String text(String name, String written) {
        return sample.textOf(name).filter(it -> !written.isEmpty()).orElse(written);
    }

    private static String uses(Brew.Part part) {
        return part.uses().isEmpty()
                ? ""
                : " Uses: " + part.uses() + " per " + (part.shortRest() ? "short" : "long") + " rest.";
    }

    private static List<String> describe(List<Feature> features) {
        return features.stream()
                .map(it -> FeatureText.heading(it) + ". " + FeatureText.describe(it))
                .toList();
    }
}
