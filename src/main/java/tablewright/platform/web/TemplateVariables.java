package tablewright.platform.web;

import io.quarkus.qute.CompletedStage;
import io.quarkus.qute.EngineBuilder;
import io.quarkus.qute.EvalContext;
import io.quarkus.qute.Mapper;
import io.quarkus.qute.ResolutionContext;
import io.quarkus.qute.Results;
import io.quarkus.qute.ValueResolver;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * Finds a template's variable in the scopes around it. Qute does the same, but at each loop, {@code let} or include on
 * the way out it first tries the resolver of every class that any template shows, which was half the cost of a page.
 */
@ApplicationScoped
class TemplateVariables {
    void install(@Observes EngineBuilder engine) {
        engine.addValueResolver(new Outward());
    }

    private static final class Outward implements ValueResolver {
        /** Above that of Qute's own resolver for scopes, 15. */
        private static final int PRIORITY = 16;

        @Override
        public int getPriority() {
            return PRIORITY;
        }

        @Override
        public boolean appliesTo(EvalContext name) {
            return (name.getBase() == null || name.getBase() instanceof Mapper)
                    && name.getParams().isEmpty()
                    && isFirstPart(name);
        }

        /** An include without parameters has no data, and there only its class tells {@code x} from {@code nothing.x}. */
        private static boolean isFirstPart(EvalContext name) {
            return name.getClass().getSimpleName().equals("EvalContextImpl");
        }

        @Override
        public CompletionStage<Object> resolve(EvalContext name) {
            return find(name.getName(), name.resolutionContext());
        }

        /** What is not found here is left to Qute. */
        private static CompletionStage<Object> find(String name, @Nullable ResolutionContext context) {
            if (context == null) return Results.notFound(name);
            if (context.getData() == null) return find(name, context.getParent());
            if (!(context.getData() instanceof Mapper scope)) return Results.notFound(name);
            if (!scope.appliesTo(name)) return find(name, context.getParent());
            return scope.getAsync(name)
                    .thenCompose(value ->
                            Results.isNotFound(value) ? find(name, context.getParent()) : CompletedStage.of(value));
        }
    }
}
