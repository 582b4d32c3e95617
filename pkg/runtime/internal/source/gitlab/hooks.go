package gitlab

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	gitlab "gitlab.com/gitlab-org/api/client-go/v3"
	"k8s.io/utils/ptr"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/endpoint"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/hooks"
)

const verifyField = "enable_ssl_verification"

// settings is a hook by the API's field names, since each kind of event is a field that a spec picks by name.
type settings map[string]any

// Targets lists the projects and groups of a spec whose hooks are registered.
func Targets(env source.Env, spec eventsv1alpha1.GitLabSource) ([]hooks.Target, error) {
	access, err := endpoint.ReadToken(env.Keys, "accessToken", spec.AccessToken)
	if err != nil {
		return nil, err
	}
	secret, err := readSecret(env, &spec)
	if err != nil {
		return nil, err
	}
	// A creation that is retried blindly could make two hooks.
	client, err := gitlab.NewClient(access.Trimmed(), gitlab.WithBaseURL(spec.GitLabBaseURL), gitlab.WithoutRetries(),
		gitlab.WithHTTPClient(hooks.Client(spec.GitLabBaseURL, access.Trimmed())),
		gitlab.WithUserAgent("millrace"), gitlab.WithURLWarningLogger(slog.New(slog.DiscardHandler)))
	if err != nil {
		return nil, fmt.Errorf("gitlabBaseURL: %w", err)
	}
	want := settings{"url": sourcespec.HookURL(&spec.Webhook.Endpoint)}
	// Only a new hook is told not to verify. An edit leaves the field out, so that a hook that verifies goes on doing so.
	if ptr.Deref(spec.EnableSSLVerification, true) {
		want[verifyField] = true
	}
	for event, field := range sourcespec.GitLabEvents {
		want[field] = slices.Contains(spec.Events, event)
	}

	var targets []hooks.Target
	for _, owner := range sourcespec.GitLabOwners(&spec) {
		t := &target{client: client, want: want, secret: secret, key: sourcespec.HookKey(spec.GitLabBaseURL, owner, spec.Webhook)}
		t.kind, t.id, _ = strings.Cut(owner, "/")
		targets = append(targets, t)
	}
	return targets, nil
}

// target is a project or a group. Their hooks differ only in the path, and in fields that the other passes over.
type target struct {
	client   *gitlab.Client
	want     settings
	secret   hooks.Secret
	kind, id string
	key      string

	// mayBeMarked means that the hook may have the probe's header, and revivals counts the tries at enabling it.
	mayBeMarked bool
	revivals    int
}

func (t *target) String() string { return t.kind + "/" + t.id }

func (t *target) Key() string { return t.key }

func (t *target) Secret() string { return t.secret.ForHooks().Trimmed() }

func (t *target) List(ctx context.Context, query hooks.Query) (hooks.Page[hooks.Hook], error) {
	listed, err := list[settings](ctx, t, "", 100, query)
	page := hooks.Page[hooks.Hook]{Next: listed.Next, ETag: listed.ETag}
	for _, hook := range listed.Items {
		if id, numbered := hook["id"].(float64); numbered && hook["url"] == t.want["url"] {
			isMarked := hook.hasProbeHeader()
			t.mayBeMarked = t.mayBeMarked || isMarked
			page.Items = append(page.Items, hooks.Hook{ID: int64(id), AsWanted: hook.agreesWith(t.want) && !isMarked, Disabled: hook.isDisabled()})
		}
	}
	return page, err
}

// agreesWith compares the fields that the server shows, which leaves out the token and events that it does not have.
func (s settings) agreesWith(want settings) bool {
	for field, wanted := range want {
		if shown := s[field]; shown != nil && shown != wanted {
			return false
		}
	}
	return true
}

func (t *target) wanted(secret string) settings {
	want := maps.Clone(t.want)
	if secret != "" {
		want["token"] = secret
	}
	return want
}

func (t *target) Create(ctx context.Context, secret string) (int64, error) {
	want := t.wanted(secret)
	want[verifyField] = want[verifyField] == true
	var made struct {
		ID int64 `json:"id"`
	}
	_, err := t.call(ctx, http.MethodPost, "", want, &made)
	return made.ID, err
}

func (t *target) Update(ctx context.Context, id int64, secret string) error {
	if err := t.unmark(ctx, id); err != nil {
		return err
	}
	return t.write(ctx, http.MethodPut, fmt.Sprint("/", id), t.wanted(secret))
}

func (t *target) Delete(ctx context.Context, id int64) error {
	return t.write(ctx, http.MethodDelete, fmt.Sprint("/", id), nil)
}

func (t *target) write(ctx context.Context, method, suffix string, body any) error {
	_, err := t.call(ctx, method, suffix, body, nil)
	return err
}

func list[Item any](ctx context.Context, t *target, suffix string, perPage int64, query hooks.Query) (page hooks.Page[Item], err error) {
	var conditions []gitlab.RequestOptionFunc
	if query.ETag != "" {
		conditions = append(conditions, gitlab.WithHeader("If-None-Match", query.ETag))
	}
	number, _ := strconv.ParseInt(query.Cursor, 10, 64) // The first page has no cursor.
	response, err := t.call(ctx, http.MethodGet, suffix, &gitlab.ListOptions{Page: max(number, 1), PerPage: perPage}, &page.Items, conditions...)
	if err != nil {
		return hooks.Page[Item]{}, err
	}
	page.ETag = response.Header.Get("ETag")
	if response.NextPage != 0 {
		page.Next = fmt.Sprint(response.NextPage)
	}
	return page, nil
}

func (t *target) call(ctx context.Context, method, suffix string, options, into any, edits ...gitlab.RequestOptionFunc) (*gitlab.Response, error) {
	path := t.kind + "/" + gitlab.PathEscape(t.id) + "/hooks" + suffix
	request, err := t.client.NewRequest(method, path, options, append(edits, gitlab.WithContext(ctx)))
	if err != nil {
		return nil, err
	}
	response, err := t.client.Do(request, into)
	if response == nil {
		return nil, err
	}
	return response, cmp.Or(hooks.ErrorOf(response.StatusCode), err)
}
