package dev.precis.runtime;

import dev.precis.api.PrecisException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;

/** Finds out why a component is not running. Declarative Services only records that, and carries on. */
final class ComponentCheck {
    /** The first line of each exception in a printed stack trace. */
    private static final Pattern EXCEPTION_LINE =
            Pattern.compile("^(?:Caused by: )?([\\w.$]+)(?:: (.*))?$", Pattern.MULTILINE);

    private final ServiceComponentRuntime components;

    ComponentCheck(ServiceComponentRuntime components) {
        this.components = components;
    }

    /** Returns the fault of a component of these bundles. One that threw comes before those that wait for it. */
    Optional<String> firstFault(Bundle... bundles) {
        if (bundles.length == 0) {
            return Optional.empty();
        }
        List<ComponentConfigurationDTO> all = components.getComponentDescriptionDTOs(bundles).stream()
                .flatMap(description -> components.getComponentConfigurationDTOs(description).stream())
                .toList();
        Stream<String> thrown = all.stream()
                .filter(component -> component.state == ComponentConfigurationDTO.FAILED_ACTIVATION)
                // One that could not get another's service has thrown too, but not in words.
                .sorted(Comparator.comparing(component -> !component.failure.contains(PrecisException.class.getName())))
                .map(component -> cause(component.description.name, component.failure));
        Stream<String> waiting = all.stream()
                .filter(component -> component.state == ComponentConfigurationDTO.UNSATISFIED_REFERENCE)
                .map(ComponentCheck::missingServices);
        return Stream.concat(thrown, waiting).findFirst();
    }

    /** Returns the message that was written for people, or else the innermost exception. */
    private static String cause(String component, String stackTrace) {
        String innermost = stackTrace;
        for (Matcher line = EXCEPTION_LINE.matcher(stackTrace); line.find(); ) {
            if (line.group(1).equals(PrecisException.class.getName())) {
                return line.group(2);
            }
            innermost = stackTrace.substring(line.start(1), line.end());
        }
        return component + " failed to start: " + innermost;
    }

    private static String missingServices(ComponentConfigurationDTO component) {
        Set<String> missing = Arrays.stream(component.unsatisfiedReferences)
                .map(reference -> reference.name)
                .collect(Collectors.toSet());
        return Arrays.stream(component.description.references)
                .filter(reference -> missing.contains(reference.name))
                .map(reference -> reference.interfaceName)
                .collect(Collectors.joining(
                        ", ", component.description.name + " needs a service that no bundle provides: ", "."));
    }
}
