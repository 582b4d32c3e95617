package consume

import (
	"context"
	"encoding/json"
	"io"
	"unicode/utf8"

	"github.com/millrace-dev/millrace/pkg/internal/base/redact"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/superstream"
)

type line struct {
	Partition string `json:"partition"`
	Offset    int64  `json:"offset"`
	// These four are a CloudEvent's.
	ID     string `json:"id,omitempty"`
	Source string `json:"source,omitempty"`
	Type   string `json:"type,omitempty"`
	Key    string `json:"key,omitempty"`

	Body string `json:"body"`
	// Binary stands in for a body that a JSON string cannot hold.
	Binary []byte `json:"bodyBase64,omitempty"`
}

func printTo(out io.Writer, partition string) func(context.Context, message) error {
	return func(_ context.Context, m message) error {
		printed := line{Partition: partition, Offset: m.offset, Body: string(redact.Headers(m.body))}
		if e := m.event; e != nil {
			printed.ID, printed.Source, printed.Type, printed.Key = e.Attribute("id"), e.Attribute("source"), e.Attribute("type"), superstream.Key(*e)
		}
		if !utf8.Valid(m.body) {
			printed.Body, printed.Binary = "", m.body
		}
		return json.NewEncoder(out).Encode(printed)
	}
}
