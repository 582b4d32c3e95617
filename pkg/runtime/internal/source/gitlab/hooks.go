package gitlab

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"slices"

	gitlab "gitlab.com/gitlab-org/api/client-go/v3"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/hooks"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/route"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// settings is a hook by the API's field names, since each kind of event is a field that a spec picks by name.
type settings map[string]any

// Targets lists the projects and groups of a spec whose hooks are registered.
func Targets(env source.Env, spec eventsv1alpha1.GitLabSource) ([]hooks.Target, error) {
	access, err := route.ReadToken(env.Keys, "accessToken", spec.AccessToken)
	if err != nil {
		return nil, err
	}
	secret, err := route.ReadToken(env.Keys, "secretToken", spec.SecretToken)
	if err != nil {
		return nil, err
	}
	// A creation that is retried blindly could make two hooks.
	client, err := gitlab.NewClient(access.Trimmed(), gitlab.WithBaseURL(spec.GitLabBaseURL), gitlab.WithoutRetries(),
		gitlab.WithUserAgent("millrace"), gitlab.WithURLWarningLogger(slog.New(slog.DiscardHandler)))
	if err != nil {
		return nil, fmt.Errorf("gitlabBaseURL: %w", err)
	}
	want := settings{"url": sourcespec.HookURL(&spec.Webhook.Endpoint), "enable_ssl_verification": spec.EnableSSLVerification}
	if secret != "" {
		want["token"] = secret.Trimmed()
	}
	for event, field := range sourcespec.GitLabEvents {
		want[field] = slices.Contains(spec.Events, event)
	}

	var targets []hooks.Target
	for _, project := range sourcespec.Projects(&spec) {
		targets = append(targets, &target{client, want, "projects", project})
	}
	for _, group := range spec.Groups {
		targets = append(targets, &target{client, want, "groups", group})
	}
	return targets, nil
}

// target is a project or a group. Their hooks differ only in the path, and in fields that the other passes over.
type target struct {
	client   *gitlab.Client
	want     settings
	kind, id string
}

func (t *target) String() string { return t.kind + "/" + t.id }

func (t *target) List(ctx context.Context, page int) (ours []hooks.Hook, next int, err error) {
	var listed []settings
	if next, err = t.call(ctx, http.MethodGet, "", &gitlab.ListOptions{Page: int64(page), PerPage: 100}, &listed); err != nil {
		return nil, 0, err
	}
	for _, hook := range listed {
		if id, numbered := hook["id"].(float64); numbered && hook["url"] == t.want["url"] {
			ours = append(ours, hooks.Hook{ID: int64(id), AsWanted: hook.agreesWith(t.want)})
		}
	}
	return ours, next, nil
}

// agreesWith passes over what the server does not show: the token, and events that it does not have.
func (s settings) agreesWith(want settings) bool {
	for field, wanted := range want {
		if shown := s[field]; shown != nil && shown != wanted {
			return false
		}
	}
	return true
}

func (t *target) Create(ctx context.Context) error {
	_, err := t.call(ctx, http.MethodPost, "", t.want, nil)
	return err
}

func (t *target) Update(ctx context.Context, id int64) error {
	_, err := t.call(ctx, http.MethodPut, fmt.Sprint("/", id), t.want, nil)
	return err
}

func (t *target) Delete(ctx context.Context, id int64) error {
	_, err := t.call(ctx, http.MethodDelete, fmt.Sprint("/", id), nil, nil)
	return err
}

func (t *target) call(ctx context.Context, method, suffix string, options, into any) (nextPage int, err error) {
	path := t.kind + "/" + gitlab.PathEscape(t.id) + "/hooks" + suffix
	request, err := t.client.NewRequest(method, path, options, []gitlab.RequestOptionFunc{gitlab.WithContext(ctx)})
	if err != nil {
		return 0, err
	}
	response, err := t.client.Do(request, into)
	switch {
	case err == nil:
		return int(response.NextPage), nil
	case errors.Is(err, gitlab.ErrNotFound):
		return 0, hooks.ErrNotFound
	}
	return 0, err
}
