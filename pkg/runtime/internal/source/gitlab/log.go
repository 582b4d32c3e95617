package gitlab

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/hooks"
)

type logEntry struct {
	ID        int64          `json:"id"`
	CreatedAt time.Time      `json:"created_at"`
	Headers   map[string]any `json:"request_headers"`
	// Status is "internal error" if there was no answer.
	Status string `json:"response_status"`
}

func (t *target) Attempts(ctx context.Context, hook int64, query hooks.Query) (hooks.Page[hooks.Attempt], error) {
	const largestPage = 20
	listed, err := list[logEntry](ctx, t, fmt.Sprintf("/%d/events", hook), largestPage, query)
	page := hooks.Page[hooks.Attempt]{Next: listed.Next, ETag: listed.ETag}
	for _, entry := range listed.Items {
		attempt := hooks.Attempt{ID: entry.ID, At: entry.CreatedAt}
		attempt.Status, _ = strconv.Atoi(entry.Status)
		// A probe that was sent again would lack its header, and fire.
		if entry.Headers[probeHeader] == nil {
			attempt.Key, _ = entry.Headers["Idempotency-Key"].(string)
		}
		page.Items = append(page.Items, attempt)
	}
	return page, err
}

func (t *target) Redeliver(ctx context.Context, hook, attempt int64) error {
	response, err := t.call(ctx, http.MethodPost, fmt.Sprintf("/%d/events/%d/resend", hook, attempt), nil, nil)
	if response != nil && response.StatusCode == http.StatusUnprocessableEntity {
		return nil // The route did not answer, which the log will show.
	}
	return err
}

// MaxRedeliveries is what GitLab allows in a minute.
func (*target) MaxRedeliveries() int { return 5 }
