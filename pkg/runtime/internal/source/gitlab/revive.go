package gitlab

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/hooks"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// GitLab enables a hook again only after a test that succeeds, and a test sends a sample that looks like any event.
// So for the test the hook gets a header by which the route knows to drop it, and sends no events, so that none is dropped.
const probeHeader = "X-Millrace-Probe"

func isProbe(headers wire.Headers) bool { return headers.Get("x-millrace-probe") != "" }

func (s settings) isDisabled() bool {
	return s["alert_status"] == "disabled" || s["alert_status"] == "temporarily_disabled"
}

func (s settings) hasProbeHeader() bool {
	headers, _ := s["custom_headers"].([]any)
	return slices.ContainsFunc(headers, func(entry any) bool {
		header, _ := entry.(map[string]any)
		return header["key"] == probeHeader
	})
}

func (t *target) Revive(ctx context.Context, id int64) error {
	if err := t.probe(ctx, id); err != nil {
		return fmt.Errorf("GitLab has disabled it, and its events are lost until a test gets through to webhook.url: %w", err)
	}
	t.revivals = 0
	return nil
}

func (t *target) probe(ctx context.Context, id int64) error {
	silent, samples := maps.Clone(t.want), []string{"push_events"}
	for _, field := range slices.Sorted(maps.Values(sourcespec.GitLabEvents)) {
		silent[field] = false
		if t.want[field] == true && field != samples[0] {
			samples = append(samples, field)
		}
	}
	if err := t.write(ctx, http.MethodPut, fmt.Sprint("/", id), silent); err != nil {
		return err
	}
	t.mayBeMarked = true
	if err := t.write(ctx, http.MethodPut, headerPath(id), settings{"value": "1"}); err != nil {
		return err
	}
	// A sample is made of what the project has, and it may have no commit. So every other try takes one of the hook's own kinds.
	sample := samples[0]
	t.revivals++
	if t.revivals%2 == 0 {
		sample = samples[t.revivals/2%len(samples)]
	}
	return t.write(ctx, http.MethodPost, fmt.Sprintf("/%d/test/%s", id, sample), nil)
}

// unmark removes the probe's header. That must succeed before the hook sends events again.
func (t *target) unmark(ctx context.Context, id int64) error {
	if !t.mayBeMarked {
		return nil
	}
	if err := t.write(ctx, http.MethodDelete, headerPath(id), nil); err != nil && !errors.Is(err, hooks.ErrNotFound) {
		return err
	}
	t.mayBeMarked = false
	return nil
}

func headerPath(id int64) string { return fmt.Sprintf("/%d/custom_headers/%s", id, probeHeader) }
