package tablewright.platform.web;

import io.quarkus.qute.CompletedStage;
import io.quarkus.qute.EngineConfiguration;
import io.quarkus.qute.Expression;
import io.quarkus.qute.ResultNode;
import io.quarkus.qute.Scope;
import io.quarkus.qute.SectionHelper;
import io.quarkus.qute.SectionHelperFactory;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import tablewright.platform.api.Latest;

/**
 * The section <code>{#kept a b most=32}...{/kept}</code>, for markup that many requests draw alike. It is rendered once
 * for equal values, and the latest {@code most} renderings are kept. The values must be immutable, and all that the
 * section reads. With assertions on, as in tests, each reuse is checked against a fresh rendering.
 */
@EngineConfiguration
public class KeptSections implements SectionHelperFactory<SectionHelper> {
    private static final String MOST = "most";

    @Override
    public List<String> getDefaultAliases() {
        return List.of("kept");
    }

    @Override
    public Scope initializeBlock(Scope outer, BlockInfo block) {
        block.getParameters().forEach((name, value) -> {
            if (!name.equals(MOST)) block.addExpression(name, value);
        });
        return outer;
    }

    @Override
    public SectionHelper initialize(SectionInitContext section) {
        return new Kept(
                section.getBlocks().get(0).expressions, new Latest<>(Integer.parseInt(section.getParameter(MOST))));
    }

    private record Kept(Map<String, Expression> values, Latest<Map<String, Object>, String> renderings)
            implements SectionHelper {
        private static final boolean CHECKED = Kept.class.desiredAssertionStatus();

        @Override
        public CompletionStage<ResultNode> resolve(SectionResolutionContext context) {
            return context.evaluate(values).thenCompose(key -> {
                var known = renderings.get(key);
                if (known != null && !CHECKED) return CompletedStage.of(new Markup(known));
                return context.execute().thenApply(drawn -> {
                    var text = new StringBuilder();
                    drawn.process(text::append);
                    var fresh = text.toString();
                    if (known != null && !known.equals(fresh)) {
                        throw new IllegalStateException("A kept section reads more than " + values.values());
                    }
                    renderings.put(key, fresh);
                    return new Markup(fresh);
                });
            });
        }
    }

    private static final class Markup extends ResultNode {
        private final String text;

        Markup(String text) {
            this.text = text;
        }

        @Override
        public void process(Consumer<String> page) {
            page.accept(text);
        }
    }
}
