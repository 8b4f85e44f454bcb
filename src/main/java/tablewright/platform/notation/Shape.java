package tablewright.platform.notation;

import com.fasterxml.jackson.databind.type.TypeFactory;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Notation.Field;

/** A record's fields, and how to make one. */
public record Shape(List<Part> parts, Constructor<?> constructor) {

    private static final Map<Class<?>, Object> EMPTY = Map.of(
            int.class,
            0,
            boolean.class,
            false,
            String.class,
            "",
            List.class,
            List.of(),
            Set.class,
            Set.of(),
            Map.class,
            Map.of());

    public record Part(Field field, Method accessor) {

        static Part of(RecordComponent component) {
            boolean optional = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
            var type = TypeFactory.defaultInstance().constructType(component.getGenericType());
            return new Part(
                    new Field(component.getName(), type, optional, optional ? null : EMPTY.get(component.getType())),
                    unchecked(component.getAccessor()));
        }

        @Nullable
        Object valueIn(Object record) {
            return call(() -> accessor.invoke(record));
        }
    }

    private interface Reflective<T> {
        T run() throws ReflectiveOperationException;
    }

    public static Shape of(Class<?> type) {
        var components = type.getRecordComponents();
        var types = Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
        return new Shape(
                Arrays.stream(components).map(Part::of).toList(), unchecked(call(() -> type.getConstructor(types))));
    }

    Object make(@Nullable Object[] values) {
        return call(() -> constructor.newInstance(values));
    }

    /** It is public already. This spares each call the check of its caller. */
    private static <T extends AccessibleObject> T unchecked(T member) {
        member.setAccessible(true);
        return member;
    }

    private static <T> T call(Reflective<T> call) {
        try {
            return call.run();
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException refusal ? refusal : new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
