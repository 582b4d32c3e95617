package github

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strconv"

	"github.com/google/go-github/v93/github"
	"k8s.io/apimachinery/pkg/util/sets"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/hooks"
)

// Targets lists the repositories or organizations of a spec whose hooks are registered.
func Targets(env source.Env, spec eventsv1alpha1.GitHubSource) ([]hooks.Target, error) {
	account, err := newAccount(env.Keys, &spec)
	if err != nil {
		return nil, err
	}
	secret, err := readSecret(env, &spec)
	if err != nil {
		return nil, err
	}
	want := &github.Hook{Name: new("web"), Events: spec.Events, Active: &spec.Active, Config: &github.HookConfig{
		URL:         new(sourcespec.HookURL(&spec.Webhook.Endpoint)),
		ContentType: new(cmp.Or(spec.ContentType, "form")),
		InsecureSSL: new("0"),
	}}
	if spec.Insecure {
		want.Config.InsecureSSL = new("1")
	}

	var targets []hooks.Target
	for _, path := range sourcespec.GitHubOwners(&spec) {
		targets = append(targets, &target{
			account: account, want: want, secret: secret, path: path,
			key: sourcespec.HookKey(spec.GitHubBaseURL, path, spec.Webhook), listed: map[int64]*github.Hook{},
		})
	}
	return targets, nil
}

// target is a repository or an organization. Their hooks differ only in the path.
type target struct {
	account *account
	want    *github.Hook
	secret  hooks.Secret
	path    string
	key     string
	// listed has the route's hooks by id, as they were last read.
	listed map[int64]*github.Hook
}

func (t *target) Key() string { return t.key }

func (t *target) String() string { return t.path }

func (t *target) Secret() string { return string(t.secret.ForHooks()) }

func (t *target) List(ctx context.Context, query hooks.Query) (page hooks.Page[hooks.Hook], err error) {
	var listed []*github.Hook
	response, err := t.call(ctx, http.MethodGet, "?per_page=100&page="+cmp.Or(query.Cursor, "1"), query.ETag, nil, &listed)
	if err != nil {
		return page, err
	}
	page.ETag = response.Header.Get("ETag")
	if response.NextPage != 0 {
		page.Next = strconv.Itoa(response.NextPage)
	}
	for _, hook := range listed {
		if config, want := hook.GetConfig(), t.want.Config; config.GetURL() == want.GetURL() {
			t.listed[hook.GetID()] = hook
			page.Items = append(page.Items, hooks.Hook{ID: hook.GetID(), AsWanted: (hook.GetActive() || !t.want.GetActive()) &&
				sets.New(hook.Events...).Equal(sets.New(t.want.Events...)) &&
				config.GetContentType() == want.GetContentType() && (verifies(hook) || !verifies(t.want)) &&
				(config.GetSecret() == "") == (t.Secret() == "")})
		}
	}
	return page, nil
}

func verifies(hook *github.Hook) bool { return hook.GetConfig().GetInsecureSSL() != "1" }

func (t *target) wanted(secret string) *github.Hook {
	want, config := *t.want, *t.want.Config
	want.Config = &config
	if secret != "" {
		config.Secret = &secret
	}
	return &want
}

func (t *target) Create(ctx context.Context, secret string) (int64, error) {
	var made github.Hook
	_, err := t.call(ctx, http.MethodPost, "", "", t.wanted(secret), &made)
	return made.GetID(), err
}

// Update edits a hook. It never deactivates one, since a spec may just omit the field, and never turns verification off.
func (t *target) Update(ctx context.Context, id int64, secret string) error {
	want := t.wanted(secret)
	want.Active = new(want.GetActive() || t.listed[id].GetActive())
	if verifies(t.listed[id]) {
		want.Config.InsecureSSL = new("0")
	}
	_, err := t.call(ctx, http.MethodPatch, fmt.Sprint("/", id), "", want, nil)
	return err
}

func (t *target) Delete(ctx context.Context, id int64) error {
	_, err := t.call(ctx, http.MethodDelete, fmt.Sprint("/", id), "", nil, nil)
	return err
}

func (t *target) call(ctx context.Context, method, suffix, etag string, body, into any) (*github.Response, error) {
	client, err := t.account.client(ctx)
	if err != nil {
		return nil, err
	}
	request, err := client.NewRequest(ctx, method, t.path+"/hooks"+suffix, body)
	if err != nil {
		return nil, err
	}
	if etag != "" {
		request.Header.Set("If-None-Match", etag)
	}
	response, err := client.Do(request, into)
	if response == nil {
		return nil, err
	}
	if response.StatusCode == http.StatusAccepted {
		return response, nil // The library makes an error of it.
	}
	return response, cmp.Or(hooks.ErrorOf(response.StatusCode), err)
}
