package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One connection of a {@link Soak}. Its texts seldom repeat, so that whatever keeps them would show. */
record SoakClient(Api api, List<Choice> choices, Random random, SoakTally tally) {
    /** Few enough for the packs' caches of words, whose filling and emptying would hide a leak. */
    private static final int INVENTED_WORDS = 20_000;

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
        // Which languages seq2seq has a model for shows only when it is asked.
        all.removeIf(choice -> api.post("summaries", request(choice, ARTICLES.get(choice.language())))
                .body()
                .contains("model_unavailable"));
        assertThat(all).extracting(Choice::algorithm).contains("bi-han", "seq2seq");
        return all;
    }

    /** Sends every invented word once in each language, which the clients would take minutes to do. */
    static void fillWordCaches(Api api) {
        ARTICLES.forEach((language, article) -> {
            String text = IntStream.range(0, INVENTED_WORDS)
                    .mapToObj(word -> invented(word) + (word % 20 == 19 ? " " + article + "\n\n" : " "))
                    .collect(Collectors.joining());
            api.post("summaries", request(new Choice("backprop", language), text))
                    .ok();
        });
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
        Api.Reply reply = api.post("summaries", request(choice, text(choice.language())));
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
                .mapToObj(paragraph -> invented(random.nextInt(INVENTED_WORDS)) + " " + ARTICLES.get(language))
                .collect(Collectors.joining("\n\n"));
    }

    private static String invented(int word) {
        return Long.toString(new SplittableRandom(word).nextLong() >>> 20, Character.MAX_RADIX);
    }

    private static Map<String, Object> request(Choice choice, String text) {
        return Map.of("documents", List.of(text), "algorithm", choice.algorithm(), "language", choice.language());
    }
}
