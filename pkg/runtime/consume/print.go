package consume

import (
	"context"
	"encoding/json"
	"io"
	"unicode/utf8"
)

type line struct {
	Partition string `json:"partition"`
	Offset    int64  `json:"offset"`
	Body      string `json:"body"`
	// Binary stands in for a body that a JSON string cannot hold.
	Binary []byte `json:"bodyBase64,omitempty"`
}

func printTo(out io.Writer, partition string) func(context.Context, message) error {
	return func(_ context.Context, m message) error {
		printed := line{Partition: partition, Offset: m.offset, Body: string(m.body)}
		if !utf8.Valid(m.body) {
			printed.Body, printed.Binary = "", m.body
		}
		return json.NewEncoder(out).Encode(printed)
	}
}
