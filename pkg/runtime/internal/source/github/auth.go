package github

import (
	"context"
	"crypto/rsa"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/google/go-github/v93/github"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/endpoint"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/hooks"
)

// account reaches the API with a token, or as an app. It is not safe for concurrent use.
type account struct {
	baseURL string
	current *github.Client

	// app is nil with a token.
	app     *eventsv1alpha1.GitHubApp
	key     *rsa.PrivateKey
	renewal time.Time
}

func newAccount(reader keys.Reader, spec *eventsv1alpha1.GitHubSource) (*account, error) {
	a := &account{baseURL: spec.GitHubBaseURL}
	if spec.APIToken != nil {
		token, err := endpoint.ReadToken(reader, "apiToken", spec.APIToken)
		if err == nil {
			a.current, err = a.newClient(token.Trimmed(), hooks.Client(a.baseURL, token.Trimmed()))
		}
		return a, err
	}
	a.app = spec.GitHubApp
	pem, err := reader.Document(a.app.PrivateKey)
	if err == nil {
		a.key, err = jwt.ParseRSAPrivateKeyFromPEM([]byte(pem))
	}
	if err != nil {
		return nil, fmt.Errorf("githubApp.privateKey: %w", err)
	}
	return a, nil
}

func (a *account) newClient(token string, client *http.Client) (*github.Client, error) {
	options := []github.ClientOptionsFunc{
		github.WithHTTPClient(client), github.WithDisableRateLimitCheck(), github.WithAuthToken(token), github.WithUserAgent("millrace"),
	}
	if a.baseURL != "" {
		options = append(options, github.WithURLs(&a.baseURL, &a.baseURL))
	}
	return github.NewClient(options...)
}

// client fetches an app's token when it has none that will last.
func (a *account) client(ctx context.Context) (*github.Client, error) {
	if a.app == nil || time.Now().Before(a.renewal) {
		return a.current, nil
	}
	token, err := a.installationToken(ctx)
	if err != nil {
		return nil, fmt.Errorf("githubApp: %w", err)
	}
	// All tokens of an installation share its limit.
	budgeted := hooks.Client(a.baseURL, fmt.Sprint("installation ", a.app.InstallationID))
	if a.current, err = a.newClient(token.GetToken(), budgeted); err == nil {
		a.renewal = token.GetExpiresAt().Add(-5 * time.Minute)
	}
	return a.current, err
}

func (a *account) installationToken(ctx context.Context) (*github.InstallationToken, error) {
	// GitHub takes ten minutes at most, and its clock may differ from ours.
	signed, err := jwt.NewWithClaims(jwt.SigningMethodRS256, jwt.RegisteredClaims{
		Issuer:    strconv.FormatInt(a.app.AppID, 10),
		IssuedAt:  jwt.NewNumericDate(time.Now().Add(-time.Minute)),
		ExpiresAt: jwt.NewNumericDate(time.Now().Add(5 * time.Minute)),
	}).SignedString(a.key)
	if err != nil {
		return nil, err
	}
	asApp, err := a.newClient(signed, &http.Client{Timeout: hooks.RequestTimeout})
	if err != nil {
		return nil, err
	}
	token, _, err := asApp.Apps.CreateInstallationToken(ctx, a.app.InstallationID, nil)
	return token, err
}
