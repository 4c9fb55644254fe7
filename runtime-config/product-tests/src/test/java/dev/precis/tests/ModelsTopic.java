package dev.precis.tests;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/** Some of the tests of {@link ModelsIT}. The cluster has the parrot, its model "shipped" and the corpus "town". */
abstract class ModelsTopic {
    final Precis precis;
    final Cluster cluster;
    final Api api;
    final JobApi jobs;

    ModelsTopic(Precis precis, Cluster cluster) {
        this.precis = precis;
        this.cluster = cluster;
        api = new Api(cluster.server());
        jobs = new JobApi(api);
    }

    /** Returns the model's name and the summary. */
    final String summarize(String model) {
        JsonNode reply = api.post(
                        "summaries",
                        Map.of(
                                "documents",
                                List.of(Parrots.ARTICLE),
                                "algorithm",
                                "parrot",
                                "model",
                                model,
                                "length",
                                Map.of("sentences", 1)))
                .ok();
        return reply.path("model").asText() + ": " + reply.path("summary").asText();
    }

    final Api.Reply delete(String path) {
        return api.send(api.request(path).DELETE());
    }
}
