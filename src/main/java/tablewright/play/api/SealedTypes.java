package tablewright.play.api;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The engine carries no annotations, so a value of a sealed interface is stored under its class's simple name. */
final class SealedTypes extends JacksonAnnotationIntrospector {
    private static final long serialVersionUID = 1;

    private static final JsonTypeInfo.Value BY_NAME =
            JsonTypeInfo.Value.construct(JsonTypeInfo.Id.NAME, JsonTypeInfo.As.PROPERTY, "is", null, false, null);

    @Override
    public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(MapperConfig<?> config, Annotated type) {
        return isSealedInterface(type) ? BY_NAME : super.findPolymorphicTypeInfo(config, type);
    }

    @Override
    public @Nullable List<NamedType> findSubtypes(Annotated type) {
        if (!isSealedInterface(type)) {
            return super.findSubtypes(type);
        }
        return Stream.of(type.getRawType().getPermittedSubclasses())
                .map(it -> new NamedType(it, it.getSimpleName()))
                .toList();
    }

    private static boolean isSealedInterface(Annotated type) {
        return type instanceof AnnotatedClass
                && type.getRawType().isInterface()
                && type.getRawType().isSealed();
    }
}
