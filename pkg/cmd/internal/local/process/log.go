package process

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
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
	label := "millrace"
	for _, kind := range []string{"eventsource", "sensor", "subscription"} {
		if name := text(kind); name != "" {
			label = kind + "/" + name[strings.LastIndex(name, "/")+1:]
		}
	}
	part, cause := cmp.Or(text("trigger"), text("name"), text("event")), cmp.Or(text("cause"), text("err"))
	// A Broker's Trigger is logged with its namespace, and a Sensor's without.
	if _, name, isObject := strings.Cut(text("trigger"), "/"); isObject && text("sensor") == "" {
		label, part = "trigger/"+name, ""
	}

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
