package dev.precis.webapp.internal.rest;

import dev.precis.accounts.Role;
import dev.precis.api.ErrorCode;
import dev.precis.api.PrecisException;
import dev.precis.api.training.ModelFile;
import dev.precis.intake.Source;
import dev.precis.models.ModelInfo;
import dev.precis.models.Models;
import dev.precis.webapp.internal.ModelAccess;
import dev.precis.webapp.internal.Services;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;

/** {@code /models} and {@code /trainers}. Any user may list the models, and only model managers see their cards. */
final class ModelResource {
    private final Services services;
    private final Models models;

    /** As much of a model as a request needs in order to name it. */
    record Brief(String id, String algorithm, String name, List<String> languages, List<String> active) {}

    ModelResource(Services services) {
        this.services = services;
        models = services.models();
    }

    Items list(Context call) {
        List<ModelInfo> all = new ModelAccess(services, Caller.of(call)).models();
        return Caller.of(call).has(Role.MANAGER)
                ? new Items(all)
                : new Items(all.stream()
                        .map(model -> new Brief(
                                model.id(), model.algorithm(), model.name(), model.languages(), model.active()))
                        .toList());
    }

    Items trainers(Context unused) {
        return new Items(services.lab().trainers());
    }

    ModelInfo get(Context call) {
        return models.get(algorithm(call), name(call));
    }

    void export(Context call) throws IOException {
        ModelInfo model = get(call);
        RestApi.offerFile(call, model.name() + ModelFile.EXTENSION, "application/zip");
        models.export(
                Caller.name(call), model.algorithm(), model.name(), call.res().getOutputStream());
    }

    ModelInfo importFile(Context call) throws IOException {
        String actor = Caller.name(call);
        try (RequestBody body = new RequestBody(call, services)) {
            List<Source.File> files = body.files();
            if (files.size() != 1) {
                throw new PrecisException(ErrorCode.MALFORMED_REQUEST, "Send one model file at a time.");
            }
            ModelInfo model = models.importFile(actor, files.get(0).path(), Query.text(call, "name"));
            call.status(201);
            return model;
        }
    }

    ModelInfo activate(Context call) {
        return models.activate(Caller.name(call), algorithm(call), name(call), call.queryParams("language"));
    }

    ModelInfo rollBack(Context call) {
        return models.rollBack(Caller.name(call), algorithm(call), name(call), call.queryParams("language"));
    }

    void delete(Context call) {
        models.delete(Caller.name(call), algorithm(call), name(call));
        call.status(204);
    }

    private static String algorithm(Context call) {
        return call.pathParam("algorithm");
    }

    private static String name(Context call) {
        return call.pathParam("name");
    }
}
