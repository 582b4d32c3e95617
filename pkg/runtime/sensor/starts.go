package sensor

import (
	"encoding/json"
	"fmt"
	"time"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/starts"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// parseStarts reads Options.Starts.
func parseStarts(text string) (starts.Times, error) {
	var stored []eventsv1alpha1.TriggerStart
	if err := json.Unmarshal([]byte(text), &stored); text != "" && err != nil {
		return nil, fmt.Errorf("--starts: %w", err)
	}
	return starts.Decode(stored), nil
}

// startsOf returns the times from which a trigger reads those of its events for which it has no position.
func startsOf(times starts.Times, trigger string, events []bus.EventName) map[bus.EventName]time.Time {
	own := map[bus.EventName]time.Time{}
	for _, event := range events {
		if start := times[starts.ReaderOf("", trigger, event.Source, event.Subject)]; !start.IsZero() {
			own[event] = start
		}
	}
	return own
}
