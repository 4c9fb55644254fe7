package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One connection of a {@link Soak}. Each of its texts has new words, so that a cache without a bound would show. */
record SoakClient(Api api, List<Choice> choices, Random random, SoakTally tally) {
    private static final Map<String, String> ARTICLES =
            Map.of("en", Articles.ENGLISH, "hi", Articles.HINDI, "ja", Articles.JAPANESE);

    /** An algorithm, and a language that it works in. */
    record Choice(String algorithm, String language) {}

    static List<Choice> choices(Api api) {
        List<Choice> all = new ArrayList<>();
        for (JsonNode algorithm : api.get("algorithms").ok().path("items")) {
            algorithm
                    .path("languages")
                    .forEach(language -> all.add(new Choice(algorithm.path("id").asText(), language.asText())));
        }
        return all;
    }

    void act() {
        int dice = random.nextInt(100);
        if (dice < 40) {
            summarize(new Choice("auto", language()));
        } else if (dice < 70) {
            summarize(choices.get(random.nextInt(choices.size())));
        } else if (dice < 75) {
            tally.expect(200, api.post("analyses", Map.of("documents", List.of(text(language())))));
        } else if (dice < 78) {
            tally.expect(
                    200,
                    api.post(
                            "summaries", new Form().file("page.html", "<article><p>" + text("en") + "</p></article>")));
        } else if (dice < 82) {
            tally.expect(
                    200,
                    api.post(
                            "summaries",
                            new Form()
                                    .file("reviews.csv", Articles.REVIEWS)
                                    .field("request", "{\"groupBy\": \"product\"}")));
        } else if (dice < 90) {
            finish(api.post("jobs", JobApi.request("auto", "", text(language()))));
        } else if (dice < 92) {
            finish(api.post(
                    "jobs",
                    new Form().file("rows.jsonl", Parrots.corpus(5)).field("request", "{\"type\": \"batch\"}")));
        } else {
            tally.expect(
                    200,
                    api.get(List.of("jobs", "models", "algorithms", "/health/ready")
                            .get(dice % 4)));
        }
    }

    private void summarize(Choice choice) {
        Api.Reply reply = api.post(
                "summaries",
                Map.of(
                        "documents",
                        List.of(text(choice.language())),
                        "algorithm",
                        choice.algorithm(),
                        "language",
                        choice.language()));
        if (tally.expect(200, reply)) {
            assertThat(reply.json().path("summary").asText()).isNotBlank();
        }
    }

    private void finish(Api.Reply submitted) {
        if (tally.expect(202, submitted)) {
            String job = "jobs/" + JobApi.accepted(submitted);
            Patience.until(
                    () -> {
                        Api.Reply reply = api.get(job);
                        assertThat(tally.expect(200, reply)
                                        && reply.json().path("state").asText().equals("succeeded"))
                                .as(reply.body())
                                .isTrue();
                    },
                    Duration.ofSeconds(1));
            tally.expect(200, api.get(job + "/result"));
            tally.expect(200, api.send(api.request(job).DELETE()));
            tally.did("jobs");
        }
    }

    private String language() {
        return List.of("en", "en", "hi", "ja").get(random.nextInt(4));
    }

    private String text(String language) {
        return IntStream.rangeClosed(0, random.nextInt(6))
                .mapToObj(paragraph ->
                        Long.toString(random.nextLong() >>> 20, Character.MAX_RADIX) + " " + ARTICLES.get(language))
                .collect(Collectors.joining("\n\n"));
    }
}
