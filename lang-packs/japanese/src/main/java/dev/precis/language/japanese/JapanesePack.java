package dev.precis.language.japanese;

import dev.precis.api.language.Capability;
import dev.precis.api.language.Language;
import dev.precis.api.language.LanguagePack;
import dev.precis.api.language.Phrase;
import dev.precis.api.language.PhraseAligner;
import dev.precis.api.language.PhraseAligner.Triple;
import dev.precis.api.language.Phrases;
import dev.precis.api.language.Prose;
import dev.precis.api.language.TokenSink;
import dev.precis.language.japanese.align.JapaneseAligner;
import dev.precis.language.japanese.phrase.PhraseParser;
import dev.precis.language.support.Abbreviation;
import dev.precis.language.support.ProseRules;
import dev.precis.language.support.SentenceSplitter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.osgi.service.component.annotations.Component;

/** Japanese, with Kuromoji. Its dictionary is loaded when the first sentence is cut into words. */
@Component(service = LanguagePack.class)
public final class JapanesePack implements LanguagePack, Phrases, PhraseAligner {
    private static final Language JAPANESE = new Language("ja", "Japanese", false);

    private final JapaneseRecognizer recognizer = new JapaneseRecognizer();
    private final Morphemes morphemes = new Morphemes();
    private final WordReader words = new WordReader();
    private final PhraseAligner aligner = new JapaneseAligner();
    private final SentenceSplitter latinSplitter = new SentenceSplitter((word, next) -> Abbreviation.NONE);
    private final Prose prose = new ProseRules(JapanesePack.class, "prose.txt");

    @Override
    public Language language() {
        return JAPANESE;
    }

    @Override
    public <T extends Capability> Optional<T> capability(Class<T> type) {
        return type == Prose.class ? Optional.of(type.cast(prose)) : LanguagePack.super.capability(type);
    }

    @Override
    public double recognize(String sample) {
        return recognizer.recognize(sample);
    }

    @Override
    public void split(String paragraph, IntConsumer sentenceEnds) {
        if (Scripts.hasJapanese(paragraph)) {
            new JapaneseSplitter(paragraph).split(sentenceEnds);
        } else {
            latinSplitter.split(paragraph, sentenceEnds);
        }
    }

    @Override
    public void tokenize(String sentence, TokenSink sink) {
        morphemes.tokenize(sentence, sink);
    }

    @Override
    public List<Phrase> phrases(String sentence) {
        WordReader.Reading reading = words.read(sentence);
        return PhraseParser.parse(sentence, reading.words(), reading.qualified());
    }

    @Override
    public List<Triple> triples(List<Phrase> sentence) {
        return aligner.triples(sentence);
    }

    @Override
    public Linker linker(Map<Triple, Integer> counts) {
        return aligner.linker(counts);
    }
}
