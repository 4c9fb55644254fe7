package dev.precis.algorithm.auto;

/** What the {@link Network} sees of each sentence, as one row of numbers. A change here voids every trained model. */
final class Traits {
    static final int WIDTH = 53;
    private static final int RATE = 0;
    private static final int CENTRALITY = 1;
    private static final int NOVELTY = 2;
    private static final int STYLE = 18;
    private static final int QUOTED = 19;
    private static final int CAPITALS = 20;
    /** The traits from here on compare a sentence with the others. */
    private static final int RELATIVE = 31;

    /** In words. A headline draws on other sentences than an abstract does, but longer summaries are all alike. */
    private static final float SHORTEST_SUMMARY = 12;

    private static final float LONGEST_SUMMARY = 40;

    private final Forecast forecast;
    private final Outline outline;
    private final Concepts concepts;
    private final Punctuation punctuation;
    private final float[] rows;
    private int next;

    private Traits(Forecast forecast, Punctuation punctuation) {
        this.forecast = forecast;
        this.punctuation = punctuation;
        outline = forecast.outline;
        concepts = forecast.concepts;
        rows = new float[WIDTH * outline.size];
    }

    /** Returns the rows one after the other. */
    static float[] of(Forecast forecast, Punctuation punctuation, float summaryWords) {
        Traits traits = new Traits(forecast, punctuation);
        for (int sentence = 0; sentence < forecast.outline.size; sentence++) {
            traits.next = sentence * WIDTH;
            traits.addContent(sentence);
            traits.addForm(sentence);
        }
        traits.addRelative(Math.max(SHORTEST_SUMMARY, Math.min(LONGEST_SUMMARY, summaryWords)));
        // Roots draw in the long tails of counts.
        for (int index = 0; index < traits.rows.length; index++) {
            traits.rows[index] = Math.copySign((float) Math.sqrt(Math.abs(traits.rows[index])), traits.rows[index]);
        }

        return traits.rows;
    }

    private void addContent(int sentence) {
        float pairWorth = 0;
        float termWorth = 0;
        float centrality = 0;
        float novelty = 0;
        float echoes = 0;
        int content = 0;
        int fresh = 0;
        int alone = 0;
        int titled = 0;
        int inOpening = 0;
        int echoed = 0;
        float newWorth = 0;
        float leadWorth = 0;
        float heaviest = 0;
        int spread = 0;
        int numbers = 0;
        for (int entry = concepts.start[sentence]; entry < concepts.start[sentence + 1]; entry++) {
            int concept = concepts.entries[entry];
            int count = concepts.count[concept];
            newWorth += concepts.first[concept] == sentence ? forecast.worth[concept] : 0;
            leadWorth += concepts.earliest[concept] < 3 ? forecast.worth[concept] : 0;
            if (concept >= concepts.terms) {
                heaviest = Math.max(heaviest, forecast.worth[concept]);
                pairWorth += forecast.worth[concept];
                echoed += count > 1 ? 1 : 0;
                echoes += count > 1 && concepts.first[concept] == sentence ? 1 : 0;
            } else if (concepts.isContent[concept]) {
                float weight = (float) Math.sqrt(count - 1f);
                boolean isNew = concepts.first[concept] == sentence;
                content++;
                spread += concepts.spread[concept] - 1;
                numbers += concepts.isNumber[concept] ? 1 : 0;
                termWorth += forecast.worth[concept];
                centrality += weight;
                novelty += isNew ? weight : 0;
                fresh += isNew ? 1 : 0;
                alone += count == 1 ? 1 : 0;
                titled += concepts.inTitle[concept] ? 1 : 0;
                inOpening += concepts.earliest[concept] == 0 ? 1 : 0;
            }
        }
        float length = outline.length(sentence) + 1f;
        float terms = content + 1f;
        add((pairWorth + termWorth) / length);
        add(centrality / terms);
        add(novelty / terms);
        add(pairWorth / length);
        add(termWorth / terms);
        add(pairWorth + termWorth);
        add(content / length);
        add(fresh / terms);
        add(alone / terms);
        add(titled / terms);
        add(inOpening / terms);
        add(echoed / length);
        add(echoes / length);
        add(newWorth / length);
        add(leadWorth / (pairWorth + termWorth + Float.MIN_NORMAL));
        add(heaviest);
        add(spread / terms / outline.parts);
        add(numbers);
    }

