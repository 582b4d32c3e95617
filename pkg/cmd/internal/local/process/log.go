package process

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"k8s.io/klog/v2"
)

var (
	// logConsole is the latest run's. The logger itself cannot be replaced while anything may log.
	logConsole atomic.Pointer[console]
	setLogger  = sync.OnceFunc(func() { klog.SetSlogLogger(slog.New(logHandler{})) })
)

// logHandler shows, of the data plane's log, what log triggers write and what has gone wrong.
type logHandler struct{ attributes []slog.Attr }

func (logHandler) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelInfo }

func (h logHandler) WithAttrs(more []slog.Attr) slog.Handler {
	return logHandler{slices.Concat(h.attributes, more)}
}

func (h logHandler) WithGroup(string) slog.Handler { return h }

func (h logHandler) Handle(_ context.Context, record slog.Record) error {
	values := map[string]slog.Value{}
	for _, attribute := range slices.AppendSeq(slices.Clone(h.attributes), record.Attrs) {
		values[attribute.Key] = attribute.Value
	}
	text := func(key string) string {
		if value, set := values[key]; set {
			return fmt.Sprint(value.Any())
		}
		return ""
	}
	label, part := sourceOf(text)
	cause := cmp.Or(text("cause"), text("err"))

	if id := text("id"); id != "" && cause != "" {
		cause = "id=" + word(id) + ": " + cause
	}

	console := logConsole.Load()
	switch message, _, _ := strings.Cut(record.Message, " (logged at most"); {
	case text("dependencyName") != "":
		console.event(label, []string{"trigger=" + word(part), "dependency=" + word(text("dependencyName"))}, []byte(record.Message))
	case cause != "" || record.Level >= slog.LevelError || text("recovered") != "" || text("messages") != "":
		console.warn(label, strings.Join(slices.DeleteFunc([]string{part, message, cause}, func(s string) bool { return s == "" }), ": "))
	case cmp.Or(text("droppedEvents"), "0") != "0":
		console.warn(label, text("droppedEvents")+" accepted events were not delivered")
	}
	return nil
}

// sourceOf returns the object that a record is about, and the part of it. text returns the record's values.
func sourceOf(text func(key string) string) (label, part string) {
	part = cmp.Or(text("name"), text("event"))
	switch subscription := text("subscription"); {
	case strings.Contains(subscription, "/trigger/"): // A Broker in memory logs its Triggers as namespace/trigger/name.
		return "trigger/" + path.Base(subscription), part
	case strings.HasPrefix(subscription, "trigger:"): // The end of a loop is logged as trigger:name.namespace.
		return "trigger/" + strings.TrimSuffix(strings.TrimPrefix(subscription, "trigger:"), path.Ext(subscription)), part
	case subscription != "":
		return "subscription/" + path.Base(subscription), part
	case text("sensor") != "":
		return "sensor/" + path.Base(text("sensor")), cmp.Or(text("trigger"), part)
	case text("eventsource") != "":
		return "eventsource/" + path.Base(text("eventsource")), part
	case strings.Contains(text("trigger"), "/"): // Unlike a Sensor's, a Broker's has a namespace.
		return "trigger/" + path.Base(text("trigger")), part
	case strings.HasPrefix(part, "pingsource/"):
		return part, ""
	}
	return "millrace", cmp.Or(text("trigger"), part)
}
