package dev.precis.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.io.TempDir;

/** Corpora, training, evaluation and models by REST, on a server whose only worker is another process. */
class ModelsIT {

    @TempDir
    static Path folder;

    private static Precis precis;
    private static Cluster cluster;

    @BeforeAll
    static void start() throws IOException {
        precis = new Precis(folder);
        precis.addUser("admin", "admin");
        cluster = new Cluster(precis);
        cluster.startWorker("first");
        Api api = new Api(cluster.server());
        byte[] jar = Parrots.jar(folder.resolve("gate"))
                .withFile("models/shipped.model", Parrots.model("shipped", "parrot", Parrots.SHIPPED))
                .bytes();
        assertThat(api.upload("plugins", jar).status()).isEqualTo(201);
        assertThat(api.post("corpora?name=town", Parrots.corpus(30)).status()).isEqualTo(201);
        new JobApi(api).awaitWorkers("first");
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    @Nested
    class Training extends TrainingTopic {
        Training() {
            super(ModelsIT.precis, ModelsIT.cluster, folder.resolve("gate"));
        }
    }

    @Nested
    class Lab extends LabTopic {
        Lab() {
            super(ModelsIT.precis, ModelsIT.cluster);
        }
    }
}