    private void addForm(int sentence) {
        add(forecast.style[sentence]);
        add(punctuation.quoted[sentence]);
        add(punctuation.capitals[sentence] / (outline.length(sentence) + 1f));
        add(outline.kind == Kind.ARTICLE ? outline.size - sentence : 0);
        add(sentence + 1 < outline.size && outline.continuesParagraph(sentence + 1) ? 1 : 0);
        add(outline.length(sentence));
        add(outline.place[sentence]);
        add((float) outline.place[sentence] * (outline.kind.isCollection() ? outline.parts : 1) / outline.size);
        add(outline.kind.isCollection() ? outline.parts : outline.words);
        add(outline.continuesParagraph(sentence) ? 1 : 0);

        add(punctuation.commas[sentence]);
        add(punctuation.breaks[sentence]);
        add(
                switch (punctuation.ending(sentence)) {
                    case STOP -> 0;
                    case EXCLAMATION -> 1;
                    case QUESTION -> 2;
                    case NONE -> 3;
                });
    }

    private void addRelative(float summaryWords) {
        float bestRate = most(RATE);
        float bestCentrality = most(CENTRALITY);
        float bestNovelty = most(NOVELTY);
        float meanCapitals = mean(CAPITALS);
        float meanStyle = mean(STYLE);
        float meanRate = mean(RATE) + Float.MIN_NORMAL;
        float meanQuoted = mean(QUOTED);
        float bestSoFar = Float.MIN_NORMAL;
        int opening = 0;
        for (int sentence = 0; sentence < outline.size; sentence++) {
            opening = outline.place[sentence] == 0 ? sentence : opening;
            next = sentence * WIDTH + RELATIVE;
            add(trait(sentence, RATE) / bestRate);
            add(trait(sentence, CENTRALITY) / bestCentrality);
            add(trait(sentence, NOVELTY) / bestNovelty);
            add(trait(sentence - 1, RATE) / bestRate);
            add(trait(sentence + 1, RATE) / bestRate);
            add(trait(sentence - 1, CENTRALITY) / bestCentrality);
            add(trait(sentence + 1, CENTRALITY) / bestCentrality);
            // An opening that the rest does not echo is a teaser, and the news comes later.
            add(trait(opening, CENTRALITY) / bestCentrality);
            add(outline.length(opening));
            add(trait(sentence, STYLE) - meanStyle);
            add(trait(sentence + 1, STYLE) - trait(sentence, STYLE));
            add(trait(sentence - 1, QUOTED));
            add(trait(sentence + 1, QUOTED));
            add(meanQuoted);
            add(trait(sentence, RATE) / meanRate);
            add(trait(opening, STYLE) - meanStyle);
            add(bestSoFar / (trait(sentence, RATE) + bestSoFar));
            add(sentence == 0 ? 0 : trait(sentence - 1, STYLE) - meanStyle);
            add(sentence == 0 ? 0 : outline.length(sentence - 1));
            add(1f / (1 + outline.place[sentence]) / (1 + outline.place[sentence]));
            add(summaryWords);
            add(outline.text.pack().language().spacesWords() ? 1 : 0);
            bestSoFar = Math.max(bestSoFar, trait(sentence, RATE));
            // As a difference it is 0 throughout a script without capitals.
            rows[sentence * WIDTH + CAPITALS] -= meanCapitals;
        }
    }

    private float mean(int column) {
        float sum = 0;
        for (int sentence = 0; sentence < outline.size; sentence++) {
            sum += trait(sentence, column);
        }
        return sum / outline.size;
    }

    private float most(int column) {
        float most = Float.MIN_NORMAL;
        for (int sentence = 0; sentence < outline.size; sentence++) {
            most = Math.max(most, trait(sentence, column));
        }
        return most;
    }

    private float trait(int sentence, int column) {
        return sentence < 0 || sentence == outline.size ? 0 : rows[sentence * WIDTH + column];
    }

    private void add(float trait) {
        rows[next++] = trait;
    }
}
