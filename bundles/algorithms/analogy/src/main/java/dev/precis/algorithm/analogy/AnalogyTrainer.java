package dev.precis.algorithm.analogy;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precis.api.Option;
import dev.precis.api.Options;
import dev.precis.api.algorithm.Descriptor;
import dev.precis.api.algorithm.Model;
import dev.precis.api.algorithm.ModelContents;
import dev.precis.api.language.LanguagePack;
import dev.precis.api.language.PhraseAligner;
import dev.precis.api.language.Phrases;
import dev.precis.api.text.Sentence;
import dev.precis.api.text.Text;
import dev.precis.api.training.Example;
import dev.precis.api.training.Trainer;
import dev.precis.api.training.Training;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Learns the aligner's counts from articles, and salience from their headlines. The examples need no training. */
@Component(service = Trainer.class)
public final class AnalogyTrainer implements Trainer {
    /** Fewer headlines than this would teach less than the base model knows. */
    private static final int LEAST_HEADLINES = 500;

    /** This bounds the memory. A triple that first turns up after so many others is too rare to be kept. */
    private static final int MOST_COUNTED_TRIPLES = 1_000_000;

    private static final Option EXAMPLES = Option.choice(
            "examples",
            "The new model's examples: those in use, those and the corpus's references, or the starter examples.",
            "keep",
            "add-references",
            "starter");
    private static final Descriptor DESCRIPTOR = new Descriptor(
            Analogy.ID,
            "Analogy",
            "Counts which nouns go with which predicates. Where rows have headlines, learns which phrases those keep.",
            EXAMPLES);

    @Override
    public Descriptor descriptor() {
        return DESCRIPTOR;
    }

    @Override
    public boolean learnsFrom(LanguagePack pack) {
        return pack.capability(Phrases.class).isPresent()
                && pack.capability(PhraseAligner.class).isPresent();
    }

    @Override
    public boolean needsReferences(Options options) {
        return false;
    }

    @Override
    public boolean extendsActiveModel() {
        return true;
    }

    @Override
    public ModelContents train(Training training) {
        Map<PhraseAligner.Triple, Integer> counts = new HashMap<>();
        SalienceLearner learner = new SalienceLearner();
        List<String> headlines = new ArrayList<>();
        List<Example> rows = training.examples();
        for (int row = 0; row < rows.size(); row++) {
            training.progress(0.8 * row / rows.size(), "Reading articles");
            Example example = rows.get(row);
            count(example.text(), counts);
            List<String> references =
                    example.references().stream().map(AnalogyTrainer::whole).toList();
            headlines.addAll(references);
            if (!references.isEmpty()) {
                learner.add(new Article(example.text()), references.get(0));
            }
        }
        Optional<ModelContents> base = training.base().map(Model::contents);
        ModelContents model = base.isPresent() && headlines.size() < LEAST_HEADLINES
                ? base.get()
                : learner.fit(ModelContents.EMPTY, training);
        List<String> examples = examples(training.options().text(EXAMPLES), base, headlines);
        training.score("Distinct triples", counts.size());
        return TripleCounts.write(model, counts).with(ExampleBank.EXAMPLES, examples);
    }

    private static String whole(Text reference) {
        return reference.sentences().stream()
                .map(Sentence::text)
                .collect(Collectors.joining(reference.pack().language().spacesWords() ? " " : ""));
    }

    private static void count(Text text, Map<PhraseAligner.Triple, Integer> counts) {
        Phrases parser = text.pack().capability(Phrases.class).orElseThrow();
        PhraseAligner aligner = text.pack().capability(PhraseAligner.class).orElseThrow();
        for (Sentence sentence : text.sentences()) {
            aligner.triples(parser.phrases(sentence.text())).stream()
                    .filter(triple -> counts.size() < MOST_COUNTED_TRIPLES || counts.containsKey(triple))
                    .forEach(triple -> counts.merge(triple, 1, Integer::sum));
        }
    }

    private static List<String> examples(String choice, Optional<ModelContents> base, List<String> headlines) {
        List<String> kept = base.filter(model -> !choice.equals("starter"))
                .map(model -> model.words(ExampleBank.EXAMPLES))
                .orElseGet(AnalogyTrainer::starterExamples);
        Stream<String> added = choice.equals("add-references") ? headlines.stream() : Stream.empty();
        return Stream.concat(kept.stream(), added.filter(headline -> headline.length() <= ExampleBank.LONGEST_EXAMPLE))
                .distinct()
                .toList();
    }

    static List<String> starterExamples() {
        try (InputStream file =
                Objects.requireNonNull(AnalogyTrainer.class.getResourceAsStream("starter-examples.txt"))) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
