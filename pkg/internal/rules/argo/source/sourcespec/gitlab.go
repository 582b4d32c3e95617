package sourcespec

import (
	"maps"
	"slices"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

// GitLabEvents maps the names in a spec to the fields of a hook.
var GitLabEvents = map[string]string{
	"ConfidentialIssuesEvents":  "confidential_issues_events",
	"ConfidentialNoteEvents":    "confidential_note_events",
	"DeploymentEvents":          "deployment_events",
	"EmojiEvents":               "emoji_events",
	"FeatureFlagEvents":         "feature_flag_events",
	"IssuesEvents":              "issues_events",
	"JobEvents":                 "job_events",
	"MergeRequestsEvents":       "merge_requests_events",
	"MilestoneEvents":           "milestone_events",
	"NoteEvents":                "note_events",
	"PipelineEvents":            "pipeline_events",
	"PushEvents":                "push_events",
	"ReleasesEvents":            "releases_events",
	"ResourceAccessTokenEvents": "resource_access_token_events",
	"TagPushEvents":             "tag_push_events",
	"VulnerabilityEvents":       "vulnerability_events",
	"WikiPageEvents":            "wiki_page_events",
}

func registersGitLab(s *eventsv1alpha1.GitLabSource) bool {
	return s.AccessToken != nil && s.Webhook != nil && s.Webhook.URL != ""
}

// Projects lists a source's projects, in whichever form it has them.
func Projects(s *eventsv1alpha1.GitLabSource) []string {
	if len(s.Projects) == 0 && s.ProjectID != "" {
		return []string{s.ProjectID}
	}
	return s.Projects
}

// GitLabOwners lists a source's projects and groups, such as projects/team/app and groups/7.
func GitLabOwners(s *eventsv1alpha1.GitLabSource) (owners []string) {
	for _, project := range Projects(s) {
		owners = append(owners, "projects/"+project)
	}
	for _, group := range s.Groups {
		owners = append(owners, "groups/"+group)
	}
	return owners
}

func describeGitLab(s *eventsv1alpha1.GitLabSource) Event {
	return hookEvent(s.EventOptions, s.Webhook, Hooks{
		Server: "GitLab", Registered: registersGitLab(s), Removed: registersGitLab(s) && s.DeleteHookOnFinish,
		Secret: s.SecretToken, secretField: "secretToken",
		Keys:   hookKeys(s.GitLabBaseURL, GitLabOwners(s), s.Webhook),
		Disown: func() { s.Webhook.URL, s.AccessToken = "", nil },
	})
}

func checkGitLab(at check.At, s *eventsv1alpha1.GitLabSource) {
	// A source whose hook was made by hand needs no access to the server.
	registers := s.Webhook != nil && s.Webhook.URL != ""
	checkHookEndpoint(at, s.Webhook, registers)
	if !registers {
		if s.DeleteHookOnFinish {
			at.Field("deleteHookOnFinish").Warn("needs webhook.url")
		}
		return
	}
	at.Require("accessToken", s.AccessToken != nil)
	at.Require("gitlabBaseURL", s.GitLabBaseURL != "")
	at.Require("events", len(s.Events) > 0)
	checkHTTPURL(at.Field("gitlabBaseURL"), s.GitLabBaseURL)
	checkNoneEmpty(at.Field("projects"), s.Projects)
	checkNoneEmpty(at.Field("groups"), s.Groups)
	for i, event := range s.Events {
		at.Field("events").Index(i).OneOf(event, slices.Sorted(maps.Keys(GitLabEvents))...)
	}
	if len(Projects(s))+len(s.Groups) == 0 {
		at.Warn("has neither projects nor groups, so no hook is registered")
	}
	if len(s.Projects) > 0 && s.ProjectID != "" {
		at.Field("projectID").Warn("is passed over, since projects is set")
	}
}
