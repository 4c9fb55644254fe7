package dev.precis.webapp.internal.signon;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.ErrorObject;
import com.nimbusds.oauth2.sdk.GeneralException;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.TokenResponse;
import com.nimbusds.oauth2.sdk.auth.ClientAuthentication;
import com.nimbusds.oauth2.sdk.auth.ClientAuthenticationMethod;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.ClientSecretPost;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponse;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponseParser;
import com.nimbusds.openid.connect.sdk.UserInfoRequest;
import com.nimbusds.openid.connect.sdk.UserInfoResponse;
import com.nimbusds.openid.connect.sdk.claims.IDTokenClaimsSet;
import com.nimbusds.openid.connect.sdk.claims.UserInfo;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import com.nimbusds.openid.connect.sdk.token.OIDCTokens;
import com.nimbusds.openid.connect.sdk.validators.IDTokenValidator;
import dev.precis.runtime.Setting;
import dev.precis.runtime.Settings;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.net.ssl.SSLSocketFactory;

/** The OpenID provider, spoken to by the authorization code flow with PKCE. */
final class Provider {
    private static final int PATIENCE_MILLIS = 10_000;
    private static final int LARGEST_KEY_SET = 1_000_000;

    private final Settings settings;
    private final URI callback;
    private final SSLSocketFactory trust;
    private final ClientID client;
    private final OIDCProviderMetadata metadata;
    private final IDTokenValidator validator;

    private Provider(Settings settings, URI callback, SSLSocketFactory trust) throws IOException, GeneralException {
        this.settings = settings;
        this.callback = callback;
        this.trust = trust;
        client = new ClientID(settings.get(Setting.OIDC_CLIENT_ID).orElseThrow());
        metadata = OIDCProviderMetadata.resolve(
                new Issuer(settings.get(Setting.OIDC_ISSUER).orElseThrow()), request -> configure(request, trust));
        JWKSource<SecurityContext> keys = JWKSourceBuilder.create(
                        metadata.getJWKSetURI().toURL(),
                        new DefaultResourceRetriever(PATIENCE_MILLIS, PATIENCE_MILLIS, LARGEST_KEY_SET, true, trust))
                .refreshAheadCache(false)
                .build();
        Set<JWSAlgorithm> algorithms = new HashSet<>(JWSAlgorithm.Family.RSA);
        algorithms.addAll(JWSAlgorithm.Family.EC);
        validator = new IDTokenValidator(
                metadata.getIssuer(), client, new JWSVerificationKeySelector<>(algorithms, keys), null);
    }

    /** Asks the issuer for its addresses. */
    static Provider discover(Settings settings, URI callback, SSLSocketFactory trust) throws IOException {
        try {
            return new Provider(settings, callback, trust);
        } catch (GeneralException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    static Attempt newAttempt() {
        return new Attempt(new State().getValue(), new Nonce().getValue(), new CodeVerifier().getValue());
    }

    /** Returns where to send the browser. */
    URI addressFor(Attempt attempt) {
        Scope scope = Scope.parse("openid " + settings.get(Setting.OIDC_SCOPES));
        return new AuthenticationRequest.Builder(ResponseType.CODE, scope, client, callback)
                .endpointURI(metadata.getAuthorizationEndpointURI())
                .state(new State(attempt.state()))
                .nonce(new Nonce(attempt.nonce()))
                .codeChallenge(new CodeVerifier(attempt.verifier()), CodeChallengeMethod.S256)
                .build()
                .toURI();
    }

    /** Trades the code that the browser came back with for checked claims. */
    Claims redeem(Attempt attempt, String code) throws IOException {
        try {
            OIDCTokens tokens = tokens(new AuthorizationCodeGrant(
                    new AuthorizationCode(code), callback, new CodeVerifier(attempt.verifier())));
            IDTokenClaimsSet identity = validator.validate(tokens.getIDToken(), new Nonce(attempt.nonce()));
            Claims claims = new Claims(settings, identity.toJSONObject());
            return claims.hasNameAndGroups() || metadata.getUserInfoEndpointURI() == null
                    ? claims
                    : withUserInfo(identity, tokens);
        } catch (GeneralException | BadJOSEException | JOSEException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private OIDCTokens tokens(AuthorizationCodeGrant grant) throws IOException, GeneralException {
        URI endpoint = metadata.getTokenEndpointURI();
        TokenRequest request = settings.get(Setting.OIDC_CLIENT_SECRET)
                .map(secret -> new TokenRequest.Builder(endpoint, authentication(new Secret(secret)), grant))
                .orElseGet(() -> new TokenRequest.Builder(endpoint, client, grant))
                .build();
        TokenResponse response = OIDCTokenResponseParser.parse(
                configure(request.toHTTPRequest(), trust).send());
        if (!response.indicatesSuccess()) {
            throw refusal("token", response.toErrorResponse().getErrorObject());
        }
        OIDCTokens tokens = ((OIDCTokenResponse) response).getOIDCTokens();
        if (tokens.getIDToken() == null) {
            throw new IOException("The provider gave no ID token");
        }
        return tokens;
    }

    private ClientAuthentication authentication(Secret secret) {
        List<ClientAuthenticationMethod> offered = metadata.getTokenEndpointAuthMethods();
        return offered == null || offered.contains(ClientAuthenticationMethod.CLIENT_SECRET_BASIC)
                ? new ClientSecretBasic(client, secret)
                : new ClientSecretPost(client, secret);
    }

    /** Some providers keep the profile and the groups out of the ID token. */
    private Claims withUserInfo(IDTokenClaimsSet identity, OIDCTokens tokens) throws IOException, GeneralException {
        HTTPRequest request =
                new UserInfoRequest(metadata.getUserInfoEndpointURI(), tokens.getAccessToken()).toHTTPRequest();
        UserInfoResponse response =
                UserInfoResponse.parse(configure(request, trust).send());
        if (!response.indicatesSuccess()) {
            throw refusal("user info", response.toErrorResponse().getErrorObject());
        }
        UserInfo info = response.toSuccessResponse().getUserInfo();
        if (info == null || !identity.getSubject().equals(info.getSubject())) {
            throw new IOException("The user info is not plain JSON about the ID token's subject");
        }
        Map<String, Object> values = new HashMap<>(info.toJSONObject());
        values.putAll(identity.toJSONObject());
        return new Claims(settings, values);
    }

    private static HTTPRequest configure(HTTPRequest request, SSLSocketFactory trust) {
        request.setConnectTimeout(PATIENCE_MILLIS);
        request.setReadTimeout(PATIENCE_MILLIS);
        request.setSSLSocketFactory(trust);
        return request;
    }

    private static IOException refusal(String endpoint, ErrorObject error) {
        return new IOException(
                "The " + endpoint + " endpoint answered " + error.getHTTPStatusCode() + " " + error.toJSONObject());
    }
}
