package dev.precis.webapp.internal.rest;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precis.api.training.ModelLabel;
import dev.precis.engine.SummaryOptions;
import dev.precis.intake.Progress;
import dev.precis.models.Corpora;
import dev.precis.models.Corpus;
import dev.precis.models.CorpusInfo;
import dev.precis.models.CorpusRow;
import dev.precis.models.CorpusUpload;
import dev.precis.webapp.internal.Services;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** {@code /corpora}, and the rows of evaluations, for model managers. */
final class CorpusResource {
    private final Services services;
    private final Corpora corpora;

    /** A row, with the sentences that can be ticked. */
    record OpenRow(@JsonUnwrapped CorpusRow row, List<String> sentences) {}

    CorpusResource(Services services) {
        this.services = services;
        corpora = services.corpora();
    }

    Items list(Context unused) {
        return new Items(corpora.list());
    }

    CorpusInfo add(Context call) throws IOException {
        String actor = Caller.name(call);
        String name = Query.text(call, "name");
        ModelLabel.checkName("corpus", name);
        SummaryOptions defaults = SummaryOptions.DEFAULTS.withLanguage(Query.text(call, "language"));
        services.engine().check(defaults);
        try (RequestBody body = new RequestBody(call, services)) {
            CorpusUpload upload = new CorpusUpload(
                    name,
                    Query.text(call, "terms"),
                    body.files(),
                    Query.text(call, "column"),
                    Query.text(call, "referenceColumn"),
                    defaults);
            CorpusInfo corpus = corpora.add(actor, upload, Progress.NONE);
            call.status(201);
            return corpus;
        }
    }

    CorpusInfo get(Context call) {
        return corpus(call).info();
    }

    void export(Context call) throws IOException {
        Corpus corpus = corpus(call);
        RestApi.offerFile(call, corpus.info().id() + ".jsonl", "application/jsonl");
        corpora.export(Caller.name(call), corpus.info().id(), call.res().getOutputStream());
    }

    Items rows(Context call) {
        return new Items(corpora.rows(get(call).id(), Query.offset(call), Query.limit(call)));
    }

    OpenRow row(Context call) {
        CorpusRow row = corpora.row(get(call).id(), index(call));
        return new OpenRow(row, corpora.sentences(row));
    }

    OpenRow tick(Context call) throws IOException {
        String name = get(call).id();
        corpora.tick(Caller.name(call), name, index(call), sentences(call));
        return row(call);
    }

    void delete(Context call) {
        corpora.delete(Caller.name(call), call.pathParam("name"));
        call.status(204);
    }

    Items evaluatedRows(Context call) {
        Map<String, Path> outputs = services.jobs().outputs(Caller.name(call), call.pathParam("id"));
        return new Items(services.lab().rows(outputs, Query.offset(call), Query.limit(call)));
    }

    private Corpus corpus(Context call) {
        return corpora.get(call.pathParam("name"));
    }

    private static int index(Context call) {
        String index = call.pathParam("index");
        return index.matches("[0-9]{1,9}") ? Integer.parseInt(index) : -1;
    }

    private static List<String> sentences(Context call) throws IOException {
        return Stream.of(RequestBody.as(String[].class, call, "a JSON array of the row's sentences"))
                .filter(Objects::nonNull)
                .toList();
    }
}
