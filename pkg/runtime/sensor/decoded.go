package sensor

import (
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/internal/rules/partitioning"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// decoded is what the triggers that read a record share of it.
type decoded struct {
	// event is nil for a record that cannot be read, and err then says why.
	event *firing.Event
	err   error
	key   string
}

// decode returns the same for all who share the record.
func (p *pod) decode(record *bus.Record) *decoded {
	return bus.Derive(record.Memo, func() *decoded {
		d := &decoded{err: record.Malformed}
		if d.err == nil {
			d.event, d.err = open(&record.Event)
		}
		if d.err == nil && p.keyPath != nil {
			d.key = partitioning.KeyIn(d.event.Data, p.keyPath.Text)
			p.keyPath.Note(d.key != "")
		}
		return d
	})
}
