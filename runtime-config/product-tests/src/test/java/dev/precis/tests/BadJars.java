package dev.precis.tests;

import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Jars that must not replace the plug-in "steady", each with some words of its refusal. */
final class BadJars {
    private BadJars() {}

    static Stream<Arguments> all() {
        Supplier<TestJar> next = () -> new TestJar("steady", "2.0.0");
        byte[] whole = next.get().bytes();
        byte[] holed = whole.clone();
        Arrays.fill(holed, whole.length / 2, whole.length / 2 + 200, (byte) 0);
        return Stream.of(
                arguments("not a whole jar", new byte[0]),
                arguments("cut off", Arrays.copyOf(whole, whole.length / 2)),
                arguments("still being copied", holed),
                arguments(
                        "not an OSGi bundle",
                        next.get().with("Bundle-SymbolicName", null).bytes()),
                arguments(
                        "needs the package org.absent",
                        next.get()
                                .with("Import-Package", TestJar.IMPORTS + ",org.absent")
                                .bytes()),
                arguments(
                        "version 9.0.0 of the API package",
                        next.get()
                                .with("Import-Package", TestJar.IMPORTS + ";version=\"[9,10)\"")
                                .bytes()),
                arguments(
                        "belongs to the bundle dev.precis.algorithm.lead",
                        next.get().with("Algorithm-Id", "lead").bytes()),
                arguments(
                        "part of Precis itself",
                        next.get()
                                .with("Bundle-SymbolicName", "dev.precis.engine")
                                .bytes()),
                arguments(
                        "part of Precis itself",
                        next.get()
                                .with("Bundle-SymbolicName", "dev.precis.library.lucene")
                                .bytes()),
                arguments(
                        "exports packages",
                        next.get().with("Export-Package", "dev.precis.tests").bytes()),
                arguments(
                        "offers no algorithm",
                        next.get().with("Algorithm-Id", null).bytes()),
                arguments(
                        "could not describe itself",
                        next.get().with("Algorithm-Id", "Not An Id").bytes()),
                arguments(
                        "Not in the mood", next.get().with("On-Start", "throw").bytes()),
                arguments(
                        "failed its self-test",
                        next.get().with("On-Rate", "nan").bytes()));
    }
}
