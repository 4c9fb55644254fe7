package dev.precis.jobs.internal.protocol;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.deser.SettableBeanProperty;
import com.fasterxml.jackson.databind.deser.ValueInstantiator;
import com.fasterxml.jackson.databind.deser.impl.PropertyValueBuffer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.lang.reflect.Field;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets a record gain a field without breaking the jobs that were stored before. Where the record has a public constant
 * {@code DEFAULTS}, a field that the JSON lacks takes its value there. In any other record it is null, zero or false.
 */
final class MissingFields extends SimpleModule {
    @Override
    public void setupModule(SetupContext context) {
        context.addValueInstantiators(MissingFields::instantiator);
    }

    private static ValueInstantiator instantiator(
            DeserializationConfig unused, BeanDescription type, ValueInstantiator usual) {
        return Stream.of(type.getBeanClass().getFields())
                .filter(field -> field.getName().equals("DEFAULTS"))
                .<ValueInstantiator>map(field -> new Filling(usual, field))
                .findAny()
                .orElse(usual);
    }

    private static final class Filling extends ValueInstantiator.Delegating {
        private final transient Field defaults;

        Filling(ValueInstantiator usual, Field defaults) {
            super(usual);
            this.defaults = defaults;
        }

        @Override
        public Object createFromObjectWith(
                DeserializationContext context, SettableBeanProperty[] fields, PropertyValueBuffer given)
                throws IOException {
            for (SettableBeanProperty field : fields) {
                if (!given.hasParameter(field)) {
                    given.assignParameter(field, defaultOf(field.getName()));
                }
            }
            return super.createFromObjectWith(context, fields, given);
        }

        private @Nullable Object defaultOf(String field) {
            try {
                return defaults.getType().getMethod(field).invoke(defaults.get(null));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(defaults + " is not a public record.", e);
            }
        }
    }
}
