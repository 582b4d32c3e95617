package lattice

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

// issuer is the address of a source of credentials that exists only in memory, like the stand-in's.
const issuer = standin.Endpoint + "/issuer"

const metadataEndpoint = "AWS_EC2_METADATA_SERVICE_ENDPOINT"

type clientFunc func(*http.Request) (*http.Response, error)

func (f clientFunc) Do(r *http.Request) (*http.Response, error) { return f(r) }

func answer(handler http.HandlerFunc, r *http.Request) *http.Response {
	recorder := httptest.NewRecorder()
	handler(recorder, r)
	return recorder.Result()
}

// withEnvironment deploys once without static keys. Requests for the issuer go to handler, those for the test's own
// metadata server go there, and others go to the stand-in, which fails the test for any other host.
func withEnvironment(t *testing.T, variables map[string]string, handler http.HandlerFunc) (Result, standin.Log) {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "AWS_") {
			t.Setenv(name, "")
		}
	}
	t.Setenv("AWS_CONFIG_FILE", os.DevNull)
	t.Setenv("AWS_SHARED_CREDENTIALS_FILE", os.DevNull)
	for name, value := range variables {
		t.Setenv(name, value)
	}
	cloud := standin.New(t, standin.Options{})
	settings := settingsFor(cloud)
	settings.Keys = Keys{}
	settings.HTTPClient = clientFunc(func(r *http.Request) (*http.Response, error) {
		if strings.HasPrefix(r.URL.String(), issuer) {
			return answer(handler, r), nil
		}
		if "http://"+r.URL.Host == variables[metadataEndpoint] {
			return http.DefaultTransport.RoundTrip(r)
		}
		return cloud.RoundTrip(r)
	})
	deployer, err := New(settings)
	require.NoError(t, err)
	return deployer.Deploy(t.Context(), shop, serve(web())), cloud.Calls()
}

func tokenFile(t *testing.T) string {
	file := filepath.Join(t.TempDir(), "token")
	require.NoError(t, os.WriteFile(file, []byte("the-token"), 0o600))
	return file
}

func webIdentity(t *testing.T) map[string]string {
	return map[string]string{
		"AWS_WEB_IDENTITY_TOKEN_FILE": tokenFile(t), "AWS_ROLE_ARN": "arn:aws:iam::111122223333:role/millrace", "AWS_ENDPOINT_URL_STS": issuer,
	}
}

func TestWebIdentityCredentialsAreUsed(t *testing.T) {
	_, calls := withEnvironment(t, webIdentity(t), func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "the-token", r.FormValue("WebIdentityToken"))
		fmt.Fprint(w, `<AssumeRoleWithWebIdentityResponse><AssumeRoleWithWebIdentityResult><Credentials>
			<AccessKeyId>FROMSTS</AccessKeyId><SecretAccessKey>s</SecretAccessKey><SessionToken>t</SessionToken>
			<Expiration>2999-01-01T00:00:00Z</Expiration></Credentials></AssumeRoleWithWebIdentityResult></AssumeRoleWithWebIdentityResponse>`)
	})
	require.NotEmpty(t, calls)
	assert.Equal(t, "FROMSTS", calls[0].AccessKey)
}

func TestContainerCredentialsAreUsed(t *testing.T) {
	variables := map[string]string{"AWS_CONTAINER_CREDENTIALS_FULL_URI": issuer, "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE": tokenFile(t)}
	_, calls := withEnvironment(t, variables, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "the-token", r.Header.Get("Authorization"))
		fmt.Fprint(w, `{"AccessKeyId": "FROMAGENT", "SecretAccessKey": "s", "Token": "t", "Expiration": "2999-01-01T00:00:00Z"}`)
	})
	require.NotEmpty(t, calls)
	assert.Equal(t, "FROMAGENT", calls[0].AccessKey)
}

func TestAContainerTokenMayEndInALineBreak(t *testing.T) {
	file := tokenFile(t)
	require.NoError(t, os.WriteFile(file, []byte("the-token\n"), 0o600))
	variables := map[string]string{"AWS_CONTAINER_CREDENTIALS_FULL_URI": issuer, "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE": file}
	var sent string
	withEnvironment(t, variables, func(w http.ResponseWriter, r *http.Request) {
		sent = r.Header.Get("Authorization")
		w.WriteHeader(http.StatusForbidden)
	})
	assert.Equal(t, "the-token", sent)
}

func TestKeysInTheEnvironmentAreUsed(t *testing.T) {
	_, calls := withEnvironment(t, map[string]string{"AWS_ACCESS_KEY_ID": "FROMENV", "AWS_SECRET_ACCESS_KEY": "s"}, nil)
	require.NotEmpty(t, calls)
	assert.Equal(t, "FROMENV", calls[0].AccessKey)
}

