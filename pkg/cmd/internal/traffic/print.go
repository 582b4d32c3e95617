package traffic

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventfilter"
)

var errEnough = errors.New("enough events have been shown")

// printer joins the output of several pods.
type printer struct {
	out, remarks io.Writer
	format       kube.Format
	count        int

	mu    sync.Mutex
	shown int
}

func (p *printer) remark(format string, args ...any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	terminal.Line(p.remarks, format, args...)
}

// event prints an event. From the last one that is wanted it returns errEnough.
func (p *printer) event(e json.RawMessage) (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.count > 0 && p.shown == p.count {
		return errEnough
	}
	switch p.format {
	case kube.JSON:
		_, err = fmt.Fprintf(p.out, "%s\n", e)
	case kube.YAML:
		fmt.Fprintln(p.out, "---")
		err = p.format.Print(p.out, e)
	default:
		_, err = fmt.Fprintln(p.out, time.Now().Format("15:04:05.000"), summarize(e))
	}
	p.shown++
	if err == nil && p.shown == p.count {
		return errEnough
	}
	return err
}

// textOf returns the value of an attribute as a header would carry it.
func textOf(raw json.RawMessage) (value string) {
	if json.Unmarshal(raw, &value) != nil {
		return string(raw)
	}
	return value
}

// attributesOf returns what a filter sees of an event.
func attributesOf(e json.RawMessage) (attributes eventfilter.List) {
	var all map[string]json.RawMessage
	_ = json.Unmarshal(e, &all) // What is no object has no attributes.
	for name, value := range all {
		if name != "data" && name != "data_base64" {
			attributes = append(attributes, struct{ Name, Value string }{name, textOf(value)})
		}
	}
	return attributes
}

// summarize puts an event on one line: its type, the attributes that tell events apart, and its data.
func summarize(e json.RawMessage) string {
	var all map[string]json.RawMessage
	if json.Unmarshal(e, &all) != nil {
		return terminal.Printable(string(e))
	}
	text := func(name string) string { return textOf(all[name]) }
	words := []string{text("type"), "id=" + text("id"), "source=" + text("source")}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if !slices.Contains([]string{"specversion", "type", "id", "source", "time", "datacontenttype", "data", "data_base64"}, name) {
			words = append(words, name+"="+text(name))
		}
	}
	if data, has := all["data"]; has {
		words = append(words, string(data))
	} else if _, has := all["data_base64"]; has {
		words = append(words, "data_base64="+text("data_base64"))
	}
	return terminal.Printable(strings.Join(words, " "))
}
