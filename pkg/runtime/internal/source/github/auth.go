package github

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/bradleyfalzon/ghinstallation/v2"
	"github.com/google/go-github/v93/github"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/endpoint"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/hooks"
)

// account reaches the API with a token, or as an app.
type account struct {
	baseURL string
	// One of these is nil.
	withToken *github.Client
	app       *ghinstallation.Transport
}

func newAccount(reader keys.Reader, spec *eventsv1alpha1.GitHubSource) (*account, error) {
	a := &account{baseURL: spec.GitHubBaseURL}
	if spec.APIToken != nil {
		token, err := endpoint.ReadToken(reader, "apiToken", spec.APIToken)
		if err == nil {
			a.withToken, err = a.newClient(token.Trimmed(), hooks.Client(a.baseURL, token.Trimmed()))
		}
		return a, err
	}
	pem, err := reader.Document(spec.GitHubApp.PrivateKey)
	if err == nil {
		a.app, err = ghinstallation.New(http.DefaultTransport, spec.GitHubApp.AppID, spec.GitHubApp.InstallationID, []byte(pem))
	}
	if err != nil {
		return nil, fmt.Errorf("githubApp.privateKey: %w", err)
	}
	a.app.BaseURL = cmp.Or(a.baseURL, a.app.BaseURL)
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

// client returns a client with a valid token. ghinstallation only supplies the token: its own transport would
// also send it to any host that a redirect names.
func (a *account) client(ctx context.Context) (*github.Client, error) {
	if a.app == nil {
		return a.withToken, nil
	}
	ctx, cancel := context.WithTimeout(ctx, hooks.RequestTimeout)
	defer cancel()
	token, err := a.app.Token(ctx)
	if refusal, ok := errors.AsType[*ghinstallation.HTTPError](err); ok && refusal.Response != nil {
		defer refusal.Response.Body.Close()
		err = github.CheckResponse(refusal.Response) // It adds GitHub's reason.
	}
	if err != nil {
		return nil, fmt.Errorf("githubApp: %w", err)
	}
	// All tokens of an installation share its limit.
	return a.newClient(token, hooks.Client(a.baseURL, fmt.Sprint("installation ", a.app.InstallationID())))
}
