package firing

import (
	"context"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/gjsonpath"
)

// An event remembers its first maxFields plain paths, unless what is at them is longer than maxField.
const maxFields, maxField = 8, 256

// Field is what a path has found in a payload.
type Field struct {
	gjson.Result

	path string
	// next is the field that the event remembered before this one.
	next *Field

	convert sync.Once
	value   any
}

// Value returns what convert makes of the field. All callers must pass the same function, and none may change its result.
func (f *Field) Value(convert func(gjson.Result) any) any {
	f.convert.Do(func() { f.value = convert(f.Result) })
	return f.value
}

// Document returns Data, as the same value for all who read the event.
func (e *Event) Document() *sandbox.Document {
	if e.document.Load() == nil {
		e.document.CompareAndSwap(nil, sandbox.NewDocument(e.Data))
	}
	return e.document.Load()
}

// Field returns what is at a path in Data, which must be JSON. Filters mostly read the same few paths, so it remembers some.
func (e *Event) Field(ctx context.Context, path string) (*Field, error) {
	latest, count := e.fields.Load(), 0
	for known := latest; known != nil; known, count = known.next, count+1 {
		if known.path == path {
			return known, nil
		}
	}
	found, err := gjsonpath.Get(ctx, e.Document(), path)
	if err != nil {
		return nil, err
	}
	field := &Field{Result: found, path: path}
	if count < maxFields && len(found.Raw) <= maxField && gjsonpath.IsPlain(path) {
		field.next = latest
		e.fields.CompareAndSwap(latest, field) // If another came first, this one is merely looked up again.
	}
	return field, nil
}