// metadataServer plays instance metadata on loopback, and counts its requests.
func metadataServer(t *testing.T) (url string, requests *atomic.Int32) {
	requests = &atomic.Int32{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		w.Header().Set("X-Aws-Ec2-Metadata-Token-Ttl-Seconds", "300")
		if strings.HasSuffix(r.URL.Path, "/node") {
			fmt.Fprint(w, `{"Code": "Success", "AccessKeyId": "FROMNODE", "SecretAccessKey": "s", "Token": "t", "Expiration": "2999-01-01T00:00:00Z"}`)
			return
		}
		fmt.Fprint(w, "node") // The session's token, and the role's name.
	}))
	t.Cleanup(server.Close)
	return server.URL, requests
}

func TestInstanceMetadataIsNotAskedByDefault(t *testing.T) {
	profile := filepath.Join(t.TempDir(), "config")
	require.NoError(t, os.WriteFile(profile, []byte("[default]\nrole_arn = arn:aws:iam::111122223333:role/r\ncredential_source = Ec2InstanceMetadata\n"), 0o600))
	for name, c := range map[string]struct{ variable, value, message string }{
		"unset":            {"AWS_EC2_METADATA_DISABLED", "", "credentialsSecret"},
		"disabled":         {"AWS_EC2_METADATA_DISABLED", "true", "credentialsSecret"},
		"misspelt":         {"AWS_EC2_METADATA_DISABLED", "no", "credentialsSecret"},
		"automatic mode":   {"AWS_DEFAULTS_MODE", "auto", "credentialsSecret"},
		"named in profile": {"AWS_CONFIG_FILE", profile, "AWS_EC2_METADATA_DISABLED"},
	} {
		t.Run(name, func(t *testing.T) {
			url, requests := metadataServer(t)
			result, calls := withEnvironment(t, map[string]string{metadataEndpoint: url, c.variable: c.value}, nil)
			require.NotNil(t, result.Failure)
			assert.Equal(t, CodeNoCredentials, result.Failure.Code)
			assert.Contains(t, result.Failure.Message, c.message)
			assert.Empty(t, calls)
			assert.Zero(t, requests.Load())
		})
	}
}

func TestThePodCanTurnInstanceMetadataOn(t *testing.T) {
	url, _ := metadataServer(t)
	_, calls := withEnvironment(t, map[string]string{metadataEndpoint: url, "AWS_EC2_METADATA_DISABLED": "false"}, nil)
	require.NotEmpty(t, calls)
	assert.Equal(t, "FROMNODE", calls[0].AccessKey)
}

func TestARefusedTokenIsNotQuoted(t *testing.T) {
	result, _ := withEnvironment(t, webIdentity(t), func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusForbidden)
		fmt.Fprint(w, `<ErrorResponse><Error><Code>AccessDenied</Code><Message>the-token is bad</Message></Error></ErrorResponse>`)
	})
	require.ErrorContains(t, result.Failure, "AccessDenied")
	assert.NotContains(t, result.Failure.Error(), "the-token")
}

func TestKeysAppearInNoErrorAndNoPrintedSettings(t *testing.T) {
	t.Parallel()
	settings := settingsFor(standin.New(t, standin.Options{}))
	settings.Keys = Keys{AccessKeyID: "SECRETID", SecretAccessKey: "SECRETKEY", SessionToken: "SECRETTOKEN"}
	settings.HTTPClient = clientFunc(func(r *http.Request) (*http.Response, error) {
		return answer(func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(http.StatusForbidden)
			fmt.Fprint(w, `{"__type": "InvalidSignatureException", "message": "SECRETID signed SECRETTOKEN with SECRETKEY"}`)
		}, r), nil
	})
	deployer, err := New(settings)
	require.NoError(t, err)
	_, err = deployer.Plan(t.Context(), shop, serve(web()))
	require.EqualError(t, err, "ListTargetGroups: InvalidSignatureException: (hidden) signed (hidden) with (hidden)")
	assert.NotContains(t, fmt.Sprintf("%v %+v %#v", settings, settings, settings), "SECRET")
}

func TestBadSettingsAreNamed(t *testing.T) {
	t.Parallel()
	for field, spoil := range map[string]func(*Settings){
		"region":                func(s *Settings) { s.Region = "" },
		"clusterName":           func(s *Settings) { s.ClusterName = "" },
		"endpoint":              func(s *Settings) { s.Endpoint = "http://user:hunter2@127.0.0.1:0" },
		"aws_secret_access_key": func(s *Settings) { s.Keys.SecretAccessKey = "" },
	} {
		settings := settingsFor(standin.New(t, standin.Options{}))
		spoil(&settings)
		_, err := New(settings)
		require.ErrorContains(t, err, field)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}
