package sourcespec

import (
	"net/url"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

func registersGitHub(s *eventsv1alpha1.GitHubSource) bool {
	return (s.APIToken != nil || s.GitHubApp != nil) && s.Webhook != nil && s.Webhook.URL != ""
}

// Repositories lists a source's repositories, in whichever form it has them.
func Repositories(s *eventsv1alpha1.GitHubSource) []eventsv1alpha1.OwnedRepositories {
	if len(s.Repositories) == 0 && s.Owner != "" && s.Repository != "" {
		return []eventsv1alpha1.OwnedRepositories{{Owner: s.Owner, Names: []string{s.Repository}}}
	}
	return s.Repositories
}

// GitHubOwners lists a source's organizations and repositories, by their paths in the API.
func GitHubOwners(s *eventsv1alpha1.GitHubSource) (paths []string) {
	for _, organization := range s.Organizations {
		paths = append(paths, "orgs/"+url.PathEscape(organization))
	}
	for _, owned := range Repositories(s) {
		for _, name := range owned.Names {
			paths = append(paths, "repos/"+url.PathEscape(owned.Owner)+"/"+url.PathEscape(name))
		}
	}
	return paths
}

func describeGitHub(s *eventsv1alpha1.GitHubSource) Event {
	return hookEvent(s.EventOptions, s.Webhook, Hooks{
		Server: "GitHub", Registered: registersGitHub(s), Removed: registersGitHub(s) && s.DeleteHookOnFinish,
		Secret: s.WebhookSecret, secretField: "webhookSecret",
		Keys:   hookKeys(s.GitHubBaseURL, GitHubOwners(s), s.Webhook),
		Disown: func() { s.Webhook.URL, s.APIToken, s.GitHubApp = "", nil, nil },
	})
}

func checkGitHub(at check.At, s *eventsv1alpha1.GitHubSource) {
	registers := registersGitHub(s)
	checkHookEndpoint(at, s.Webhook, registers)
	at.Field("contentType").OneOf(s.ContentType, "json", "form")
	if (len(Repositories(s)) == 0) == (len(s.Organizations) == 0) {
		at.Invalid("must have either repositories or organizations")
	}
	if len(s.Repositories) > 0 && s.Owner+s.Repository != "" {
		at.Warn("owner and repository are passed over, since repositories is set")
	}
	if s.GitHubUploadURL != "" && s.GitHubBaseURL == "" {
		at.Field("githubBaseURL").Invalid("is required with githubUploadURL, or the token would go to github.com")
	}
	if registers {
		checkGitHubRegistration(at, s)
	} else if s.DeleteHookOnFinish {
		at.Field("deleteHookOnFinish").Warn("needs webhook.url, and apiToken or githubApp")
	}
}

func checkGitHubRegistration(at check.At, s *eventsv1alpha1.GitHubSource) {
	at.Require("events", len(s.Events) > 0)
	checkHTTPURL(at.Field("githubBaseURL"), s.GitHubBaseURL)
	checkNoneEmpty(at.Field("organizations"), s.Organizations)
	for i, owned := range s.Repositories {
		here := at.Field("repositories").Index(i)
		here.Require("owner", owned.Owner != "")
		here.Require("names", len(owned.Names) > 0)
		checkNoneEmpty(here.Field("names"), owned.Names)
	}
	if !s.Active {
		at.Field("active").Warn("is not true, so a new hook is inactive and delivers nothing")
	}
	switch app, here := s.GitHubApp, at.Field("githubApp"); {
	case app == nil:
	case s.APIToken != nil:
		here.Warn("is passed over, since apiToken is set")
	default:
		here.Require("privateKey", app.PrivateKey != nil)
		here.Require("appID", app.AppID != 0)
		here.Require("installationID", app.InstallationID != 0)
	}
}
