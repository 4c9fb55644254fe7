package dev.precis.algorithm.analogy;

import dev.precis.api.language.Phrase;
import dev.precis.api.language.Phrases;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.jspecify.annotations.Nullable;

/** A model's examples in a Lucene index, which lives on the heap and so needs no closing. */
final class ExampleBank {
    static final String EXAMPLES = "examples";

    /** A longer example could not be followed, and would only slow the search. */
    static final int LONGEST_EXAMPLE = 200;

    private static final String PREDICATE = "predicate";
    private static final String CONTENT = "content";
    private static final double PREDICATE_WEIGHT = 2;
    private static final int MOST_QUERY_TERMS = 100;

    /** The phrases of so many examples are kept once they have been retrieved, at a few kB each. */
    private static final int MOST_PARSED = 4_000;

    private final Phrases parser;
    private final List<String> examples;
    private final Map<String, Set<Term>> termsByExample = new HashMap<>();
    private final Map<String, List<Phrase>> parsed = new ConcurrentHashMap<>();
    private final IndexSearcher searcher;

    /**
     * Indexes examples.
     *
     * @param earlier a bank whose examples need no second analysis, which makes an edit to a large one quick
     */
    ExampleBank(List<String> all, Phrases parser, @Nullable ExampleBank earlier) {
        this.parser = parser;
        examples = all.stream()
                .filter(example -> example.length() <= LONGEST_EXAMPLE)
                .distinct()
                .toList();
        Map<String, Set<Term>> known =
                earlier != null && earlier.parser.equals(parser) ? earlier.termsByExample : Map.of();
        for (String example : examples) {
            Set<Term> terms = known.get(example);
            termsByExample.put(example, terms != null ? terms : Set.copyOf(terms(parser.phrases(example))));
        }
        try {
            searcher = new IndexSearcher(DirectoryReader.open(index()));
            searcher.setQueryCache(null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Returns the most similar examples first. An example scores for each predicate and content word that it shares with
     * each sentence, where the i-th sentence counts 1 / i.
     */
    List<Template> similarTo(Article article, int most) {
        if (most == 0) {
            return List.of();
        }
        Map<Term, Double> weights = new TreeMap<>();
        Set<List<Object>> counted = new HashSet<>();
        for (int phrase = 0; phrase < article.phrases().size(); phrase++) {
            for (Term term : terms(List.of(article.phrase(phrase)))) {
                if (counted.add(List.of(term, article.sentenceOf(phrase)))) {
                    double weight = term.field().equals(PREDICATE) ? PREDICATE_WEIGHT : 1;
                    weights.merge(term, weight / (article.around(phrase).position() + 1), Double::sum);
                }
            }
        }
        BooleanQuery.Builder query = new BooleanQuery.Builder();
        weights.entrySet().stream()
                .sorted(Map.Entry.<Term, Double>comparingByValue().reversed())
                .limit(MOST_QUERY_TERMS)
                .forEach(term -> query.add(
                        new BoostQuery(
                                new ConstantScoreQuery(new TermQuery(term.getKey())),
                                term.getValue().floatValue()),
                        BooleanClause.Occur.SHOULD));
        try {
            return Arrays.stream(searcher.search(query.build(), most).scoreDocs)
                    .map(hit -> template(examples.get(hit.doc), weights.keySet()))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Template template(String example, Set<Term> inArticle) {
        Set<Term> terms = termsByExample.getOrDefault(example, Set.of());
        double shared = (double) terms.stream().filter(inArticle::contains).count();
        return new Template(example, phrases(example), shared * shared / terms.size());
    }

    private List<Phrase> phrases(String example) {
        List<Phrase> phrases = parsed.get(example);
        if (phrases == null) {
            phrases = parser.phrases(example);
            if (parsed.size() < MOST_PARSED) {
                parsed.put(example, phrases);
            }
        }
        return phrases;
    }

    /** With no merges, a document's id is its example's index. */
    private Directory index() throws IOException {
        Directory directory = new ByteBuffersDirectory();
        try (IndexWriter writer =
                new IndexWriter(directory, new IndexWriterConfig().setMergePolicy(NoMergePolicy.INSTANCE))) {
            for (String example : examples) {
                Document document = new Document();
                termsByExample
                        .getOrDefault(example, Set.of())
                        .forEach(term -> document.add(new StringField(term.field(), term.bytes(), Field.Store.NO)));
                writer.addDocument(document);
            }
        }
        return directory;
    }

    private static List<Term> terms(List<Phrase> phrases) {
        List<Term> terms = new ArrayList<>();
        for (Phrase phrase : phrases) {
            phrase.terms().forEach(term -> terms.add(new Term(CONTENT, term)));
            if (phrase.predicate()) {
                terms.add(new Term(PREDICATE, phrase.head()));
            }
        }
        return terms;
    }
}
