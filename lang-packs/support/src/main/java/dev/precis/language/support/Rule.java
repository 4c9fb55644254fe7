package dev.precis.language.support;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of one name in a file of {@link ProseRules}. */
record Rule(List<Line> lines) {
    static final Rule NONE = new Rule(List.of());

    /**
     * An expression that is tried only on text with one of some strings.
     *
     * @param signs empty where it is tried on all text
     */
    record Line(List<String> signs, Pattern pattern) {
        boolean appliesTo(String text) {
            for (String sign : signs) {
                if (text.contains(sign)) {
                    return true;
                }
            }
            return signs.isEmpty();
        }
    }

    /** Returns the rules of a file by their names. */
    static Map<String, Rule> parse(String file) {
        Map<String, String> expressions = new LinkedHashMap<>();
        file.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split(" ", 2))
                .forEach(line -> expressions.merge(line[0], line[1], (earlier, later) -> earlier + "|" + later));
        Map<String, Rule> rules = new HashMap<>();
        expressions.forEach((head, expression) -> {
            List<String> parts = List.of(head.replace("\\s", " ").split("[@|]", -1));
            rules.computeIfAbsent(parts.get(0), name -> new Rule(new ArrayList<>()))
                    .lines
                    .add(new Line(
                            parts.subList(1, parts.size()), Pattern.compile(expression, Pattern.CASE_INSENSITIVE)));
        });
        return rules;
    }

    /** Returns the index after what it matches at the start of a text, or -1. */
    int endIn(String text) {
        for (Line line : lines) {
            if (line.appliesTo(text)) {
                Matcher matcher = line.pattern.matcher(text);
                if (matcher.lookingAt()) {
                    return matcher.end();
                }
            }
        }
        return -1;
    }

    boolean opens(String text) {
        return endIn(text) >= 0;
    }

    boolean matches(String text) {
        for (Line line : lines) {
            if (line.appliesTo(text) && line.pattern.matcher(text).matches()) {
                return true;
            }
        }
        return false;
    }
}
