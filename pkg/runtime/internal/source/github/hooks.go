package github

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"

	"github.com/google/go-github/v93/github"
	"k8s.io/apimachinery/pkg/util/sets"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/hooks"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// Targets lists the repositories or organizations of a spec whose hooks are registered.
func Targets(env source.Env, spec eventsv1alpha1.GitHubSource) ([]hooks.Target, error) {
	account, err := newAccount(env.Keys, &spec)
	if err != nil {
		return nil, err
	}
	secret, err := env.Keys.Secret(spec.WebhookSecret)
	if err != nil {
		return nil, fmt.Errorf("webhookSecret: %w", err)
	}
	want := &github.Hook{Name: new("web"), Events: spec.Events, Active: &spec.Active, Config: &github.HookConfig{
		URL:         new(sourcespec.HookURL(&spec.Webhook.Endpoint)),
		ContentType: new(cmp.Or(spec.ContentType, "form")),
		InsecureSSL: new("0"),
	}}
	if spec.Insecure {
		want.Config.InsecureSSL = new("1")
	}
	if secret != "" {
		want.Config.Secret = &secret
	}

	var targets []hooks.Target
	for _, organization := range spec.Organizations {
		targets = append(targets, newTarget(account, want, "orgs/"+url.PathEscape(organization)))
	}
	for _, owned := range sourcespec.Repositories(&spec) {
		for _, name := range owned.Names {
			targets = append(targets, newTarget(account, want, "repos/"+url.PathEscape(owned.Owner)+"/"+url.PathEscape(name)))
		}
	}
	return targets, nil
}

// target is a repository or an organization. Their hooks differ only in the path.
type target struct {
	account *account
	want    *github.Hook
	path    string
	// active is by id, as last listed. A hook that delivers is never turned off, since a spec may just have left the field out.
	active map[int64]bool
}

func newTarget(account *account, want *github.Hook, path string) *target {
	return &target{account, want, path, map[int64]bool{}}
}

func (t *target) String() string { return t.path }

func (t *target) List(ctx context.Context, page int) (ours []hooks.Hook, next int, err error) {
	var listed []*github.Hook
	if next, err = t.call(ctx, http.MethodGet, fmt.Sprintf("?per_page=100&page=%d", page), nil, &listed); err != nil {
		return nil, 0, err
	}
	for _, hook := range listed {
		if config, want := hook.GetConfig(), t.want.Config; config.GetURL() == want.GetURL() {
			t.active[hook.GetID()] = hook.GetActive()
			ours = append(ours, hooks.Hook{ID: hook.GetID(), AsWanted: (hook.GetActive() || !t.want.GetActive()) &&
				sets.New(hook.Events...).Equal(sets.New(t.want.Events...)) &&
				config.GetContentType() == want.GetContentType() && config.GetInsecureSSL() == want.GetInsecureSSL() &&
				(config.GetSecret() == "") == (want.GetSecret() == "")})
		}
	}
	return ours, next, nil
}

func (t *target) Create(ctx context.Context) error {
	_, err := t.call(ctx, http.MethodPost, "", t.want, nil)
	return err
}

func (t *target) Update(ctx context.Context, id int64) error {
	want := *t.want
	want.Active = new(want.GetActive() || t.active[id])
	_, err := t.call(ctx, http.MethodPatch, fmt.Sprint("/", id), &want, nil)
	return err
}

func (t *target) Delete(ctx context.Context, id int64) error {
	_, err := t.call(ctx, http.MethodDelete, fmt.Sprint("/", id), nil, nil)
	return err
}

func (t *target) call(ctx context.Context, method, suffix string, body, into any) (nextPage int, err error) {
	client, err := t.account.client(ctx)
	if err != nil {
		return 0, err
	}
	request, err := client.NewRequest(ctx, method, t.path+"/hooks"+suffix, body)
	if err != nil {
		return 0, err
	}
	response, err := client.Do(request, into)
	switch {
	case err == nil:
		return response.NextPage, nil
	case response != nil && response.StatusCode == http.StatusNotFound:
		return 0, hooks.ErrNotFound
	}
	return 0, err
}
