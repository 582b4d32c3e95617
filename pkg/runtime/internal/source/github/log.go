package github

import (
	"context"
	"fmt"
	"net/http"
	"net/url"

	"github.com/google/go-github/v93/github"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/hooks"
)

func (t *target) Attempts(ctx context.Context, hook int64, query hooks.Query) (page hooks.Page[hooks.Attempt], err error) {
	suffix := fmt.Sprintf("/%d/deliveries?per_page=100", hook)
	if query.Cursor != "" {
		suffix += "&cursor=" + url.QueryEscape(query.Cursor)
	}
	var listed []*github.HookDelivery
	response, err := t.call(ctx, http.MethodGet, suffix, query.ETag, nil, &listed)
	if err != nil {
		return page, err
	}
	page.Next, page.ETag = response.Cursor, response.Header.Get("ETag")
	for _, d := range listed {
		page.Items = append(page.Items, hooks.Attempt{
			ID: d.GetID(), Key: d.GetGUID(), At: d.GetDeliveredAt().Time, Status: d.GetStatusCode(), IsRepeat: d.GetRedelivery(),
		})
	}
	return page, nil
}

func (t *target) Redeliver(ctx context.Context, hook, attempt int64) error {
	_, err := t.call(ctx, http.MethodPost, fmt.Sprintf("/%d/deliveries/%d/attempts", hook, attempt), "", nil, nil)
	return err
}

// MaxRedeliveries is what the token's budget earns between two checks.
func (*target) MaxRedeliveries() int { return 30 }
